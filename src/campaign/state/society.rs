//! What every explorer knows: the calendar, the ports, who is famous and for what.

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::Find;
use crate::campaign::{Controller, Day, Fame, Seat, Setup};
use crate::rules::content::Category;
use crate::terrain::{ChunkMap, Port, Seed};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Society {
    pub(in crate::campaign) setup: Setup,
    /// What is not published by the end of this day scores nothing.
    pub last_day: Option<Day>,
    pub guided: bool,
    /// Who gives the next order. Nobody, once the campaign is over.
    pub active: Option<Seat>,
    /// By seat.
    pub members: Vec<Member>,
    pub ports: Vec<Port>,
    /// Each land hex's distance from the charted coast. Empty where there is no coast.
    pub(in crate::campaign) land: ChunkMap<u32>,
    pub publications: Vec<Publication>,
    pub awards: Vec<Award>,
}

impl Society {
    pub const fn is_over(&self) -> bool {
        self.active.is_none()
    }

    pub fn scenario(&self) -> &str {
        &self.setup.scenario
    }

    /// The seed, unless it is still a secret.
    pub fn seed(&self) -> Option<&Seed> {
        (self.is_over() || !self.setup.secret_seed).then_some(&self.setup.seed)
    }

    pub fn member(&self, seat: Seat) -> &Member {
        &self.members[seat.index()]
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.member(seat).controller == Controller::Human
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_person(seat))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.members.len() as u8).map(Seat)
    }

    /// The most famous first.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse(self.member(seat).fame()));
        seats
    }

    /// Hexes from the coast, or from the base camp where there is none. `None` at sea.
    pub fn inland(&self, hex: Hex) -> Option<u32> {
        if self.land.is_empty() { Some(hex.ulength()) } else { self.land.get(hex).copied() }
    }

    pub fn port_at(&self, hex: Hex) -> Option<usize> {
        self.ports.iter().position(|port| port.hex == hex)
    }

    /// The greatest find of a category that is in print, and the first of equals.
    pub fn best_of(&self, category: Category) -> Option<&Publication> {
        let entries = self.publications.iter().filter(|one| one.find.category == category);
        entries.min_by_key(|one| std::cmp::Reverse(one.find.measure))
    }

    pub fn has_published(&self, find: &Find) -> bool {
        self.publications.iter().any(|publication| publication.find.is_same_as(find))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    /// The successor's, after a loss.
    pub name: String,
    pub profession: String,
    pub controller: Controller,
    pub afield: bool,
    /// The port of the latest departure, which is in the news.
    pub left_from: Option<usize>,
    pub expeditions: u32,
    pub lost: u32,
    pub credits: Vec<Credit>,
}

impl Member {
    pub(in crate::campaign) fn new(
        name: String,
        profession: String,
        controller: Controller,
    ) -> Self {
        Self {
            name,
            profession,
            controller,
            afield: false,
            left_from: None,
            expeditions: 0,
            lost: 0,
            credits: vec![],
        }
    }

    pub fn fame(&self) -> Fame {
        self.credits.iter().map(|credit| credit.fame).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    pub day: Day,
    pub source: FameSource,
    pub fame: Fame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FameSource {
    Map,
    Find(Category),
    Anecdotes,
    Commission,
    Prize,
}

impl FameSource {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Map => "Map",
            Self::Find(category) => category.name(),
            Self::Anecdotes => "Narrative",
            Self::Commission => "Commission",
            Self::Prize => "Prize",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Publication {
    pub by: Seat,
    pub day: Day,
    /// Which of its finder's expeditions brought it home.
    pub expedition: u32,
    pub find: Find,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub prize: String,
    pub to: Seat,
    pub find: String,
    pub fame: Fame,
}
