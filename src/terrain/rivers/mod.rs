//! Rivers. Each is rolled whole, through blank hexes, and stays hidden until those are seen.

mod continent;
mod course;
mod group;
mod meet;
mod paint;
mod reserve;
mod resume;
mod walk;

use std::num::NonZeroU32;

use hexx::Hex;
use serde::{Deserialize, Serialize};

pub(super) use meet::Meeting;
pub use resume::Flow;

use super::index::Cell;
use super::{Direction, LabelKind, Map, RiverFeature, Width, names};
use crate::rules::{Feature, Gradient, Ruleset, WaterRole};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiverSystem {
    pub name: String,
    /// The longest way through it, from its mouth to its true source.
    #[serde(with = "super::pairs")]
    pub stem: Vec<Hex>,
    pub great: bool,
    pub greatest: bool,
    /// The same for all the systems that flow into one another.
    pub basin: u32,
    /// Keys the dice of its course.
    pub(super) throw: u32,
}

/// One hex of a course: of a river, or of a lake or marsh that it passes through or ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stretch {
    pub hex: Hex,
    pub flows_to: Option<Direction>,
    pub width: Width,
    pub feature: Option<RiverFeature>,
    /// The column of the feature table that was rolled on.
    pub gradient: Gradient,
    /// The hexes on the longest way up, this one included.
    pub upstream: u16,
    /// Its system's place among the rivers.
    pub river: u32,
}

impl Stretch {
    /// Whether a hex with this stretch and `role` is what the feature table asked for.
    pub fn shows(&self, rolled: Feature, role: WaterRole) -> bool {
        match rolled {
            Feature::None => role == WaterRole::River,
            Feature::Lake => role == WaterRole::Lake,
            Feature::Marsh => role == WaterRole::Marsh,
            _ => self.feature.is_some(),
        }
    }
}

#[derive(Default)]
pub(super) struct Drainage {
    pub stretches: Vec<Stretch>,
    pub rivers: Vec<RiverSystem>,
    /// All of a bounded land's rivers are rolled at the start, and no more begin.
    pub complete: bool,
}

impl Drainage {
    #[inline]
    pub fn stretch(&self, cell: &Cell) -> Option<&Stretch> {
        Some(&self.stretches[cell.stretch?.get() as usize - 1])
    }
}

impl Map {
    /// Gives a hex its stretch, in place of any that it had.
    pub(super) fn set_stretch(&mut self, stretch: Stretch) {
        let cell = self.index.cells.get_mut(stretch.hex);
        let stretches = &mut self.drainage.stretches;
        match cell.stretch {
            Some(number) => stretches[number.get() as usize - 1] = stretch,
            None => {
                if stretches.len() == stretches.capacity() {
                    // Doubling would leave megabytes spare on a large map.
                    stretches.reserve_exact(stretches.len() / 4 + 256);
                }
                stretches.push(stretch);
                cell.stretch = NonZeroU32::new(stretches.len() as u32);
            }
        }
    }

    /// Takes a hex that nothing flows into off its course.
    pub(super) fn remove_stretch(&mut self, hex: Hex) {
        let Some(number) = self.index.cells.get_mut(hex).stretch.take() else { return };
        let place = number.get() as usize - 1;
        let removed = self.drainage.stretches.swap_remove(place);
        if let Some(moved) = self.drainage.stretches.get(place) {
            self.index.cells.get_mut(moved.hex).stretch = Some(number);
        }
        self.drainage.rivers[removed.river as usize].stem.retain(|&on_stem| on_stem != hex);
    }

    /// Names a river, and returns its number. `basin` is that of the river it joins.
    pub(super) fn add_river(
        &mut self,
        rules: &Ruleset,
        stem: Vec<Hex>,
        basin: Option<u32>,
        throw: u32,
    ) -> u32 {
        /// Rivers rolled longer ago than this are too far away for a shared name to confuse.
        const RECENT: usize = 64;
        let rivers = &mut self.drainage.rivers;
        let is_taken =
            |name: &str| rivers.iter().rev().take(RECENT).any(|river| river.name == name);
        let name = names::unused(rules, self.seed, LabelKind::River, stem[0], is_taken);
        let number = rivers.len() as u32;
        let basin = basin.unwrap_or(number);
        rivers.push(RiverSystem { name, stem, great: false, greatest: false, basin, throw });
        number
    }
}
