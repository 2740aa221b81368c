//! Something found, which is worth fame to the first who publishes it.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::NationId;
use crate::campaign::{Days, Fame, Funds};
use crate::rules::content::Category;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub key: FindKey,
    pub category: Category,
    pub name: String,
    pub text: String,
    pub fame: Fame,
    /// Length, area or height: what the end prizes compare.
    pub measure: u32,
    pub price: Option<Funds>,
    /// Whether its finder has settled its name.
    pub named: bool,
    /// Where it lies. A rival who withholds a map keeps this from everyone else.
    pub(in crate::campaign) hexes: Vec<Hex>,
}

/// What makes two explorers' finds the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FindKey {
    /// A lake, fall, peak or lesser river: the same as one of its category on any of its hexes.
    Place,
    GreatSource {
        greatest: bool,
    },
    Discovery(String),
    Wonder(String),
    People(NationId),
    Crossing,
}

impl Find {
    pub fn is_same_as(&self, other: &Self) -> bool {
        let shares_a_hex = || self.hexes.iter().any(|hex| other.hexes.contains(hex));
        self.category == other.category
            && self.key == other.key
            && match self.key {
                _ if self.category == Category::Source => self.hexes.last() == other.hexes.last(),
                FindKey::Place => shares_a_hex(),
                _ => true,
            }
    }

    /// Nations and their wonders have names already.
    pub const fn can_be_named(&self) -> bool {
        !matches!(self.category, Category::People | Category::Wonder | Category::Crossing)
    }
}

/// A find that will be made if the party stops to study it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub find: Find,
    pub days: Days,
}
