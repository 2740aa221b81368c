//! The panel about the hex in hand.

use bevy::prelude::*;
use hexx::Hex;

use super::{method, own_dice, paint, tabs};
use crate::rules::{Rules, WaterRole};
use crate::terrain::{self, Annotation, Annotations, Chart, Tile};
use crate::ui::atlas::draft::Edit;
use crate::ui::atlas::playhead::{self, ChartSoFar};
use crate::ui::atlas::{focus, table};
use crate::ui::kit::{self, *};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Method,
    OwnDice,
    Paint,
    Notes,
}

/// About as many as the note's field can show at once.
const FIELD_LETTERS: usize = 32;

const TABS: [(Tab, &str); 4] = [
    (Tab::Method, "The rolls"),
    (Tab::OwnDice, "Your dice"),
    (Tab::Paint, "Paint"),
    (Tab::Notes, "Notes"),
];

pub fn panel(world: &World, hex: Hex) -> El {
    let (tile, tab) = (ChartSoFar::of(world).tile(hex), *world.resource::<Tab>());
    let name = tile.map_or("Blank".to_owned(), |tile| kinds(world.resource(), &tile));
    let close = small_button("×", focus::drop).emphasis(Emphasis::Quiet).hotkey(KeyCode::Escape);
    let place = aside(format!("{}, {}", hex.x, hex.y).replace('-', "−")).one_line();
    let head =
        row().gap(6.0).rigid().child(strong(name).grow()).child(place).child(close.hint("Close"));
    let described =
        tile.map(|tile| terrain::describe(world.resource::<Rules>(), world.resource(), &tile));
    let content = match (tab, tile) {
        (Tab::Method, Some(_)) => method::rolls(world, hex),
        _ if playhead::is_wound_back(world) => {
            aside("The map is wound back. Go to its last hex to change it.")
        }
        (Tab::OwnDice, _) => own_dice::form(world, hex, tile.is_some()),
        (Tab::Paint, Some(tile)) => paint::palette(world, &tile),
        (Tab::Notes, Some(_)) => notes(world, hex),
        (_, None) => (column().gap(6.0))
            .child(aside("A blank hex is rolled from a filled one that touches it."))
            .child(own_dice::roll_button(hex, false)),
    };
    (kit::panel().child(head))
        .children(described.map(|words| aside(words).rigid()))
        .child(tabs(TABS, tab))
        .child(scroll(content))
        .on_key(KeyCode::Enter, move |world| {
            if tile.is_none() {
                focus::roll(world, hex);
            }
        })
}

fn kinds(rules: &Rules, tile: &Tile) -> String {
    let water = &rules.water()[tile.water];
    let land = [&rules.elevation()[tile.elevation], &rules.vegetation()[tile.vegetation]];
    let kinds = match water.role {
        WaterRole::Sea => vec![water],
        WaterRole::Dry => land.to_vec(),
        _ => land.into_iter().chain([water]).collect(),
    };
    kinds.iter().map(|kind| kind.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn notes(world: &World, hex: Hex) -> El {
    let written =
        move |world: &World| world.resource::<Annotations>().get(hex).cloned().unwrap_or_default();
    let Annotation { label, note } = written(world);
    let write = move |world: &mut World, annotation| {
        _ = table::edit(world, Edit::Annotate(hex, annotation))
    };
    let in_full = (note.chars().count() > FIELD_LETTERS).then(|| small(&note));
    (column().gap(5.0).key(format!("{hex:?}")))
        .child(heading("Label"))
        .child(field(&label, move |world, label| {
            write(world, Annotation { label, ..written(world) })
        }))
        .child(heading("Note"))
        .child(field(&note, move |world, note| write(world, Annotation { note, ..written(world) })))
        .children(in_full)
        .child(aside("The label is lettered on the map. The note goes into the hex key."))
}
