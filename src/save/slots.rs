//! The player's folder of saves: autosaves and named slots.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use bevy::ecs::prelude::*;

use super::{
    History, Problem, Recorder, SaveError, SaveFile, Storage, Summary, data_folder, saved, storage,
};
use crate::tables::name_hash;

const EXTENSION: &str = "save";

#[derive(Resource, Clone)]
pub struct Saves {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

pub struct Listing {
    pub file: SaveFile,
    pub slot: Slot,
    /// The time since it was last written.
    pub age: Duration,
    /// Or why it will not load.
    pub summary: Result<Summary, SaveError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Autosave,
    Named(String),
    /// A file that cannot be read, by its name.
    Damaged(String),
    /// The save before a damaged one.
    Previous,
}

impl Listing {
    /// What Continue opens: the latest save whose campaign is not over. A damaged one is not passed
    /// over, so that the player hears of it.
    pub fn to_continue(listings: &[Self]) -> Option<&Self> {
        listings.iter().find(|listing| !listing.summary.as_ref().is_ok_and(|summary| summary.over))
    }
}

impl Saves {
    pub const LONGEST_NAME: usize = 80;

    pub fn new(storage: Arc<dyn Storage>, folder: impl Into<PathBuf>) -> Self {
        Self { storage, folder: folder.into() }
    }

    /// Those in the [`data_folder`], where the platform has one.
    pub fn standard() -> Option<Self> {
        Some(Self::new(storage(), data_folder()?.join("saves")))
    }

    /// The latest first, each damaged one followed by the save before it.
    pub fn list(&self) -> Result<Vec<Listing>, SaveError> {
        let unread = |error| self.file(self.folder.clone()).error(Problem::Read(error));
        let mut files = self.storage.list(&self.folder).map_err(unread)?;
        files.sort_by_key(|(path, written)| (Reverse(*written), path.clone()));
        let mut listings = Vec::new();
        for (path, written) in &files {
            if path.extension().is_none_or(|extension| extension != EXTENSION) {
                continue;
            }
            let listing = self.listing(path.clone(), *written);
            let previous = listing.summary.as_ref().err().and_then(|error| error.previous.clone());
            listings.push(listing);
            let previous = files.iter().find(|(path, _)| Some(path) == previous.as_ref());
            listings.extend(previous.map(|(path, written)| Listing {
                slot: Slot::Previous,
                ..self.listing(path.clone(), *written)
            }));
        }
        Ok(listings)
    }

    /// Whether [`Saves::save_as`] would replace a save.
    pub fn has_slot(&self, name: &str) -> bool {
        self.slot(&tidy(name)).label().is_ok()
    }

    /// Saves the recorder's campaign under any name. A save of that name is kept as the previous.
    pub fn save_as(
        &self,
        name: &str,
        recorder: &mut Recorder,
        world: &World,
    ) -> Result<SaveFile, SaveError> {
        let name = tidy(name);
        let file = self.slot(&name);
        let mut write = || {
            if !(1..=Self::LONGEST_NAME).contains(&name.chars().count()) {
                return Err(Problem::BadName);
            }
            let (bytes, _) = saved::whole(recorder.history(world), world, Some(&name))?;
            let _lock = file.lock()?;
            file.replace(&bytes, |_| Ok(()))
        };
        write().map_err(|problem| file.error(problem))?;
        Ok(file)
    }

    /// Removes a save that is not being played, and the one before it where both are sound.
    pub fn delete(&self, listing: &Listing) -> Result<(), SaveError> {
        let file = &listing.file;
        let remove = || {
            let _lock = file.lock()?;
            let previous = file.previous();
            // The save before a damaged one takes its place, or it would drop out of the list.
            match self.storage.read(previous.path()) {
                Ok(bytes) if listing.summary.as_ref().is_err_and(|it| it.previous.is_some()) => {
                    self.storage.replace(file.path(), &bytes)
                }
                _ => self.storage.remove(file.path()),
            }
            .and_then(|()| self.storage.remove(previous.path()))
            .map_err(Problem::writing)
        };
        remove().map_err(|problem| file.error(problem))
    }

    /// One of the names that an autosave of this campaign may have.
    pub(super) fn autosave(&self, history: &History, number: u32) -> SaveFile {
        // Hashed, since the seed may be a secret.
        let setup = &history.opening.setup;
        let campaign = name_hash(&format!("{} {}", setup.scenario, setup.seed)) as u32;
        self.file(self.folder.join(format!("auto-{campaign:08x}-{number}.{EXTENSION}")))
    }

    /// The file's name is safe on every platform, and differs where only the letter case does.
    fn slot(&self, name: &str) -> SaveFile {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).map(|word| format!("{word}-"));
        let hint = words.collect::<String>().to_lowercase();
        let file = format!("slot-{hint:.32}{:016x}.{EXTENSION}", name_hash(name));
        self.file(self.folder.join(file))
    }

    fn file(&self, path: PathBuf) -> SaveFile {
        SaveFile::new(self.storage.clone(), path)
    }

    fn listing(&self, path: PathBuf, written: SystemTime) -> Listing {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = self.file(path);
        let (slot, summary) = match file.label() {
            Ok(label) => (label.name.map_or(Slot::Autosave, Slot::Named), Ok(label.summary)),
            Err(error) => (Slot::Damaged(file_name), Err(error)),
        };
        let age = self.storage.now().duration_since(written).unwrap_or_default();
        Listing { file, slot, age, summary }
    }
}

/// A name on one line, with no stray spaces.
fn tidy(name: &str) -> String {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
