//! What the records of a save hold, and how they become a campaign again.
//!
//! In order: the opening, the log so far, a snapshot and a label; then a piece of log and a new
//! label for each autosave since.

use bevy::ecs::world::World;
use serde::{Deserialize, Serialize};

use super::frame::{self, Record, Seal, Writer};
use super::history::{self, Entry, Opening};
use super::{History, Problem, Summary};
use crate::campaign::{self, Snapshot};
use crate::rules::Rules;

const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    /// Of the program that wrote it.
    pub release: String,
    /// That of a named slot.
    pub name: Option<String>,
    pub summary: Summary,
}

impl Label {
    fn of(world: &World, name: Option<&str>) -> Result<Self, Problem> {
        let summary = Summary::of(world).ok_or(Problem::NoCampaign)?;
        Ok(Self { release: RELEASE.to_owned(), name: name.map(str::to_owned), summary })
    }
}

/// The bytes of a whole save.
pub(super) fn whole(
    history: &History,
    world: &World,
    name: Option<&str>,
) -> Result<(Vec<u8>, Seal), Problem> {
    let Writer { seal, bytes } = Writer::default()
        .record(&history.opening)?
        .record(&history.entries)?
        .record(&Snapshot::of(world).ok_or(Problem::NoCampaign)?)?
        .record(&Label::of(world, name)?)?;
    Ok(([seal.header(), bytes].concat(), seal))
}

/// The records that add `entries` to a save.
pub(super) fn sequel(seal: Seal, entries: &[Entry], world: &World) -> Result<Writer, Problem> {
    Writer::after(seal).record(entries)?.record(&Label::of(world, None)?)
}

/// What comes with a campaign that has been put back into a world.
pub struct Loaded {
    pub history: History,
    /// Tells the player of any play that could not be recovered.
    pub notice: Option<String>,
}

/// A save whose checksum holds.
pub(super) struct Saved<'a> {
    opening: Record<'a>,
    log: Record<'a>,
    snapshot: Record<'a>,
    log_since: Vec<Record<'a>>,
    pub label: Label,
}

/// A save's history, as far as it can be read without building its rules.
pub(super) struct Log {
    pub opening: Opening,
    pub entries: Vec<Entry>,
    /// How many of them came before the snapshot.
    pub settled: usize,
}

impl<'a> Saved<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Problem> {
        match *frame::records(bytes)? {
            [opening, log, snapshot, ref since @ .., label] if since.len() % 2 == 0 => {
                let log_since = since.iter().copied().skip(1).step_by(2).collect();
                Ok(Self { opening, log, snapshot, log_since, label: label.open()? })
            }
            _ => Err(Problem::corrupt("a record is missing")),
        }
    }

    pub fn log(&self) -> Result<Log, Problem> {
        let mut entries: Vec<Entry> = self.log.open()?;
        let settled = entries.len();
        for piece in &self.log_since {
            entries.extend(piece.open::<Vec<Entry>>()?);
        }
        Ok(Log { opening: self.opening.open()?, entries, settled })
    }

    /// The release that wrote it, where that is not this one.
    pub fn other_release(&self) -> Option<&str> {
        Some(self.label.release.as_str()).filter(|&release| release != RELEASE)
    }

    /// On an error `world` is left with no campaign.
    pub fn load(&self, world: &mut World) -> Result<Loaded, Problem> {
        self.restore(world).inspect_err(|_| campaign::clear(world))
    }

    fn restore(&self, world: &mut World) -> Result<Loaded, Problem> {
        let Log { opening, mut entries, settled } = self.log()?;
        let edition = entries[..settled].iter().rev().find_map(Entry::edition);
        let rules = edition.unwrap_or(&opening.rules).build(world)?;
        history::restore(self.snapshot.open()?, world, &rules)?;

        let notice = match (self.catch_up(world, &entries, settled), self.other_release()) {
            (Ok(()), _) => None,
            (Err(problem), None) => return Err(problem),
            (Err(_), Some(release)) => {
                history::restore(self.snapshot.open()?, world, &rules)?;
                let lost = entries.drain(settled..).len();
                Some(format!(
                    "Headwaters {release} did not close this save, and its last {lost} orders \
                     turn out differently in {RELEASE}. The campaign goes on from before them."
                ))
            }
        };
        let rules = world.resource::<Rules>().clone();
        Ok(Loaded { history: History { opening, entries, rules }, notice })
    }

    /// Plays what was logged after the snapshot. A save that was closed has nothing there.
    fn catch_up(&self, world: &mut World, all: &[Entry], settled: usize) -> Result<(), Problem> {
        history::play(world, all, settled)?;
        if all.len() > settled && Summary::of(world).as_ref() != Some(&self.label.summary) {
            return Err(Problem::Astray("the week or the standings differ".to_owned()));
        }
        Ok(())
    }
}
