//! The player's mods, and changes of rules while the game runs.

mod watch;

use std::path::PathBuf;

use bevy::prelude::*;

use super::kit::redraw;
use super::notices::Trouble;
use super::settings::Settings;
use super::{Screen, notices, screen};
use crate::rules::{Fault, Faults, Package, Rules};
use crate::save;
use crate::terrain::Map;

pub(super) use watch::FilesChanged;

/// What a new game is played with. A campaign from a save brings rules of its own.
#[derive(Resource)]
pub(super) struct ChosenMods {
    /// In the order that they apply, broken or not.
    pub folders: Vec<PathBuf>,
    /// Why they cannot all be in force.
    pub faults: Faults,
    last_good: Rules,
}

pub(super) fn plugin(app: &mut App) {
    let rules = app.world().resource::<Rules>().clone();
    let folders = rules.files.mods().iter().filter_map(|package| package.folder.clone()).collect();
    app.insert_resource(ChosenMods { folders, faults: default(), last_good: rules })
        .add_systems(OnEnter(Screen::Title), put_back)
        .add_observer(|_: On<FilesChanged>, mut commands: Commands| commands.queue(read_again));
    if !save::IN_BROWSER {
        app.add_plugins(watch::plugin);
    }
}

/// Where the player keeps mods.
pub(super) fn mods_folder() -> Option<PathBuf> {
    save::data_folder().filter(|_| !save::IN_BROWSER).map(|folder| folder.join("mods"))
}

pub(super) fn are_chosen_mods_in_force(world: &World) -> bool {
    world.resource::<Rules>().files.mods() == world.resource::<ChosenMods>().last_good.files.mods()
}

/// Switches to these mods, less any that are broken.
pub(super) fn choose(world: &mut World, folders: Vec<PathBuf>) {
    let (last_good, faults) = match Rules::load(&folders) {
        Ok(rules) => (rules, Faults::default()),
        Err(faults) => (without_the_broken(&folders), faults),
    };
    world.insert_resource(last_good.clone());
    world.insert_resource(ChosenMods { folders, faults, last_good });
    show_faults(world);
}

fn without_the_broken(folders: &[PathBuf]) -> Rules {
    let (mut sound, mut rules) = (Vec::new(), Rules::base());
    for folder in folders {
        sound.push(folder.clone());
        match Rules::load(&sound) {
            Ok(more) => rules = more,
            Err(_) => _ = sound.pop(),
        }
    }
    rules
}

/// The remembered mods apply from the title screen on, unless the command line named others.
fn put_back(world: &mut World) {
    let (chosen, remembered) = (world.resource::<ChosenMods>(), &world.resource::<Settings>().mods);
    if chosen.folders.is_empty() && !remembered.is_empty() {
        return choose(world, remembered.clone());
    }
    world.insert_resource(chosen.last_good.clone());
    show_faults(world);
}

fn read_again(world: &mut World) {
    let chosen = world.resource::<ChosenMods>();
    let loaded = Rules::load(&chosen.folders);
    let is_same = loaded.as_ref().is_ok_and(|rules| rules.files == chosen.last_good.files);
    if !is_same || !chosen.faults.is_empty() {
        take_up(world, loaded);
    }
}

/// Applies a mod over the chosen ones, or shows why not and keeps the last good rules. Says which.
pub fn try_mod(world: &mut World, package: Package) -> bool {
    let files = world.resource::<ChosenMods>().last_good.files.clone();
    let loaded = Rules::from_files(files.updated(&[package]));
    let is_sound = loaded.is_ok();
    take_up(world, loaded);
    is_sound
}

fn take_up(world: &mut World, loaded: Result<Rules, Faults>) {
    let mods_of = |rules: &Rules| rules.files.mods().iter().map(|it| it.name.clone()).collect();
    let [in_play, chosen]: [Vec<String>; 2] =
        [world.resource(), &world.resource::<ChosenMods>().last_good].map(mods_of);
    let is_of_other_mods = in_play != chosen;

    let mut chosen = world.resource_mut::<ChosenMods>();
    chosen.faults = loaded.as_ref().err().cloned().unwrap_or_default();
    let Ok(rules) = loaded else { return show_faults(world) };
    chosen.last_good = rules.clone();
    show_faults(world);
    match screen::current(world) {
        Screen::Campaign if is_of_other_mods => {
            notices::tell(
                world,
                "A mod has changed. This campaign was saved with other mods, and keeps them.",
            );
        }
        Screen::Campaign => match Map::of(world).reloaded(world.resource(), rules.files.clone()) {
            Ok(rules) => put_in_force(world, rules),
            Err(faults) => notices::stand(
                world,
                Trouble::Mods,
                complaint(&faults, "The campaign keeps its rules."),
            ),
        },
        _ => put_in_force(world, rules),
    }
}

fn put_in_force(world: &mut World, rules: Rules) {
    let words = match rules.warnings.iter().next() {
        None => "The new rules are in force.".to_owned(),
        // It lies over the map, so the remedy is left to `check`.
        Some(first) => {
            format!(
                "The new rules are in force, with {}: {}.",
                rules.warnings.tally(),
                first.message
            )
        }
    };
    world.insert_resource(rules);
    notices::tell(world, words);
    redraw(world);
}

fn show_faults(world: &mut World) {
    let faults = &world.resource::<ChosenMods>().faults;
    notices::stand(
        world,
        Trouble::Mods,
        complaint(faults, "The last good rules are still in force."),
    );
}

fn complaint(faults: &Faults, outcome: &str) -> Option<String> {
    let first = faults.errors().next()?;
    Some(format!("The mods have {}. {outcome}\n{}", faults.tally(), in_brief(first)))
}

/// The fault, with only as much of its file's path as it takes to find it.
pub(super) fn in_brief(fault: &Fault) -> String {
    const PARTS: usize = 3;
    let mut separators = fault.file.rmatch_indices(['/', '\\']);
    let start = separators.nth(PARTS - 1).map_or(0, |(at, _)| at + 1);
    Fault { file: fault.file[start..].to_owned(), ..fault.clone() }.summary()
}
