//! The sheet that writes a map to a file, from the atlas or from a campaign.

mod form;
mod press;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::kit::Beat;
use super::screen;
use super::settings::Settings;
use crate::export::{Format, Options};
pub use press::Job;

/// Copies what is to be exported out of the world, so that it can be written on another thread.
pub type Subject = Arc<dyn Fn(&World) -> Job + Send + Sync>;

/// What was last asked for. It is kept from one export to the next.
#[derive(Resource)]
pub struct Form {
    folder: String,
    /// Without its extension.
    name: String,
    format: Format,
    options: Options,
    hex_size: String,
    subject: Option<Subject>,
    /// What the map's own file holds that a new one would not.
    pub omission: Option<String>,
}

impl Default for Form {
    fn default() -> Self {
        let home = directories::UserDirs::new();
        let folder = home.as_ref().map(|it| it.document_dir().unwrap_or(it.home_dir()));
        Self {
            folder: folder
                .map(|it| it.join("Headwaters").display().to_string())
                .unwrap_or_default(),
            name: String::new(),
            format: Format::Png,
            options: Options::default(),
            hex_size: String::new(),
            subject: None,
            omission: None,
        }
    }
}

impl Form {
    pub fn folder(&self) -> &Path {
        Path::new(self.folder.trim())
    }

    pub fn set_folder(&mut self, folder: &Path) {
        self.folder = folder.display().to_string();
    }

    /// An extension that was typed with the name is not given twice.
    fn path(&self) -> PathBuf {
        let extension = format!(".{}", self.format.extension());
        let name = self.name.trim();
        self.folder().join(name.strip_suffix(&extension).unwrap_or(name).to_owned() + &extension)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .init_resource::<press::Press>()
        .add_systems(Update, press::watch.in_set(Beat::Think));
}

/// A name that any file system takes, from a seed or a mod's words.
pub fn plain_name(words: &str) -> String {
    words.replace(|letter: char| !letter.is_alphanumeric() && !" -_.".contains(letter), "-")
}

/// Opens the sheet, suggesting a file's name and format.
pub fn open(world: &mut World, name: &str, format: Format, subject: Subject) {
    let palette = world.resource::<Settings>().palette;
    let mut form = world.resource_mut::<Form>();
    form.name = name.to_owned();
    (form.format, form.subject, form.options.palette) = (format, Some(subject), palette);
    form.omission = None;
    world.resource_mut::<press::Press>().forget();
    screen::open(world, form::sheet);
}
