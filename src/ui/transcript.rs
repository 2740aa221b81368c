//! Prints what the window shows as lines of JSON, for programs that drive it from outside.
//!
//! It is switched on by setting `HEADWATERS_TRANSCRIPT`. A line is printed each time the window
//! comes to rest with something new to say.

use std::io::{self, Write};

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::kit::{self, Control, Stale};
use crate::view::{Hovered, Viewport};

/// Places are in pixels from the window's top left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// How many keys and mouse buttons have been let go.
    pub inputs: usize,
    pub size: [f32; 2],
    pub pointer: Option<[f32; 2]>,
    pub hovered: Option<Hex>,
    /// The middle of hex (0, 0), and the distance from there to its corner.
    pub origin: [f32; 2],
    pub hex_radius: f32,
    /// Those of the foremost dialog, or else of the whole screen, in reading order.
    pub texts: Vec<Words>,
    /// Whatever keeps the pointer from the map.
    pub panels: Vec<[f32; 4]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Words {
    pub text: String,
    /// Left, top, right and bottom.
    pub area: [f32; 4],
    /// How much of that is in view, where it is in a list that scrolls.
    pub window: Option<[f32; 4]>,
    pub pressable: bool,
    pub focused: bool,
}

#[derive(Default)]
struct Reader {
    keys: MessageCursor<KeyboardInput>,
    buttons: MessageCursor<MouseButtonInput>,
    redraws: MessageCursor<RequestRedraw>,
    inputs: usize,
    printed: Transcript,
}

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("HEADWATERS_TRANSCRIPT").is_some() {
        // The game goes on when its reader has left.
        transcribe(app, |line| _ = writeln!(io::stdout(), "{line}"));
    }
}

pub fn transcribe(app: &mut App, out: fn(&str)) {
    app.add_systems(Last, move |world: &mut World, reader: Local<Reader>| {
        print(world, reader, out)
    });
}

fn print(world: &mut World, mut reader: Local<Reader>, out: fn(&str)) {
    let keys = reader.keys.read(world.resource()).filter(|key| !key.state.is_pressed()).count();
    let buttons = reader.buttons.read(world.resource()).filter(|it| !it.state.is_pressed()).count();
    reader.inputs += keys + buttons;
    if reader.redraws.read(world.resource()).count() > 0 || world.resource::<Stale>().0 {
        return;
    }
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let Ok(window) = windows.single(world) else { return };
    let (viewport, nodes) = (world.resource::<Viewport>(), kit::reachable(world));
    let is_solid = |&&node: &&Entity| world.get::<Pickable>(node).is_some_and(|it| it.is_hoverable);
    let panels = nodes.iter().filter(is_solid).filter_map(|&node| kit::rect_of(world, node));
    let transcript = Transcript {
        inputs: reader.inputs,
        size: window.size().into(),
        pointer: window.cursor_position().map(Into::into),
        hovered: world.resource::<Hovered>().0,
        origin: viewport.pixel_of(Hex::ZERO).into(),
        hex_radius: viewport.scale(),
        texts: nodes.iter().filter_map(|&node| words(world, node)).collect(),
        panels: panels.map(edges).collect(),
    };
    if transcript != reader.printed {
        out(&serde_json::to_string(&transcript).expect("a transcript is plain data"));
        reader.printed = transcript;
    }
}

fn words(world: &World, node: Entity) -> Option<Words> {
    let text = world.get::<Text>(node).filter(|text| !text.is_empty())?;
    let mut lineage =
        std::iter::successors(Some(node), |&node| Some(world.get::<ChildOf>(node)?.0));
    let control = lineage.find(|&node| world.get::<Control>(node).is_some());
    Some(Words {
        text: text.0.clone(),
        area: edges(kit::rect_of(world, node)?),
        window: world.get::<CalculatedClip>(node).map(|clip| edges(clip.clip.intersect(ANYWHERE))),
        pressable: control.is_some(),
        focused: control.is_some() && control == kit::focused(world),
    })
}

/// JSON has no infinity, which is how far a list reaches on the axis that does not scroll.
const ANYWHERE: Rect = Rect { min: Vec2::splat(-1e6), max: Vec2::splat(1e6) };

fn edges(Rect { min, max }: Rect) -> [f32; 4] {
    [min.x, min.y, max.x, max.y]
}
