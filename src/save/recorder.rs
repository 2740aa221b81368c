//! Keeps the save of the campaign in play up to date.

use std::io::ErrorKind;

use bevy::ecs::prelude::*;

use super::frame::Seal;
use super::history::Entry;
use super::saved::{self, Saved};
use super::{Addition, History, Lock, Problem, SaveError, SaveFile, Saves};
use crate::campaign::Command;

/// Nothing is written before the first [`flush`](Self::flush). A write that fails loses nothing:
/// the next one takes it up. No file is overwritten unless this campaign continues it.
#[derive(Resource)]
pub struct Recorder {
    history: History,
    target: Target,
    held: Option<Held>,
}

enum Target {
    File(SaveFile),
    Autosave(Saves),
}

/// A file that this recorder has written, and that no other copy of the game can.
struct Held {
    file: SaveFile,
    seal: Seal,
    /// How many entries of the history it has, and how many of those its snapshot takes in.
    written: usize,
    settled: usize,
    _lock: Lock,
}

impl Recorder {
    pub const fn to_file(file: SaveFile, history: History) -> Self {
        Self { history, target: Target::File(file), held: None }
    }

    pub const fn to_autosave(saves: Saves, history: History) -> Self {
        Self { history, target: Target::Autosave(saves), held: None }
    }

    /// The file being written, once there is one.
    pub fn file(&self) -> Option<&SaveFile> {
        self.held.as_ref().map(|held| &held.file)
    }

    /// Notes a command that the campaign in `world` has just accepted. A change of its `Rules`
    /// needs no call: it is noticed here and on each write.
    pub fn note(&mut self, world: &World, command: Command) {
        self.history.follow_rules(world);
        self.history.entries.push(Entry::Command(command));
    }

    /// Saves what has been noted. After the first, this costs the same on any map.
    pub fn flush(&mut self, world: &World) -> Result<(), SaveError> {
        self.history.follow_rules(world);
        let Some(held) = &mut self.held else { return self.open(world) };
        match held.append(&self.history, world) {
            // Deleted or replaced by some other program.
            Err(Problem::Write(error)) if error.kind() == ErrorKind::NotFound => {
                self.held = None;
                self.open(world)
            }
            outcome => outcome.map_err(|problem| held.file.error(problem)),
        }
    }

    /// Saves with a fresh snapshot, so that loading replays nothing, and lets go of the file.
    pub fn close(&mut self, world: &World) -> Result<(), SaveError> {
        self.flush(world)?;
        let Some(held) = self.held.take().filter(|held| held.settled < held.written) else {
            return Ok(());
        };
        match write_whole(&held.file, &self.history, world) {
            // The log holds all the play, so a snapshot that does not fit is no loss.
            Ok(_) | Err(Problem::DiskFull) => Ok(()),
            Err(problem) => Err(held.file.error(problem)),
        }
    }

    pub(super) fn history(&mut self, world: &World) -> &History {
        self.history.follow_rules(world);
        &self.history
    }

    fn open(&mut self, world: &World) -> Result<(), SaveError> {
        let take = |file: SaveFile| {
            Held::take(&file, &self.history, world).map_err(|problem| file.error(problem))
        };
        self.held = Some(match &self.target {
            Target::File(file) => take(file.clone())?,
            Target::Autosave(saves) => {
                let mut number = 1;
                loop {
                    match take(saves.autosave(&self.history, number)) {
                        Err(error) if is_taken(&error.problem) => number += 1,
                        outcome => break outcome?,
                    }
                }
            }
        });
        Ok(())
    }
}

/// Whether another name might do. A folder that cannot be read would refuse them all.
fn is_taken(problem: &Problem) -> bool {
    match problem {
        Problem::Unreadable(cause) => !matches!(**cause, Problem::Read(_)),
        other => matches!(other, Problem::InUse | Problem::OtherCampaign | Problem::OtherPlay),
    }
}

impl Held {
    fn take(file: &SaveFile, history: &History, world: &World) -> Result<Self, Problem> {
        let _lock = file.lock()?;
        let (seal, written) = (write_whole(file, history, world)?, history.entries.len());
        Ok(Self { file: file.clone(), seal, written, settled: written, _lock })
    }

    fn append(&mut self, history: &History, world: &World) -> Result<(), Problem> {
        let entries = &history.entries[self.written..];
        if entries.is_empty() {
            return Ok(());
        }
        let sequel = saved::sequel(self.seal, entries, world)?;
        let addition = Addition {
            old_header: &self.seal.header(),
            at: self.seal.end(),
            bytes: &sequel.bytes,
            new_header: &sequel.seal.header(),
        };
        self.file.storage.append(self.file.path(), &addition).map_err(Problem::writing)?;
        (self.seal, self.written) = (sequel.seal, history.entries.len());
        Ok(())
    }
}

fn write_whole(file: &SaveFile, history: &History, world: &World) -> Result<Seal, Problem> {
    let (bytes, seal) = saved::whole(history, world, None)?;
    let is_continued = |old: &Saved| {
        let old = old.log().map_err(|problem| Problem::Unreadable(Box::new(problem)))?;
        if old.opening != history.opening {
            return Err(Problem::OtherCampaign);
        }
        history.entries.starts_with(&old.entries).then_some(()).ok_or(Problem::OtherPlay)
    };
    file.replace(&bytes, is_continued).map(|()| seal)
}
