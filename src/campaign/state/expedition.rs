//! One expedition, from the search for a sponsor to publication.

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::{Find, NationId, Sighting, Stores};
use crate::campaign::{Day, Days, Dealing, Fame, Funds, Seat};
use crate::rules::content::{Commission, Content, Mode, PaceEffect};

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Expedition {
    /// Counted from 1.
    pub number: u32,
    pub phase: Phase,
    pub offers: Vec<Sponsorship>,
    pub sponsorship: Option<Sponsorship>,
    /// The port that it sets out from, and later the one that it came home to.
    pub port: usize,
    pub at: Hex,
    pub departed: Day,
    pub trail: Vec<Hex>,
    pub stores: Stores,
    pub companions: Vec<Companion>,
    pub pace: Pace,
    /// How the last step was covered.
    pub mode: Mode,
    pub health: i32,
    pub morale: i32,
    pub fever: bool,
    pub injured: bool,
    /// Time spent since the last water.
    pub thirst: Days,
    /// The most hexes that it has been from the coast.
    pub deepest: u32,
    pub hexes_mapped: u32,
    pub finds: Vec<Find>,
    /// The fame of what its events have added to the story.
    pub anecdotes: Fame,
    /// What can be studied in this hex.
    pub sightings: Vec<Sighting>,
    pub encounter: Option<Encounter>,
    /// What has been done in this village on this visit.
    pub dealings: Vec<Dealing>,
    pub promise: Option<Promise>,
    /// Events that follow from earlier choices.
    pub(in crate::campaign) sequels: Vec<String>,
    /// Sources stood at, whose rivers are not yet wholly mapped.
    pub(in crate::campaign) untraced: Vec<Hex>,
    /// Whose country the party is in.
    pub(in crate::campaign) country: NationId,
    /// The rivals already met on this journey.
    pub(in crate::campaign) met: Vec<Seat>,
}

impl Expedition {
    /// The top of the scales of health and morale.
    pub const FULL: i32 = 100;

    pub(in crate::campaign) fn new(number: u32, port: usize, at: Hex) -> Self {
        Self {
            number,
            phase: Phase::Sponsor,
            offers: Vec::new(),
            sponsorship: None,
            port,
            at,
            departed: Day(0),
            trail: Vec::new(),
            stores: Stores::default(),
            companions: Vec::new(),
            pace: Pace::Steady,
            mode: Mode::Foot,
            health: Self::FULL,
            morale: Self::FULL,
            fever: false,
            injured: false,
            thirst: Days(0),
            deepest: 0,
            hexes_mapped: 0,
            finds: Vec::new(),
            anecdotes: Fame(0),
            sightings: Vec::new(),
            encounter: None,
            dealings: Vec::new(),
            promise: None,
            sequels: Vec::new(),
            untraced: Vec::new(),
            country: NationId(Hex::ZERO),
            met: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Sponsor,
    Outfit,
    Field,
    Publish,
    /// Retired, or out of time.
    Finished,
}

impl Phase {
    pub const fn doing(self) -> &'static str {
        match self {
            Self::Sponsor => "choosing a sponsor",
            Self::Outfit => "outfitting",
            Self::Field => "in the field",
            Self::Publish => "preparing to publish",
            Self::Finished => "finished with exploring",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Cautious,
    Steady,
    Forced,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Cautious, Self::Steady, Self::Forced];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cautious => "Cautious",
            Self::Steady => "Steady",
            Self::Forced => "Forced",
        }
    }

    pub const fn effect(self, content: &Content) -> &PaceEffect {
        match self {
            Self::Cautious => &content.pace.cautious,
            Self::Steady => &content.pace.steady,
            Self::Forced => &content.pace.forced,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sponsorship {
    pub name: String,
    pub description: String,
    pub funds: Funds,
    pub commission: Commission,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub name: String,
    /// The id of their trait.
    pub character: String,
}

/// An event that awaits an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    pub event: String,
    /// Who and what its text speaks of, by placeholder.
    pub cast: Vec<(String, String)>,
}

/// A message to be carried from one village to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promise {
    pub nation: NationId,
    pub village: String,
    #[serde(with = "crate::terrain::axial")]
    pub hex: Hex,
    pub due: Day,
}
