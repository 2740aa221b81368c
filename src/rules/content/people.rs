//! Who an explorer is, travels with, answers to and meets.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bonus, Category, Role, Stat};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profession {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub bonus: Bonus,
    /// Percent more fame for finds of these categories, which are also met more and studied faster.
    #[serde(default)]
    pub favours: BTreeMap<Category, u16>,
}

/// What sets a companion apart.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub bonus: Bonus,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sponsor {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub funds: u16,
    pub commissions: Vec<Commission>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commission {
    pub text: String,
    pub goal: Goal,
    pub count: u16,
    /// The finds that count, where not all do.
    #[serde(default)]
    pub categories: Vec<Category>,
    #[serde(default)]
    pub fame: u16,
    #[serde(default)]
    pub funds: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Map so many new hexes.
    Hexes,
    /// Reach so many hexes from the coast.
    Inland,
    /// Bring home so many finds.
    Finds,
}

/// What a nation is working towards, and how a guest can be of use.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    pub text: String,
    /// The gift that they value most.
    pub prizes: Role,
    pub help: String,
    pub skill: Stat,
    pub helped: String,
    pub unhelpful: String,
}

/// A way of life, met on first entering one of a nation's villages.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Custom {
    pub text: String,
    /// Their goodwill towards a stranger.
    #[serde(default)]
    pub goodwill: i16,
}
