//! All that can be seen of one hex, copied from its entity. Nothing hidden is in here.

use hexx::Hex;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::rules::{HexKinds, KindId, Slot};
use crate::tables::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub hex: Hex,
    pub elevation: KindId,
    pub vegetation: KindId,
    pub water: KindId,
    /// The kinds of the layers that mods add, in the order of those layers.
    pub extras: [KindId; Slot::MAX_EXTRAS],
    /// The flowing water of a river hex, or of a lake, marsh or sea hex that a river enters or leaves.
    pub reach: Option<Reach>,
    /// The height of the summit here, on the few hexes of the highest kind that have one.
    pub peak: Option<Metres>,
}

impl Tile {
    pub fn kinds(&self) -> HexKinds {
        HexKinds::new(self.elevation, self.vegetation, self.water, self.extras)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Reach {
    pub flows_to: Option<Direction>,
    /// The width of the water that leaves, or of the widest that enters where none leaves.
    pub width: Width,
    /// The rivers that enter, by side, clockwise from north.
    pub inflows: [Option<Width>; 6],
    pub feature: Option<RiverFeature>,
}

/// A river's flow as a traveller can judge it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Width {
    /// Too shallow for a canoe.
    Stream,
    River,
    Great,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RiverFeature {
    Cataract,
    Waterfall(Metres),
    Gorge,
    Ford,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Metres(pub u16);

impl Metres {
    pub(super) fn rolled(dice: &Dice, rng: &mut impl Rng) -> Self {
        Self(dice.roll(rng).clamp(1, u16::MAX.into()) as u16)
    }
}
