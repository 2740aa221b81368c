//! The story of an explorer's expeditions, with every roll.

use std::fmt;

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::campaign::{Day, Percent, Seat};
use crate::terrain::axial;

#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal(pub Vec<Report>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub seat: Seat,
    pub day: Day,
    pub expedition: u32,
    #[serde(with = "axial")]
    pub hex: Hex,
    pub kind: ReportKind,
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    Port,
    Departure,
    /// An ordinary step. Every other kind stops a march.
    Step,
    Astray,
    Warning,
    Camp,
    Village,
    /// A true report of what lies ahead, from a village or a survey.
    Intelligence,
    Event(String),
    Outcome {
        event: String,
        choice: usize,
    },
    Sighting,
    Find,
    Return,
    Publication,
    Loss,
    /// Word of a rival.
    News,
    /// A rival has published one of the party's finds.
    Beaten,
    Prize,
}

/// One gauge that went up or down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub what: String,
    pub by: i64,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.by < 0 { '−' } else { '+' };
        write!(f, "{} {sign}{}", self.what, self.by.unsigned_abs())
    }
}

/// A throw of a d100, which comes about on `chance` or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub purpose: Purpose,
    pub chance: Percent,
    pub face: u8,
}

impl Roll {
    pub const fn came_about(self) -> bool {
        self.face <= self.chance.0
    }

    pub const fn went_well(self) -> bool {
        self.came_about() != self.purpose.is_hazard()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = if self.came_about() { "yes" } else { "no" };
        write!(f, "{} {}: rolled {}, {verdict}", self.purpose.name(), self.chance, self.face)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Lost,
    Fever,
    Desertion,
    Robbery,
    Hunt,
    Cure,
    Survey,
    Retreat,
    Help,
    Seize,
    Choice,
}

impl Purpose {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lost => "Getting lost",
            Self::Fever => "Fever",
            Self::Desertion => "Desertion",
            Self::Robbery => "Cache robbed",
            Self::Hunt => "A good hunt",
            Self::Cure => "Fever breaks",
            Self::Survey => "A clear answer",
            Self::Retreat => "Reaching port",
            Self::Help => "Being of use",
            Self::Seize | Self::Choice => "Success",
        }
    }

    pub const fn is_hazard(self) -> bool {
        matches!(self, Self::Lost | Self::Fever | Self::Desertion | Self::Robbery)
    }
}
