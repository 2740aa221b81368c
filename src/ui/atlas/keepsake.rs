//! Keeps the last map that was edited by hand, so that closing the window loses no work.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

use super::draft::Draft;
use crate::export::json::{self, Rolls};
use crate::save;
use crate::ui::notices;

pub fn path() -> Option<PathBuf> {
    Some(save::data_folder().filter(|_| !save::IN_BROWSER)?.join("last-atlas.json"))
}

pub fn keep(world: &mut World) {
    if let Some(path) = path().filter(|_| world.resource::<Draft>().story().has_edits()) {
        let write = || {
            let mut bytes = Vec::new();
            json::write(world, Rolls::Omitted, &mut bytes)?;
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            save::hand_over(&path, &bytes)
        };
        if let io::Result::Err(error) = write() {
            notices::complain(
                world,
                format!("your edits could not be kept in {}: {error}", path.display()),
            );
        }
    }
}
