//! Rolls the whole course of a river from the hex where it is first met.

use hexx::Hex;
use rand::RngExt;

use super::course::Course;
use super::reserve::Terms;
use super::walk::{Leg, Step, Trail};
use crate::rules::{Bend, HexKinds, KindId, Slot};
use crate::tables::name_hash;
use crate::terrain::Direction;
use crate::terrain::mapper::Mapper;

/// How a river came to be wanted at a hex.
#[derive(Clone, Copy)]
pub(in crate::terrain) struct Meeting {
    /// The kinds of the source hex, or of the hex itself where it was placed.
    from: HexKinds,
    placed: bool,
    /// The most hexes its stem may have.
    longest: u32,
}

impl Meeting {
    pub fn rolled(source: HexKinds) -> Self {
        Self { from: source, placed: false, longest: u32::MAX }
    }

    /// Someone chose this hex's kinds: it keeps its elevation, and any river will do.
    pub fn placed(kinds: HexKinds) -> Self {
        Self { from: kinds, placed: true, longest: u32::MAX }
    }

    pub(super) fn no_longer_than(self, longest: u32) -> Self {
        Self { longest, ..self }
    }
}

impl Mapper<'_> {
    /// Reserves a river through `hex`, or returns false and changes nothing.
    pub(in crate::terrain) fn meet_river(&mut self, hex: Hex, water: KindId, how: Meeting) -> bool {
        const MEETING: u64 = name_hash("rivers/meeting");
        if !how.placed && !self.courses_around(hex).is_empty() {
            return false;
        }
        let before = self.map.index.cells.at(hex);
        let throw = u32::from(before.erasures);
        let mut rng = self.map.dice(hex, throw).rng(MEETING);
        let settings = &self.rules.landscape.settings;
        let [up, down] = [&settings.upstream_length, &settings.downstream_length]
            .map(|dice| (dice.roll(&mut rng).max(1) as u32).min(how.longest.saturating_sub(1) / 2));
        let kinds = if how.placed { how.from } else { self.roll_elevation(&how.from, hex, throw) };
        let elevation = kinds[Slot::ELEVATION];

        self.claim(hex);
        let heading = Direction::North.turned(rng.random_range(0..6));
        // Joining would give a bounded land's rivers a longer way up than their stems.
        let joins_up_to = (!self.map.is_bounded()).then(|| self.height(elevation));
        let lower = self.walk(Leg { joins_up_to, ..Leg::inland(hex, heading, down, throw) });
        let (bend, side) = self.bend(hex, throw);
        let left_by = lower.steps.first().and_then(|step| Direction::between(hex, step.hex));
        let upper = left_by.map_or_else(Trail::default, |left_by| {
            self.walk(Leg::inland(hex, left_by.opposite().turned(turn(bend, side)), up, throw))
        });

        let here = Step { hex, forks: bend == Bend::Tributary };
        let stem: Vec<Step> =
            lower.steps.iter().rev().chain([&here]).chain(&upper.steps).copied().collect();
        let mut course = Course::new(&stem, lower.joins, throw);
        let shortest = if how.placed { 2 } else { settings.shortest_river.max(2) };
        let flows = stem.len() >= shortest as usize;
        if !flows {
            self.release(course.hexes());
        }
        if !flows || before.is_filled() {
            self.map.index.cells.get_mut(hex).stage = before.stage;
        }
        if flows {
            self.grow_tributaries(&mut course, &mut rng);
            let fixed = Some((lower.steps.len(), how.placed.then_some(elevation)));
            self.reserve(&course, Terms { water, fixed, ..self.terms(how.from) });
        }
        flows
    }
}

fn turn(bend: Bend, side: i32) -> i32 {
    match bend {
        Bend::Straight => 0,
        Bend::Left => -1,
        Bend::Right => 1,
        Bend::Tributary => side,
    }
}
