//! What a hex entity is made of.

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::{Direction, Sides, TerrainError};
use crate::rules::{HexKinds, KindId, Slot};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Hex);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elevation(pub KindId);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vegetation(pub KindId);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Water(pub KindId);

/// The kinds of the layers that mods add. Absent where there are none.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras(pub [KindId; Slot::MAX_EXTRAS]);

/// How a hex came to be. Its dice are not kept: they can be thrown again from this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The neighbours that were filled when it was rolled.
    pub neighbours: Sides,
    /// None where the hex was placed, or its source has been erased since.
    pub source: Option<Direction>,
    pub ruling: Ruling,
}

/// What decided a hex's elevation and water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// The dice alone.
    Rolled,
    /// A seed hex, or the sea.
    #[default]
    Placed,
    /// A hidden course, or the water that was here before an erasure.
    Reserved,
    RiverBegun,
    LakeLevel,
    LakeRefused,
    RiverRefused,
    Painted,
    /// Read from a file that does not say how it was made.
    Copied,
}

impl Ruling {
    const ALL: [Self; 9] = [
        Self::Rolled,
        Self::Placed,
        Self::Reserved,
        Self::RiverBegun,
        Self::LakeLevel,
        Self::LakeRefused,
        Self::RiverRefused,
        Self::Painted,
        Self::Copied,
    ];
}

impl Origin {
    /// The number that stands for this in a file.
    pub fn code(self) -> u16 {
        let source = self.source.map_or(0, |side| side as u16 + 1);
        u16::from(self.neighbours.bits()) | source << 6 | (self.ruling as u16) << 9
    }

    pub fn from_code(code: u16) -> Result<Self, TerrainError> {
        let source = usize::from(code >> 6 & 7).checked_sub(1);
        let source = source.and_then(|side| Direction::ALL.get(side).copied());
        let ruling = Ruling::ALL.get(usize::from(code >> 9));
        let &ruling = ruling.ok_or(TerrainError::Damaged("a hex has an unknown origin"))?;
        Ok(Self { neighbours: Sides::from_bits(code as u8), source, ruling })
    }
}

/// One hex entity, outside the world: on its way in from the dice or a file, or on its way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub hex: Hex,
    pub kinds: HexKinds,
    pub origin: Origin,
}

impl Record {
    #[inline]
    pub(super) fn bundle(&self) -> (Elevation, Vegetation, Water, Origin) {
        (
            Elevation(self.kinds[Slot::ELEVATION]),
            Vegetation(self.kinds[Slot::VEGETATION]),
            Water(self.kinds[Slot::WATER]),
            self.origin,
        )
    }

    #[inline]
    pub(super) fn extras(&self) -> Extras {
        Extras(self.kinds.extras())
    }

    pub(super) fn of(entity: EntityRef) -> Option<Self> {
        let kinds = HexKinds::new(
            entity.get::<Elevation>()?.0,
            entity.get::<Vegetation>()?.0,
            entity.get::<Water>()?.0,
            entity.get::<Extras>().copied().unwrap_or_default().0,
        );
        Some(Self { hex: entity.get::<Position>()?.0, kinds, origin: *entity.get()? })
    }
}
