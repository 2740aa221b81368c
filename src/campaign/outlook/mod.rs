//! All that one explorer knows, and all that follows from it.
//!
//! An [`Outlook`] cannot reach the terrain, the dice or a rival's notes, so nothing worked out here
//! can give a secret away. The rules take their costs and odds from the same functions that show
//! them.

mod chart;
mod check;
mod condition;
mod forks;
mod ground;
mod hardship;
mod leg;
mod legal;
mod lesson;
mod offer;
mod outfit;
mod party;
mod prospects;
mod route;
mod stakes;
mod view;
mod village;
mod wording;

use std::sync::OnceLock;

use bevy::ecs::prelude::*;
use hexx::Hex;

pub use check::{LONGEST_NAME, is_name};
pub use hardship::Hardship;
pub use leg::Leg;
pub use offer::{Group, Offer};
pub use outfit::Forecast;
pub use party::Party;
pub use prospects::{Progress, Prospects};
pub use route::Route;
pub use stakes::{Odds, Stakes};
pub use view::*;
pub(super) use wording::fill;

use super::state::Seats;
use super::{Expedition, Explorer, Journal, Knowledge, Known, Member, Phase, Seat, Society};
use crate::rules::content::{Content, Event, Profession, Season};
use crate::rules::{Rules, Ruleset};

pub struct Outlook<'w> {
    pub rules: &'w Ruleset,
    pub society: &'w Society,
    pub explorer: &'w Explorer,
    pub expedition: &'w Expedition,
    pub knowledge: &'w Knowledge,
    pub journal: &'w Journal,
    party: OnceLock<Party>,
    season: (&'w str, &'w Season),
}

impl<'w> Outlook<'w> {
    /// `None` where `world` holds no campaign with that seat.
    pub fn of(world: &'w World, seat: Seat) -> Option<Self> {
        let entity = *world.get_resource::<Seats>()?.0.get(seat.index())?;
        let entity = world.get_entity(entity).ok()?;
        Some(Self::new(
            world.get_resource::<Rules>()?,
            world.get_resource::<Society>()?,
            (entity.get()?, entity.get()?, entity.get()?, entity.get()?),
        ))
    }

    /// That of the explorer who gives the next order.
    pub fn active(world: &'w World) -> Option<Self> {
        Self::of(world, world.get_resource::<Society>()?.active?)
    }

    pub(super) fn new(
        rules: &'w Ruleset,
        society: &'w Society,
        (explorer, expedition, knowledge, journal): (
            &'w Explorer,
            &'w Expedition,
            &'w Knowledge,
            &'w Journal,
        ),
    ) -> Self {
        Self {
            rules,
            society,
            explorer,
            expedition,
            knowledge,
            journal,
            party: OnceLock::new(),
            season: rules.content.season_in(explorer.today.week()),
        }
    }

    /// How things would look if the expedition were this one.
    pub fn supposing<'s>(&'s self, expedition: &'s Expedition) -> Outlook<'s> {
        Outlook::new(
            self.rules,
            self.society,
            (self.explorer, expedition, self.knowledge, self.journal),
        )
    }

    pub const fn content(&self) -> &'w Content {
        &self.rules.content
    }

    pub fn member(&self) -> &'w Member {
        self.society.member(self.explorer.seat)
    }

    pub const fn phase(&self) -> Phase {
        self.expedition.phase
    }

    pub const fn at(&self) -> Hex {
        self.expedition.at
    }

    pub fn here(&self) -> Option<&'w Known> {
        self.knowledge.get(self.at())
    }

    /// How many hexes the party is from the coast.
    pub fn inland(&self) -> u32 {
        self.here().map_or(0, |here| here.inland)
    }

    pub fn party(&self) -> &Party {
        self.party.get_or_init(|| self.party_with(&self.expedition.stores))
    }

    /// `None` only where a change of rules has taken it away.
    pub fn profession(&self) -> Option<&'w Profession> {
        self.content().professions.get(&self.member().profession)
    }

    /// The event that awaits an answer.
    pub fn event(&self) -> Option<&'w Event> {
        self.content().events.get(&self.expedition.encounter.as_ref()?.event)
    }

    /// The season today, with its id.
    pub const fn season(&self) -> (&'w str, &'w Season) {
        self.season
    }

    /// Whether the next blow to the party's health could be its last.
    pub fn in_peril(&self) -> bool {
        self.expedition.health <= self.content().health.peril.into()
    }
}
