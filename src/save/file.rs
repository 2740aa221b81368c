//! One save, and the one before it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::ecs::world::World;

use super::saved::{Label, Saved};
use super::{Loaded, Lock, Problem, Replayed, SaveError, Storage, replay, storage};

#[derive(Clone)]
pub struct SaveFile {
    pub(super) storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl SaveFile {
    pub fn new(storage: Arc<dyn Storage>, path: impl Into<PathBuf>) -> Self {
        Self { storage, path: path.into() }
    }

    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self::new(storage(), path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where the save that this one replaced is kept.
    pub fn previous(&self) -> Self {
        Self::new(self.storage.clone(), self.path.with_added_extension("previous"))
    }

    /// Puts the campaign and its rules into `world`, in place of any that it holds. That one may be
    /// gone after an error too. Writes nothing.
    pub fn load(&self, world: &mut World) -> Result<Loaded, SaveError> {
        self.examine(|saved| saved.load(world))
    }

    /// Plays every command from the start. It is an error if they do not reach the saved state.
    pub fn replay(&self) -> Result<Replayed, SaveError> {
        self.examine(replay::verify)
    }

    pub(super) fn label(&self) -> Result<Label, SaveError> {
        self.examine(|saved| Ok(saved.label))
    }

    fn examine<T>(&self, look: impl FnOnce(Saved) -> Result<T, Problem>) -> Result<T, SaveError> {
        let outcome = self.read().and_then(|bytes| look(Saved::parse(&bytes)?));
        outcome.map_err(|problem| {
            let previous = self.previous();
            let sound = previous.read().is_ok_and(|bytes| Saved::parse(&bytes).is_ok());
            SaveError { previous: sound.then_some(previous.path), ..self.error(problem) }
        })
    }

    fn read(&self) -> Result<Vec<u8>, Problem> {
        self.storage.read(&self.path).map_err(Problem::reading)
    }

    pub(super) fn lock(&self) -> Result<Lock, Problem> {
        self.storage.lock(&self.path).map_err(Problem::writing)
    }

    /// Writes a whole save, under its lock. One that is there must be sound and `may_go`, and is
    /// kept as the previous.
    pub(super) fn replace(
        &self,
        bytes: &[u8],
        may_go: impl FnOnce(&Saved) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let unreadable = |problem| Problem::Unreadable(Box::new(problem));
        match self.read() {
            Err(Problem::Missing) => {}
            // As `mktemp` leaves it: there is nothing to lose.
            Ok(old) if old.is_empty() => {}
            Ok(old) if old == bytes => return Ok(()),
            old => {
                let old = old.map_err(unreadable)?;
                may_go(&Saved::parse(&old).map_err(unreadable)?)?;
                self.storage.replace(&self.previous().path, &old).map_err(Problem::writing)?;
            }
        }
        self.storage.replace(&self.path, bytes).map_err(Problem::writing)
    }

    pub(super) fn error(&self, problem: Problem) -> SaveError {
        SaveError { path: self.path.clone(), problem, previous: None }
    }
}
