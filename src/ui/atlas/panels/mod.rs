//! The atlas's panels: the world on the left, the hex in hand on the right, and time below.

mod hex;
mod method;
mod own_dice;
mod paint;
mod recipe;
mod scrubber;
mod shares;
mod transport;

use bevy::prelude::*;

use super::draft::Draft;
use super::lens::Lens;
use super::{export, files, focus, playback, table};
use crate::export::Format;
use crate::rules::Rules;
use crate::save::IN_BROWSER;
use crate::terrain::Direction;
use crate::ui::bindings::{self, Verb};
use crate::ui::kit::*;
use crate::ui::{Screen, screen};
use crate::view::{Insets, Minimap};
pub use own_dice::OwnDice;
pub use shares::LongRun;

const LEFT_WIDTH: f32 = 268.0;
const RIGHT_WIDTH: f32 = 330.0;
const MINIMAP_WIDTH: f32 = 144.0;
const TRANSPORT_HEIGHT: f32 = 84.0;

const INSETS: Insets =
    Insets { left: LEFT_WIDTH + GUTTER, right: 0.0, top: 0.0, bottom: TRANSPORT_HEIGHT + GUTTER };

const LENS_KEYS: [KeyCode; 6] = [
    KeyCode::Digit0,
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
];

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Shares,
    Recipe,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .init_resource::<hex::Tab>()
        .init_resource::<OwnDice>()
        .add_plugins(scrubber::plugin);
}

/// Keeps the camera's subject clear of the panels that are up.
pub fn make_room(world: &mut World) {
    let right = focus::hex(world).map_or(MINIMAP_WIDTH, |_| RIGHT_WIDTH) + GUTTER;
    screen::inset(world, Insets { right, ..INSETS });
}

pub fn draw(world: &World) -> El {
    if world.resource::<Draft>().is_behind(world) {
        return El::default();
    }
    let side = match focus::hex(world) {
        Some(hex) => hex::panel(world, hex).width(RIGHT_WIDTH).key("hex"),
        None => minimap().key("minimap"),
    };
    let hung = |panel: El| {
        panel.style(|node| (node.max_height, node.align_self) = (percent(100), AlignSelf::Start))
    };
    let upper = row().grow().align(AlignItems::Start).child(spacer()).child(hung(side));
    let rest = column().grow().gap(GUTTER).child(upper).child(transport::bar(world));
    let panels = El::default().cover().pad(GUTTER, GUTTER).gap(GUTTER);
    with_keys(world, El::default().cover())
        .child(focus::numerals(world))
        .child(panels.child(hung(left_panel(world).width(LEFT_WIDTH))).child(rest))
}

fn minimap() -> El {
    let map = El::default()
        .width(MINIMAP_WIDTH)
        .height(MINIMAP_WIDTH * 0.75)
        .with(Minimap::default)
        .solid();
    panel().pad(3.0, 3.0).child(map)
}

fn left_panel(world: &World) -> El {
    let draft = world.resource::<Draft>();
    let undo = small_button("Undo", |world| rewrite(world, Draft::undo)).enabled(draft.can_undo());
    let redo = small_button("Redo", |world| rewrite(world, Draft::redo)).enabled(draft.can_redo());
    let head = (row().gap(4.0).rigid().child(title("Atlas").grow()))
        .child(undo.hotkey(KeyCode::KeyZ).hint("Take back the last change. Key: Z"))
        .child(redo.hotkey(KeyCode::KeyY).hint("Make that change again. Key: Y"));
    // A browser has no folders to open a map from.
    let files = [
        small_button("Open", files::browse),
        small_button("Save", |world| export::open(world, Format::Json)),
        small_button("Export", |world| export::open(world, Format::Png)),
        small_button("Leave", |world| screen::go(world, Screen::Title))
            .hint("To the title screen. The map will be here when you come back."),
    ];
    let tab = *world.resource::<Tab>();
    let content = match tab {
        Tab::Shares => scroll(shares::chart(world)).key("shares"),
        Tab::Recipe => scroll(recipe::form(world)).key("recipe"),
    };
    (panel().child(head).child(
        row()
            .gap(4.0)
            .rigid()
            .children(files.into_iter().skip(usize::from(IN_BROWSER)).map(stretched)),
    ))
    .child(rule())
    .child(tabs([(Tab::Shares, "Shares and lenses"), (Tab::Recipe, "Seed and rules")], tab))
    .child(content)
}

fn rewrite(
    world: &mut World,
    change: fn(&mut Draft, &mut World) -> Result<usize, super::draft::RegrowError>,
) {
    playback::pause(world);
    table::retell(world, change);
}

fn stretched(el: El) -> El {
    el.style(|node| node.flex_grow = 1.0)
}

/// A row of tabs, whose choice is kept as a resource.
fn tabs<T: Resource + Copy + PartialEq, const N: usize>(all: [(T, &str); N], current: T) -> El {
    row().gap(4.0).rigid().children(all.map(|(tab, name)| {
        let button = small_button(name, move |world| world.insert_resource(tab));
        stretched(button.pad(4.0, 3.0).chosen(tab == current))
    }))
}

fn with_keys(world: &World, mut root: El) -> El {
    for (side, (verb, ..)) in Direction::ALL.into_iter().zip(Verb::ALL) {
        root = root.on_key(bindings::key(world, verb), move |world| focus::shift(world, side));
    }
    for (key, (lens, _)) in LENS_KEYS.into_iter().zip(Lens::all(world.resource::<Rules>())) {
        root = root.on_key(key, move |world| table::look_through(world, lens));
    }
    root.on_key(bindings::key(world, Verb::WholeMap), playback::see_all)
}
