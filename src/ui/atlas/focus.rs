//! The hex in hand: choosing it, rolling it, and marking on the map how it was rolled.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use hexx::Hex;

use super::draft::Edit;
use super::lens::Lens;
use super::panels::OwnDice;
use super::playback::{self, Playback, READABLE_SCALE};
use super::playhead::{self, ChartSoFar};
use super::table;
use crate::terrain::{self, Direction, Map, Provenance};
use crate::ui::kit::theme::{ACCENT, INK, LIT, PAPER};
use crate::ui::kit::*;
use crate::ui::notices;
use crate::view::{HexClicked, Look, Outlines, Pinned, Route, Selected, Viewport};

/// The most generations of a lineage that are traced on the map.
const LONGEST_LINE: usize = 2000;

/// The hex that was chosen, or else the newest while stepping.
pub fn hex(world: &World) -> Option<Hex> {
    let is_stepping = world.resource::<Playback>().is_stepping();
    world.resource::<Selected>().0.or_else(|| is_stepping.then(|| playhead::newest(world)))
}

pub fn provenance(world: &World, hex: Hex) -> Option<Provenance> {
    ChartSoFar::of(world).shows(hex).then(|| terrain::explain(world, hex))?
}

pub fn drop(world: &mut World) {
    world.resource_mut::<Selected>().0 = None;
    playback::rest(world);
}

pub fn shift(world: &mut World, side: Direction) {
    let next = hex(world).map_or(playhead::newest(world), |hex| side.of(hex));
    world.resource_mut::<Selected>().0 = Some(next);
    world.write_message(Look::Keep(next));
    playback::pause(world);
}

/// Rolls a blank hex, or a filled one again, with any dice that have been typed in.
pub fn roll(world: &mut World, hex: Hex) {
    if playhead::is_wound_back(world) {
        return notices::complain(world, "The map is wound back. Go to its end to change it.");
    }
    let typed = match world.resource::<OwnDice>().read() {
        Ok(typed) => typed,
        Err(error) => return notices::complain(world, error),
    };
    let edit = if Map::of(world).ordinal(hex).is_some() { Edit::Reroll } else { Edit::Roll };
    if table::edit(world, edit(hex, typed)) {
        world.insert_resource(OwnDice::default());
    }
}

pub fn click(world: &mut World, mut read: Local<MessageCursor<HexClicked>>) {
    let clicks: Vec<HexClicked> = read.read(world.resource()).copied().collect();
    for HexClicked { hex, button } in clicks {
        playback::pause(world);
        world.resource_mut::<Selected>().0 = Some(hex);
        let map = Map::of(world);
        let touches = hex.all_neighbors().into_iter().any(|next| map.ordinal(next).is_some());
        let is_on_edge = touches && map.is_land(hex) && map.ordinal(hex).is_none();
        if button == PointerButton::Primary && is_on_edge {
            roll(world, hex);
        }
        redraw(world);
    }
}

/// Runs before the interface is drawn.
pub fn mark(world: &mut World, mut was_near: Local<bool>) {
    if std::mem::replace(&mut *was_near, is_near(world)) != *was_near {
        redraw(world);
    }
    if !world.resource::<Stale>().0 {
        return;
    }
    let hex = hex(world);
    let source = hex.and_then(|hex| provenance(world, hex)?.source);
    let generations = if *world.resource::<Lens>() == Lens::Lineage { LONGEST_LINE } else { 0 };
    let ancestors = std::iter::successors(source.and(hex), |&hex| terrain::source(world, hex));
    let line = ancestors.take(generations).collect();
    let outlines = source.map(|hex| (hex, ACCENT)).into_iter().chain(hex.map(|hex| (hex, INK)));
    world.resource_mut::<Route>().set_if_neq(Route(line));
    world.resource_mut::<Outlines>().set_if_neq(Outlines(outlines.collect()));
}

fn is_near(world: &World) -> bool {
    world.resource::<Viewport>().apparent_scale() >= READABLE_SCALE
}

/// The numbers of the neighbours that the hex in hand could have been rolled from.
pub fn numerals(world: &World) -> El {
    let made =
        hex(world).filter(|_| is_near(world)).and_then(|hex| Some((hex, provenance(world, hex)?)));
    let numerals = made.iter().flat_map(|(hex, made)| {
        made.neighbours.iter().zip(1..).map(|(neighbour, number)| {
            let at = neighbour.side.of(*hex);
            numeral(number, made.source == Some(at)).key(format!("{at:?}")).with(move || Pinned(at))
        })
    });
    El::default().cover().children(numerals)
}

pub fn numeral(number: usize, is_source: bool) -> El {
    let (fill, ink) = if is_source { (ACCENT, PAPER) } else { (LIT, INK) };
    let disc = column().width(24.0).height(24.0).round(12.0).fill(fill).border(INK).ink(ink);
    disc.centred().child(text(Face::SmallStrong, number).one_line())
}
