//! Finds hex entities by coordinate, and keeps beside each what its neighbours are rolled from.

use std::num::NonZeroU32;

use bevy::ecs::entity::Entity;
use hexx::Hex;

use super::grid::Grid;
use super::{Direction, Extras, Record, Sides};
use crate::rules::{HexKinds, KindId, Slot, WaterRole};

#[derive(Default)]
pub(super) struct HexIndex {
    pub cells: Grid<Cell>,
    /// Allocated only where a mod adds layers.
    extras: Grid<Extras>,
    /// The filled hexes, oldest first.
    pub order: Vec<Hex>,
    /// The entities of `order`. It lags while a batch is being rolled.
    pub entities: Vec<Entity>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// A filled hex's place in the order.
    pub ordinal: u32,
    /// One more than the place of this hex's stretch of river in the drainage.
    pub stretch: Option<NonZeroU32>,
    pub erasures: u16,
    pub stage: Stage,
    /// The filled neighbours that could be its source.
    pub touching: Sides,
    pub elevation: KindId,
    pub vegetation: KindId,
    pub water: KindId,
    pub role: WaterRole,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Blank,
    /// On a course that is still being rolled.
    Claimed,
    /// Blank to the eye, with its water and elevation fixed.
    Reserved,
    Filled,
}

impl Cell {
    pub fn is_filled(&self) -> bool {
        self.stage == Stage::Filled
    }

    pub fn is_lake(&self) -> bool {
        self.role == WaterRole::Lake
    }

    pub fn is_on_course(&self) -> bool {
        self.stretch.is_some() || self.stage == Stage::Claimed
    }
}

impl HexIndex {
    pub fn filled(&self, hex: Hex) -> Option<Cell> {
        self.cells.get(hex).copied().filter(Cell::is_filled)
    }

    pub fn entity(&self, hex: Hex) -> Option<Entity> {
        self.entities.get(self.filled(hex)?.ordinal as usize).copied()
    }

    #[inline(always)]
    pub fn kinds(&self, hex: Hex) -> HexKinds {
        let cell = self.cells.at(hex);
        HexKinds::new(cell.elevation, cell.vegetation, cell.water, self.extras(hex).0)
    }

    #[inline]
    fn extras(&self, hex: Hex) -> Extras {
        if self.extras.is_unused() { Extras::default() } else { self.extras.at(hex) }
    }

    /// Fills a hex. `exposed` is told of each blank neighbour that touched no filled hex before.
    #[inline]
    pub fn fill(&mut self, record: &Record, role: WaterRole, mut exposed: impl FnMut(Hex)) {
        let hex = record.hex;
        let ordinal = self.order.len() as u32;
        self.order.push(hex);
        let cell = self.write(record, role, 1);
        (cell.stage, cell.ordinal) = (Stage::Filled, ordinal);
        if role == WaterRole::Sea {
            return;
        }
        // Gathered without a branch, which the processor would guess wrong at every third side.
        let mut untouched = 0;
        self.cells.update_around(hex, |side, neighbour| {
            untouched |=
                u8::from(neighbour.touching.is_empty() & !neighbour.is_filled()) << side as u8;
            neighbour.touching = neighbour.touching.with(side.opposite());
        });
        Sides::from_bits(untouched).iter().for_each(|side| exposed(side.of(hex)));
    }

    /// Changes the kinds of a filled hex. Its neighbours' rivers may look different too.
    pub fn rewrite(&mut self, record: &Record, role: WaterRole) {
        self.write(record, role, 0).stage = Stage::Filled;
        for side in Direction::ALL {
            self.cells.revise(side.of(record.hex), 0);
        }
    }

    /// Readies a filled hex to be rolled again, with new dice.
    pub fn vacate(&mut self, hex: Hex, keeps_water: bool) -> Cell {
        let cell = self.cells.get_mut(hex);
        cell.erasures = cell.erasures.wrapping_add(1);
        cell.stage = Stage::Reserved;
        if !keeps_water {
            (cell.stage, cell.role) = (Stage::Blank, WaterRole::Dry);
        }
        *cell
    }

    pub fn reserve(&mut self, hex: Hex, elevation: KindId, water: KindId, role: WaterRole) {
        let cell = self.cells.get_mut(hex);
        if !cell.is_filled() {
            cell.stage = Stage::Reserved;
        }
        (cell.elevation, cell.water, cell.role) = (elevation, water, role);
    }

    /// Blanks filled hexes, or reserves those with water, and gives back their entities.
    pub fn erase(&mut self, hexes: &[Hex]) -> Vec<Entity> {
        let mut erased = Vec::new();
        let mut first = self.order.len();
        for &hex in hexes {
            let Some(entity) = self.entity(hex) else { continue };
            erased.push(entity);
            let cell = self.cells.revise(hex, -1);
            first = first.min(cell.ordinal as usize);
            let keeps_water = cell.role != WaterRole::Dry;
            self.vacate(hex, keeps_water);
            self.cells.update_around(hex, |side, neighbour| {
                neighbour.touching = neighbour.touching.without(side.opposite());
            });
        }
        let later = self.order.split_off(first).into_iter().zip(self.entities.split_off(first));
        for (hex, entity) in later {
            let cell = self.cells.get_mut(hex);
            if cell.is_filled() {
                cell.ordinal = self.order.len() as u32;
                self.order.push(hex);
                self.entities.push(entity);
            }
        }
        erased
    }

    #[inline(always)]
    fn write(&mut self, record: &Record, role: WaterRole, occupied: i32) -> &mut Cell {
        if record.extras() != self.extras(record.hex) {
            *self.extras.get_mut(record.hex) = record.extras();
        }
        let cell = self.cells.revise(record.hex, occupied);
        cell.elevation = record.kinds[Slot::ELEVATION];
        cell.vegetation = record.kinds[Slot::VEGETATION];
        (cell.water, cell.role) = (record.kinds[Slot::WATER], role);
        cell
    }
}
