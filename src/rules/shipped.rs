//! The mods that come with the game. They are in the program, so a name is enough to use one.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::Package;

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");

/// Each stands wherever a mod's folder can.
pub fn shipped_mods() -> Vec<PathBuf> {
    MODS.dirs().map(|folder| folder.path().to_owned()).collect()
}

impl Package {
    /// The shipped mod of this name.
    pub fn shipped(name: &Path) -> Option<Self> {
        let folder = MODS.dirs().find(|folder| folder.path() == name)?;
        Some(Self {
            folder: Some(name.to_owned()),
            ..Self::embedded(&name.to_string_lossy(), folder)
        })
    }
}
