//! What a party is good at. Professions, companions and goods each add to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Wayfinding,
    Foraging,
    Hunting,
    Healing,
    Boating,
    Climbing,
    Parley,
    Defence,
    Science,
    Surveying,
    Mapping,
    Spirit,
}

impl Stat {
    pub const COUNT: usize = Self::Spirit as usize + 1;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Wayfinding => "Wayfinding",
            Self::Foraging => "Foraging",
            Self::Hunting => "Hunting",
            Self::Healing => "Healing",
            Self::Boating => "Boating",
            Self::Climbing => "Climbing",
            Self::Parley => "Parley",
            Self::Defence => "Defence",
            Self::Science => "Science",
            Self::Surveying => "Surveying",
            Self::Mapping => "Mapping",
            Self::Spirit => "Spirit",
        }
    }

    /// What one point does, besides adding to the chance of a choice that calls on it.
    pub const fn effect(self) -> &'static str {
        match self {
            Self::Wayfinding => "Lowers the chance of getting lost",
            Self::Foraging => "Raises the share of rations gathered on the way",
            Self::Hunting => "Raises the chance of a good hunt",
            Self::Healing => "Lowers the chance of fever, and makes rest do more",
            Self::Boating => "Helps on the water",
            Self::Climbing => "Helps on cliffs and heights",
            Self::Parley => "Makes gifts and trade go further",
            Self::Defence => "Helps in danger, and keeps caches hidden",
            Self::Science => "Raises the chance of a discovery",
            Self::Surveying => "Raises the chance that a survey settles a fork",
            Self::Mapping => "Raises the fame of each hex mapped",
            Self::Spirit => "Softens blows to morale",
        }
    }
}

/// Percentage points, by stat.
pub type Bonus = BTreeMap<Stat, i16>;
