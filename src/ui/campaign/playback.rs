//! The order in which an order's results are shown: the walk, then any flourish, then the dialog.

use bevy::prelude::*;

use super::desk::{self, Stage};
use super::dice;
use crate::campaign::{Report, ReportKind};
use crate::ui::kit::redraw;
use crate::view::{Flourish, MapSettings, Motion};

const TUMBLE_SECONDS: f32 = 0.8;
/// The first frame after a rest follows a long gap.
const LONGEST_STEP: f32 = 0.1;

#[derive(Resource, Default)]
pub struct Playback {
    map: Map,
    /// The journal entry of the last find that had its rings.
    heralded: Option<usize>,
    tumble_left: f32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Map {
    /// It has yet to see the change, so cannot say whether it will move.
    Told,
    Moving,
    #[default]
    Still,
}

impl Playback {
    pub fn begin(&mut self, reports: &[Report]) {
        let is_answer = |report: &Report| matches!(report.kind, ReportKind::Outcome { .. });
        if reports.first().is_some_and(|report| !is_answer(report)) {
            self.wait_for_map();
        }
        if reports.iter().flat_map(dice::telling).next().is_some() {
            self.tumble_left = TUMBLE_SECONDS;
        }
    }

    pub const fn wait_for_map(&mut self) {
        self.map = Map::Told;
    }

    /// Whether a dialog would hide nothing that is moving.
    pub fn is_still(&self) -> bool {
        self.map == Map::Still
    }

    /// How much of the dice's tumble is to come, from 1 down to 0.
    pub fn tumble(&self) -> f32 {
        self.tumble_left / TUMBLE_SECONDS
    }
}

pub fn skip(world: &mut World) {
    world.resource_mut::<Motion>().skip();
    world.resource_mut::<Playback>().tumble_left = 0.0;
}

pub fn advance(world: &mut World) {
    let step = if world.resource::<MapSettings>().reduced_motion {
        f32::INFINITY
    } else {
        world.resource::<Time<Real>>().delta_secs().min(LONGEST_STEP)
    };
    let &Playback { map, tumble_left, .. } = world.resource();
    let next = match map {
        Map::Told => Map::Moving,
        Map::Moving if world.resource::<Motion>().is_playing() || herald(world) => Map::Moving,
        _ => Map::Still,
    };
    if next != map || tumble_left > 0.0 {
        let mut playback = world.resource_mut::<Playback>();
        (playback.map, playback.tumble_left) = (next, (tumble_left - step).max(0.0));
        redraw(world);
    }
}

/// Sends out the rings for a find that is about to be shown, and says whether it did.
fn herald(world: &mut World) -> bool {
    let Stage::Moment(entries) = desk::stage(world) else { return false };
    let report = &desk::outlook(world).journal.0[entries.start];
    let (hex, is_find) = (report.hex, report.kind == ReportKind::Find);
    let last = world.resource_mut::<Playback>().heralded.replace(entries.start);
    let is_due = is_find && last != Some(entries.start);
    if is_due {
        world.write_message(Flourish(hex));
    }
    is_due
}
