//! One explorer's map: what has been published, and their own notes.

use bevy::ecs::prelude::*;
use hexx::Hex;
use indexmap::IndexMap;
use indexmap::map::serde_seq;
use serde::{Deserialize, Serialize};

use super::{Find, NationId, Stores};
use crate::campaign::Day;
use crate::terrain::{ChunkMap, Direction, Tile, axial};

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Knowledge {
    hexes: ChunkMap<Known>,
    /// The hexes not yet published, in the order seen.
    notes: Vec<Hex>,
    /// Their worth, kept as they change so that reading it costs the same on any map.
    notes_worth: u64,
    #[serde(with = "serde_seq")]
    pub villages: IndexMap<Hex, Village>,
    pub forks: Vec<Fork>,
    pub rumours: Vec<Rumour>,
    /// How many hexes long a great river is said to be, by its mouth.
    #[serde(with = "serde_seq")]
    pub river_lengths: IndexMap<Hex, u32>,
    pub caches: Vec<Cache>,
    pub camps: Vec<LastCamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub tile: Tile,
    pub status: Status,
    /// Hexes from the coast.
    pub inland: u32,
    pub beside_sea: bool,
    /// Hundredths of fame, for whoever publishes it first.
    pub worth: u32,
    pub visited: bool,
    /// How many times it has been camped in.
    pub worn: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// In the notebook of the party in the field, and lost with it.
    Field,
    /// Safe at home, and kept from rivals.
    Withheld,
    Published,
}

impl Knowledge {
    pub fn get(&self, hex: Hex) -> Option<&Known> {
        self.hexes.get(hex)
    }

    pub const fn hexes(&self) -> &ChunkMap<Known> {
        &self.hexes
    }

    pub fn notes(&self) -> &[Hex] {
        &self.notes
    }

    /// In hundredths of fame.
    pub const fn notes_worth(&self) -> u64 {
        self.notes_worth
    }

    /// Adds a hex seen in the field, and says whether it is new.
    pub(in crate::campaign) fn note(&mut self, seen: Known) -> bool {
        let hex = seen.tile.hex;
        match self.hexes.get(hex) {
            // A river rolled since may have joined this one.
            Some(known) if known.tile != seen.tile => {
                self.amend(hex, |known| known.tile = seen.tile)
            }
            Some(_) => {}
            None => {
                self.hexes.insert(hex, seen);
                self.notes.push(hex);
                self.notes_worth += u64::from(seen.worth);
                return true;
            }
        }
        false
    }

    pub(in crate::campaign) fn amend(&mut self, hex: Hex, change: impl FnOnce(&mut Known)) {
        if let Some(known) = self.hexes.get_mut(hex) {
            change(known);
        }
    }

    /// Takes in a published map, and says how many of these notes it has made worthless.
    pub(in crate::campaign) fn read(&mut self, map: &[Known]) -> usize {
        for &published in map {
            let hex = published.tile.hex;
            let own = self.hexes.get(hex).copied();
            let known = own.unwrap_or(Known { visited: false, worn: 0, ..published });
            self.hexes.insert(hex, Known { status: Status::Published, ..known });
        }
        self.drop_notes(Status::Published).len()
    }

    pub(in crate::campaign) fn withhold(&mut self) {
        for hex in self.notes.clone() {
            self.amend(hex, |known| known.status = Status::Withheld);
        }
    }

    /// Forgets the notebook of a lost party, and lists its hexes.
    pub(in crate::campaign) fn lose_field_notes(&mut self) -> Vec<Hex> {
        let lost = self.drop_notes(Status::Field);
        for &hex in &lost {
            self.hexes.remove(hex);
        }
        let hexes = &self.hexes;
        self.villages.retain(|&hex, _| hexes.get(hex).is_some());
        self.forks.retain(|fork| hexes.get(fork.hex).is_some());
        self.rumours.clear();
        self.river_lengths.clear();
        lost
    }

    fn drop_notes(&mut self, status: Status) -> Vec<Hex> {
        let hexes = &self.hexes;
        let has_status =
            |hex: &mut Hex| hexes.get(*hex).is_some_and(|known| known.status == status);
        let dropped: Vec<Hex> = self.notes.extract_if(.., has_status).collect();
        let kept = self.notes.iter().filter_map(|&hex| hexes.get(hex));
        self.notes_worth = kept.map(|known| u64::from(known.worth)).sum();
        dropped
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Village {
    pub name: String,
    pub nation: NationId,
}

/// A meeting of rivers whose longer branch is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork {
    #[serde(with = "axial")]
    pub hex: Hex,
    pub main_branch: Direction,
}

/// A true report of a place not yet reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rumour {
    #[serde(with = "axial")]
    pub hex: Hex,
    pub of: RumourOf,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RumourOf {
    Source,
    Wonder,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cache {
    #[serde(with = "axial")]
    pub hex: Hex,
    pub left: Day,
    pub stores: Stores,
}

/// Where a predecessor was last heard of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastCamp {
    pub hex: Hex,
    pub explorer: String,
    pub(in crate::campaign) finds: Vec<Find>,
}
