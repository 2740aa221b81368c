//! Opens map files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::draft::{Beginning, Draft, Story};
use super::{keepsake, playback, table};
use crate::export::Format;
use crate::export::json::{MapError, MapFile, Rolls, Stray};
use crate::rules::Rules;
use crate::terrain::Snapshot;
use crate::ui::export::Form;
use crate::ui::kit::*;
use crate::ui::{notices, screen};

/// The most entries of one folder that are listed.
const MOST_LISTED: usize = 200;

/// The file that a map was read from, which saving it goes back to.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub rolls: Rolls,
    pub stray: Option<Stray>,
}

/// Reads a map, and applies the mods of `rules` over its own.
pub fn read(path: &Path, rules: &Rules) -> Result<Beginning, MapError> {
    let (file, mut scratch) = (MapFile::read(path)?, World::new());
    let path = std::path::absolute(path).unwrap_or(path.to_owned());
    let source = Source { path, rolls: file.rolls(), stray: file.stray.clone() };
    file.open(&mut scratch, rules.files.mods())?;
    let (snapshot, rules) = (Arc::new(Snapshot::of(&scratch)), scratch.resource::<Rules>().clone());
    Ok(Beginning::Opened { snapshot, rules, source: Some(source) })
}

fn open(world: &mut World, path: &Path) {
    match read(path, world.resource::<Draft>().game_rules()) {
        Ok(beginning) => {
            screen::close(world);
            playback::rest(world);
            table::replace(world, Story::new(beginning));
        }
        Err(error) => notices::complain(world, error),
    }
}

pub fn open_dropped(world: &mut World, mut read: Local<MessageCursor<FileDragAndDrop>>) {
    let last = read.read(world.resource()).filter_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = last.last() {
        open(world, &path);
    }
}

pub fn browse(world: &mut World) {
    screen::open(world, |world| {
        let folder = world.resource::<Form>().folder();
        let typed = field(&folder.display().to_string(), |world, text| go_to(world, text.as_ref()));
        let above = folder.parent().map(Path::to_owned);
        let up = above.map(|above| small_button("Up", move |world| go_to(world, &above)));
        let place =
            row().gap(8.0).rigid().child(heading("Folder")).child(typed.grow()).children(up);
        let kept = keepsake::path().filter(|path| path.exists());
        let kept = kept
            .map(|path| small_button("The last map you edited", move |world| open(world, &path)));
        let hint = aside("You can also drop a map file on the window.").grow();
        let content = (column().gap(8.0).height(400.0).child(place))
            .child(scroll(listing(folder)).key(folder.display()))
            .child(footer().child(hint).children(kept));
        screen::sheet("Open a map", 620.0, content)
    });
}

fn go_to(world: &mut World, folder: &Path) {
    world.resource_mut::<Form>().set_folder(folder);
}

/// The map files in a folder, and then its folders.
fn listing(folder: &Path) -> El {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_map = |path: &Path| Format::of(path).is_ok_and(|format| format == Format::Json);
    let mut entries: Vec<(bool, String, PathBuf)> = paths
        .filter_map(|path| Some((path.is_dir(), path.file_name()?.to_str()?.to_owned(), path)))
        .filter(|(is_folder, name, path)| !name.starts_with('.') && (*is_folder || is_map(path)))
        .collect();
    entries.sort();
    let has_maps = entries.first().is_some_and(|(is_folder, ..)| !is_folder);
    let rows =
        entries.into_iter().take(MOST_LISTED).map(|(is_folder, name, path)| match is_folder {
            true => pressable(move |world| go_to(world, &path))
                .emphasis(Emphasis::Quiet)
                .child(body(name + "/")),
            false => pressable(move |world| open(world, &path)).child(body(name)),
        });
    column()
        .gap(3.0)
        .children((!has_maps).then(|| aside("There are no map files here.")))
        .children(rows)
}
