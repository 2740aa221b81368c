//! The laws of every map, checked wherever hexes do not come from the dice: files and painting.

use hexx::Hex;
use thiserror::Error;

use super::index::Stage;
use super::{ChunkMap, Direction, Map, flood};
use crate::rules::{Ruleset, WaterRole};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Law {
    #[error("a hex is rolled from a filled hex that touches it")]
    SourceTouches,
    #[error("every river flows into a neighbouring hex")]
    RiversFlow,
    #[error("a lake has at most one outlet")]
    OneOutlet,
    #[error("water never flows to a higher elevation")]
    Downhill,
    #[error("water never flows in a loop")]
    NoLoops,
    #[error("a river ends in the sea, a lake or a marsh, never on dry land")]
    EndsInWater,
    #[error("adjacent lake hexes share one elevation")]
    LevelLakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{law} (at {}, {})", hex.x, hex.y)]
pub struct Violation {
    pub law: Law,
    pub hex: Hex,
}

impl Law {
    pub(super) fn at(self, hex: Hex, holds: bool) -> Result<(), Violation> {
        if holds { Ok(()) } else { Err(Violation { law: self, hex }) }
    }
}

impl Map {
    /// Checks all the water, hidden or not.
    pub fn check_laws(&self, rules: &Ruleset) -> Result<(), Violation> {
        let wet = self
            .index
            .cells
            .iter()
            .filter(|(_, cell)| cell.role != WaterRole::Dry || cell.stretch.is_some());
        self.check_water(rules, wet.map(|(hex, _)| hex))
    }

    /// Such a hex would be rolled at any elevation, and break a law only then.
    pub(super) fn has_course_without_bed(&self) -> bool {
        let mut hexes = self.drainage.stretches.iter().map(|stretch| stretch.hex);
        hexes.any(|hex| self.index.cells.at(hex).stage == Stage::Blank && self.is_land(hex))
    }

    /// Checks these hexes, and all that lies downstream of them.
    pub(super) fn check_water(
        &self,
        rules: &Ruleset,
        hexes: impl Iterator<Item = Hex>,
    ) -> Result<(), Violation> {
        // For each hex checked, the hex from which the flow was being followed at the time.
        let mut followed_from = ChunkMap::<Hex>::default();
        let mut lakes = ChunkMap::default();
        for start in hexes {
            let mut next = Some(start).filter(|&start| !followed_from.contains(start));
            while let Some(hex) = next {
                if let Some(&from) = followed_from.get(hex) {
                    Law::NoLoops.at(hex, from != start)?;
                    break;
                }
                next = None;
                let body = self.body_of_water(hex, &mut lakes);
                for &part in &body {
                    followed_from.insert(part, start);
                    Law::NoLoops.at(part, self.way_across_lake(part).nth(body.len()).is_none())?;
                    self.check_hex(rules, part)?;
                    if let Some(outlet) = self.outlet(part) {
                        Law::OneOutlet.at(part, next.replace(outlet).is_none())?;
                    }
                }
            }
        }
        Ok(())
    }

    /// A whole lake, or else just the hex.
    fn body_of_water(&self, hex: Hex, seen: &mut ChunkMap<()>) -> Vec<Hex> {
        let is_lake = |hex| self.index.cells.at(hex).is_lake();
        if is_lake(hex) { flood(hex, seen, is_lake) } else { vec![hex] }
    }

    fn way_across_lake(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        let way =
            std::iter::successors(Some(hex), |&hex| Some(self.stretch(hex)?.flows_to?.of(hex)));
        way.take_while(|&hex| self.index.cells.at(hex).is_lake())
    }

    /// Where a hex's water goes, unless that is into the same lake.
    fn outlet(&self, hex: Hex) -> Option<Hex> {
        let below = self.stretch(hex)?.flows_to?.of(hex);
        let is_lake = |hex| self.index.cells.at(hex).is_lake();
        (!is_lake(hex) || !is_lake(below)).then_some(below)
    }

    fn check_hex(&self, rules: &Ruleset, hex: Hex) -> Result<(), Violation> {
        let cell = self.index.cells.at(hex);
        let height = |elevation| rules.elevation()[elevation].height;
        if cell.is_lake() {
            let mut beside = Direction::ALL.iter().map(|side| self.index.cells.at(side.of(hex)));
            Law::LevelLakes
                .at(hex, beside.all(|it| !it.is_lake() || it.elevation == cell.elevation))?;
        }
        let Some(side) = self.stretch(hex).and_then(|stretch| stretch.flows_to) else {
            return Law::RiversFlow.at(hex, cell.role != WaterRole::River);
        };
        let below = self.index.cells.at(side.of(hex));
        if below.stage == Stage::Blank && !self.is_land(side.of(hex)) {
            return Ok(());
        }
        Law::EndsInWater
            .at(side.of(hex), !matches!(below.role, WaterRole::Dry | WaterRole::Spring))?;
        Law::Downhill.at(hex, height(below.elevation) <= height(cell.elevation))
    }
}
