//! Events: when they happen, the choices they offer, and what comes of each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Category, Role, Stat};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub title: String,
    /// Names its picture, `art/events/<family>.svg`.
    pub family: String,
    pub text: String,
    #[serde(default)]
    pub trigger: Trigger,
    #[serde(default)]
    pub when: Condition,
    #[serde(default = "usual_weight")]
    pub weight: u16,
    pub choices: Vec<Choice>,
}

impl Event {
    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.choices.iter().flat_map(|one| std::iter::once(&one.outcome).chain(&one.failure))
    }
}

const fn usual_weight() -> u16 {
    10
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    #[default]
    March,
    Village,
    /// Another explorer's party is at hand.
    Meeting,
    /// Only as the sequel that another event's outcome names.
    Chain,
}

/// How a party covers a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Foot,
    Canoe,
    Animals,
}

/// Every part that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// The hex has all of these tags.
    pub tags: Vec<String>,
    pub any_tags: Vec<String>,
    pub not_tags: Vec<String>,
    pub season: Option<String>,
    /// How the party came to this hex.
    pub mode: Option<Mode>,
    /// The party has at least one of each.
    pub has: Vec<Role>,
    pub companion: bool,
    pub profession: Option<String>,
    pub fever: Option<bool>,
    pub health_below: Option<u8>,
    pub morale_below: Option<u8>,
    pub food_weeks_below: Option<u8>,
    pub inland_at_least: Option<u8>,
    /// Of the nation whose country this is.
    pub goodwill_at_least: Option<i16>,
    pub goodwill_below: Option<i16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: String,
    #[serde(default)]
    pub needs: Condition,
    /// Paid whatever comes of it. Food is counted in days for the whole party.
    #[serde(default)]
    pub costs: BTreeMap<Role, u8>,
    /// Percent. A choice without one is certain.
    pub chance: Option<u8>,
    pub skill: Option<Stat>,
    pub outcome: Outcome,
    pub failure: Option<Outcome>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outcome {
    pub text: String,
    pub days: u8,
    pub health: i8,
    pub morale: i8,
    pub goodwill: i8,
    /// Gained or lost. Food is counted in days for the whole party.
    pub goods: BTreeMap<Role, i8>,
    /// Added to the notes, and so worth nothing until published.
    pub fame: u8,
    /// Caught or cured.
    pub fever: Option<bool>,
    pub injury: Option<bool>,
    /// A companion joins, or the one that the event speaks of leaves.
    pub companion: Option<Companionship>,
    /// A discovery of this category is made outright.
    pub discovery: Option<Category>,
    /// The land is seen this many hexes around.
    pub view: u8,
    pub report: Option<Subject>,
    /// The event that follows, at the next hex where it fits.
    pub then: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Companionship {
    Joins,
    Leaves,
}

/// What local people can give a true report of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Rivers,
    Wonders,
}
