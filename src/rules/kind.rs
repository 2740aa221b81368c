//! A kind of terrain: one value of one layer, such as Hills or Forest.

use serde::{Deserialize, Serialize};

use crate::tables::name_key;

/// A kind's place in its layer.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct KindId(pub u8);

/// What a water kind does. The code knows roles, never kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WaterRole {
    #[default]
    Dry,
    Spring,
    Marsh,
    Lake,
    River,
    Sea,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub id: String,
    pub name: String,
    pub color: [u8; 3],
    /// Orders elevations: water never flows to a greater height.
    pub height: i16,
    pub role: WaterRole,
    /// How events and rules of play refer to this kind.
    pub tags: Vec<String>,
    /// The symbol drawn for it, where that is not the one named by its id.
    pub art: Option<String>,
    pub going: Going,
}

impl Kind {
    /// Whether its name says that there is nothing here, as `None` and `No lair` do.
    pub fn is_nothing(&self) -> bool {
        [&self.id, &self.name].into_iter().map(|name| name_key(name)).any(|key| {
            matches!(key.as_str(), "none" | "nothing" | "nothing_here" | "empty" | "nil" | "no")
                || key.starts_with("no_")
        })
    }
}

/// What a kind does to a party in it. A hex's layers add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Going {
    /// Days added to a march on foot into the hex.
    pub days: i16,
    /// Percentage of a party's rations that the hex provides.
    pub forage: i16,
    /// Percentage points added to the chance of getting lost.
    pub lost: i16,
    /// Percentage points added to the chance of fever.
    pub fever: i16,
    /// Rings of hexes seen beyond the first.
    pub sight: i16,
}
