//! Rolls blank hexes one at a time, and spawns them as a batch.

use bevy::ecs::prelude::*;
use hexx::Hex;

use super::batch::Batch;
use super::index::{Cell, Stage};
use super::rivers::Meeting;
use super::{Map, Origin, Record, Ruling, Sides};
use crate::rules::{HexKinds, KindId, Layer, Rules, Ruleset, Slot, WaterRole};
use crate::tables::Roller;

pub(super) struct Mapper<'a> {
    pub map: &'a mut Map,
    pub rules: &'a Ruleset,
    /// The rules' water layer, which every hex asks for.
    water: &'a Layer,
    batch: Batch,
}

/// The part of a hex that water decides.
#[derive(Clone, Copy)]
pub(super) struct Bed {
    pub elevation: KindId,
    pub water: KindId,
}

impl From<Cell> for Bed {
    fn from(cell: Cell) -> Self {
        Self { elevation: cell.elevation, water: cell.water }
    }
}

impl Mapper<'_> {
    /// Runs `work`, then spawns the hexes that it filled.
    pub fn run<T>(world: &mut World, work: impl FnOnce(&mut Mapper) -> T) -> T {
        let rules = world.resource::<Rules>().clone();
        let map = world.resource_mut::<Map>().into_inner();
        let mut mapper =
            Mapper { map, rules: &rules, water: rules.water(), batch: Batch::new(&rules) };
        let outcome = work(&mut mapper);
        mapper.batch.spawn(world);
        outcome
    }

    /// Makes room for a batch.
    pub fn expect(&mut self, hexes: usize) {
        self.batch.reserve(hexes);
    }

    /// Fills a hex, unless it is filled already. `exposed` is told of each blank neighbour that
    /// touched no filled hex before.
    #[inline]
    pub fn fill(&mut self, hex: Hex, exposed: impl FnMut(Hex)) -> bool {
        let cell = self.map.index.cells.at(hex);
        if cell.is_filled() {
            return false;
        }
        let record = if self.map.is_land(hex) { self.roll(hex, cell) } else { self.sea(hex) };
        self.add(&record, exposed);
        true
    }

    #[inline]
    pub fn add(&mut self, record: &Record, exposed: impl FnMut(Hex)) {
        self.map.index.fill(record, self.role(record.kinds[Slot::WATER]), exposed);
        self.batch.push(record);
    }

    /// A land hex by the whole method.
    #[inline(always)]
    pub fn roll(&mut self, hex: Hex, cell: Cell) -> Record {
        let mut dice = self.map.dice(hex, cell.erasures.into());
        let Some(side) = cell.touching.source(|die| dice.source(die)) else {
            return self.seed_hex(hex, cell);
        };
        let source = self.map.index.kinds(side.of(hex));
        let mut kinds = source;
        let ruled = if cell.stage == Stage::Reserved {
            Some((cell.into(), Ruling::Reserved))
        } else {
            kinds = roll_layers(self.rules, &source, None, &mut dice);
            self.rule_on_water(hex, &kinds, || Meeting::rolled(source))
        };
        // Other layers may be keyed on what a ruling changed.
        if let Some((bed, _)) = ruled {
            kinds = roll_layers(self.rules, &source, Some(bed), &mut dice);
        }
        let ruling = ruled.map_or(Ruling::Rolled, |(_, ruling)| ruling);
        let origin = Origin { neighbours: cell.touching, source: Some(side), ruling };
        Record { hex, kinds, origin }
    }

    #[inline]
    pub fn role(&self, water: KindId) -> WaterRole {
        self.water[water].role
    }

    pub fn water(&self, role: WaterRole) -> KindId {
        self.water.with_role(role).unwrap_or(self.water.start)
    }

    pub fn height(&self, elevation: KindId) -> i16 {
        self.rules.elevation()[elevation].height
    }

    fn seed_hex(&mut self, hex: Hex, cell: Cell) -> Record {
        let mut kinds = self.map.start;
        let bed = match cell.stage {
            Stage::Reserved => Some(cell.into()),
            _ => self.rule_on_water(hex, &kinds, || Meeting::placed(kinds)).map(|(bed, _)| bed),
        };
        if let Some(Bed { elevation, water }) = bed {
            (kinds[Slot::ELEVATION], kinds[Slot::WATER]) = (elevation, water);
        }
        Record { hex, kinds, origin: Origin::default() }
    }

    fn sea(&self, hex: Hex) -> Record {
        let mut kinds = self.map.start;
        kinds[Slot::ELEVATION] = self.rules.landscape.sea_level;
        kinds[Slot::WATER] = self.water(WaterRole::Sea);
        Record { hex, kinds, origin: Origin::default() }
    }

    /// What the laws make of the water that the dice gave. None where it stands as rolled.
    #[inline(always)]
    fn rule_on_water(
        &mut self,
        hex: Hex,
        kinds: &HexKinds,
        meeting: impl FnOnce() -> Meeting,
    ) -> Option<(Bed, Ruling)> {
        let rolled = Bed { elevation: kinds[Slot::ELEVATION], water: kinds[Slot::WATER] };
        match self.role(rolled.water) {
            WaterRole::Dry | WaterRole::Spring | WaterRole::Marsh | WaterRole::Sea => None,
            WaterRole::Lake => self.rule_on_lake(hex, rolled),
            WaterRole::River => {
                if !self.map.drainage.complete && self.meet_river(hex, rolled.water, meeting()) {
                    Some((self.map.index.cells.at(hex).into(), Ruling::RiverBegun))
                } else {
                    let spring = Bed { water: self.water(WaterRole::Spring), ..rolled };
                    Some((spring, Ruling::RiverRefused))
                }
            }
        }
    }

    fn rule_on_lake(&self, hex: Hex, rolled: Bed) -> Option<(Bed, Ruling)> {
        let around = self.map.index.cells.around(hex);
        let lakes = Sides::matching(&around, Cell::is_lake);
        // Two arcs may be two lakes, whose levels or outlets could not be reconciled.
        if lakes.arcs() > 1 || self.is_shore(hex) {
            return Some((
                Bed { water: self.water(WaterRole::Marsh), ..rolled },
                Ruling::LakeRefused,
            ));
        }
        let elevation = around[lakes.iter().next()? as usize].elevation;
        (elevation != rolled.elevation).then_some((Bed { elevation, ..rolled }, Ruling::LakeLevel))
    }

    pub fn is_shore(&self, hex: Hex) -> bool {
        self.map.is_bounded() && self.map.inland(hex) == 0
    }
}

/// Rolls each layer in turn, but for those that `bed` decides.
#[inline(always)]
pub(super) fn roll_layers(
    rules: &Ruleset,
    source: &HexKinds,
    bed: Option<Bed>,
    dice: &mut impl Roller,
) -> HexKinds {
    let mut here = HexKinds::default();
    for layer in &rules.layers {
        here[layer.slot] = match bed {
            Some(bed) if layer.slot == Slot::ELEVATION => bed.elevation,
            Some(bed) if layer.slot == Slot::WATER => bed.water,
            _ => layer.roll(source, &here, dice),
        };
    }
    here
}
