//! What stays with an explorer from one expedition to the next.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::campaign::{Day, Funds, Seat};

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Explorer {
    pub seat: Seat,
    /// How far through the calendar this explorer's orders have reached.
    pub today: Day,
    pub funds: Funds,
    pub relations: Vec<Relation>,
    /// Goodwill lost in advance with every nation yet to be met.
    pub ill_repute: i32,
    pub journeys: Vec<Journey>,
    pub(in crate::campaign) events_seen: BTreeSet<String>,
    /// Counts the throws of the dice, so that no two are alike.
    pub(in crate::campaign) throws: u64,
}

impl Explorer {
    pub(in crate::campaign) fn new(seat: Seat) -> Self {
        Self {
            seat,
            today: Day(0),
            funds: Funds(0),
            relations: Vec::new(),
            ill_repute: 0,
            journeys: Vec::new(),
            events_seen: BTreeSet::new(),
            throws: 0,
        }
    }

    pub fn relation(&self, nation: NationId) -> Option<&Relation> {
        self.relations.iter().find(|relation| relation.nation == nation)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NationId(pub(in crate::campaign) Hex);

/// A nation that has been met, and what it remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relation {
    pub nation: NationId,
    pub name: String,
    /// The id of its aim.
    pub aim: String,
    pub custom: String,
    pub goodwill: i32,
    pub met_at: Hex,
    /// Whether one of its villages has been entered.
    pub visited: bool,
}

impl Relation {
    /// Goodwill runs from minus this to this.
    pub const MOST_GOODWILL: i32 = 100;

    /// Says by how much it really changed.
    pub(in crate::campaign) fn change_goodwill(&mut self, by: i32) -> i32 {
        let before = self.goodwill;
        self.goodwill = (before + by).clamp(-Self::MOST_GOODWILL, Self::MOST_GOODWILL);
        self.goodwill - before
    }
}

/// An expedition that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub trail: Vec<Hex>,
    pub departed: Day,
    pub ended: Day,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Returned,
    Retreated,
    Lost(Cause),
    /// Still in the field when the calendar ran out.
    Overdue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Hunger,
    Thirst,
    Fever,
    Hardship,
    FailedRetreat,
}
