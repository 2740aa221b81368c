//! The components and resources that a campaign consists of.
//!
//! Each explorer is one entity, with an [`Explorer`], an [`Expedition`], their [`Knowledge`] and a
//! [`Journal`]. [`Society`] is what everyone knows.

mod expedition;
mod explorer;
mod find;
mod journal;
mod knowledge;
mod society;
mod stores;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub use expedition::{Companion, Encounter, Expedition, Pace, Phase, Promise, Sponsorship};
pub use explorer::{Cause, Explorer, Fate, Journey, NationId, Relation};
pub use find::{Find, FindKey, Sighting};
pub use journal::{Change, Journal, Purpose, Report, ReportKind, Roll};
pub use knowledge::{Cache, Fork, Knowledge, Known, LastCamp, Rumour, RumourOf, Status, Village};
pub use society::{Award, Credit, FameSource, Member, Publication, Society};
pub use stores::Stores;

/// The explorers' entities, by seat.
#[derive(Resource)]
pub(super) struct Seats(pub Vec<Entity>);

/// What is true of the land and hidden from all.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Country {
    /// A wonder is placed when its nation first tells of it.
    pub wonders: Vec<WonderSite>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct WonderSite {
    pub nation: NationId,
    pub hex: hexx::Hex,
    pub wonder: String,
}
