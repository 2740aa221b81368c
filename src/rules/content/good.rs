//! What an expedition hires and buys, and the outfits offered ready made.

use std::num::NonZeroU16;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Bonus;

/// What the rules do with a good. They know roles, never ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Porter,
    Guide,
    Guard,
    Canoe,
    Animal,
    Food,
    Gifts,
    Medicine,
    #[default]
    Gear,
}

impl Role {
    pub const COUNT: usize = Self::Gear as usize + 1;

    pub const fn is_person(self) -> bool {
        matches!(self, Self::Porter | Self::Guide | Self::Guard)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Good {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub role: Role,
    /// The price of one lot.
    pub price: u16,
    /// How many are bought at a time.
    #[serde(default = "one")]
    pub lot: NonZeroU16,
    /// The load that each one is. A canoe is a load only on land.
    #[serde(default)]
    pub weight: u16,
    /// The load that each one bears. A canoe bears it only afloat.
    #[serde(default)]
    pub carries: u16,
    #[serde(default)]
    pub seats: u8,
    #[serde(default)]
    pub bonus: Bonus,
    /// How many of them add their bonus.
    #[serde(default = "one")]
    pub stacks: NonZeroU16,
}

const fn one() -> NonZeroU16 {
    NonZeroU16::MIN
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// Bought in this order, as far as funds allow. Food then fills the loads.
    pub goods: IndexMap<String, u16>,
    /// Added once, and again, while funds still fill the loads with food.
    #[serde(default)]
    pub extras: IndexMap<String, u16>,
}
