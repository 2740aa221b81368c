//! Starting, saving and leaving a campaign.

use bevy::prelude::*;

use super::aim::Aim;
use super::desk::Desk;
use super::ending::Replay;
use super::papers::Page;
use super::playback::Playback;
use super::scene::Scene;
use crate::campaign::{self, Setup, SetupError};
use crate::rules::Rules;
use crate::save::{History, Loaded, Recorder, SaveError, SaveFile, Saves};
use crate::ui::kit::redraw;
use crate::ui::{Screen, notices, screen};
use crate::view::Studio;

/// Starts a campaign under the [`Rules`] resource. After an error the screen is as it was.
pub fn begin(world: &mut World, setup: Setup) -> Result<(), SetupError> {
    let rules = world.resource::<Rules>().clone();
    campaign::start(&mut World::new(), &rules, setup.clone())?;
    screen::go(world, Screen::Blank);
    campaign::start(world, &rules, setup.clone())?;
    open(world, History::new(setup, &rules));
    Ok(())
}

/// Continues a save, under its own rules. After an error the screen is as it was.
pub fn resume(world: &mut World, file: &SaveFile) -> Result<(), SaveError> {
    file.load(&mut World::new())?;
    screen::go(world, Screen::Blank);
    let Loaded { history, notice } =
        file.load(world).inspect_err(|_| screen::go(world, Screen::Title))?;
    open(world, history);
    if let Some(notice) = notice {
        notices::complain(world, notice);
    }
    Ok(())
}

/// Needs the [`Saves`] resource.
pub fn save_as(world: &mut World, name: &str) -> Result<(), SaveError> {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        world.resource::<Saves>().save_as(name, &mut recorder, world).map(drop)
    })
}

fn open(world: &mut World, history: History) {
    match world.get_resource::<Saves>().cloned() {
        Some(saves) => world.insert_resource(Recorder::to_autosave(saves, history)),
        None => notices::complain(world, "There is no data folder, so this game is not saved."),
    }
    world.insert_resource(Desk::new(world));
    world.insert_resource(Aim::default());
    world.insert_resource(Playback::default());
    world.insert_resource(Scene::default());
    world.insert_resource(Replay::default());
    world.insert_resource(Page::default());
    screen::go(world, Screen::Campaign);
}

/// Marks that the last autosave failed, and that the player has been told.
#[derive(Resource)]
struct Unsaved;

pub(super) fn autosave(world: &mut World) {
    match world.try_resource_scope(|world, mut recorder: Mut<Recorder>| recorder.flush(world)) {
        Some(Err(error)) => {
            world.insert_resource(Unsaved);
            notices::stand(
                world,
                notices::Trouble::Saving,
                Some(format!("The game is not being saved. {error}")),
            );
        }
        _ => take_down_warning(world),
    }
}

fn take_down_warning(world: &mut World) {
    if world.remove_resource::<Unsaved>().is_some() {
        notices::stand(world, notices::Trouble::Saving, None);
    }
}

pub(super) fn close(world: &mut World) {
    let Some(mut recorder) = world.remove_resource::<Recorder>() else { return };
    // A campaign in which nobody has given an order leaves no autosave.
    let has_play = recorder.file().is_some() || world.contains_resource::<Unsaved>();
    take_down_warning(world);
    if has_play && let Err(error) = recorder.close(world) {
        notices::complain(world, format!("The game was not saved. {error}"));
    }
}

/// A mod may be edited while the campaign is open.
pub(super) fn follow_rules(world: &mut World) {
    if world.is_resource_changed::<Rules>() || world.is_resource_changed::<Studio>() {
        redraw(world);
    }
}
