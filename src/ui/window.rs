//! Opens the window.

use std::panic::{self, AssertUnwindSafe};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{WindowResizeConstraints, WindowResolution};
use thiserror::Error;

use super::{
    atlas, bindings, campaign, export, kit, memory, menus, notices, reload, screen, settings,
    settings_file, transcript,
};
use crate::rules::Rules;
use crate::save::Saves;
use crate::terrain::Discards;
use crate::view;

/// The window that the screens are laid out for. They are scaled to any other.
pub(super) const DESIGN_SIZE: UVec2 = UVec2::new(1280, 720);

#[derive(Debug, Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on. Without one, `headwaters generate` still makes \
         maps, and `headwaters play --headless` plays over JSON lines"
    )]
    NoDisplay,
    #[error("the window stopped: {0}. `headwaters generate` makes maps with no window or graphics")]
    Graphics(String),
}

/// The whole game, on no screen yet: call [`screen::go`] on its world, and then [`run`] it.
pub fn app(rules: Rules) -> Result<App, WindowError> {
    let window = Window {
        title: "Headwaters".to_owned(),
        name: Some("headwaters".to_owned()),
        resolution: WindowResolution::from(DESIGN_SIZE),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 450.0,
            ..default()
        },
        fit_canvas_to_parent: true,
        ..default()
    };
    memory::give_back_large_blocks();
    let engine = DefaultPlugins
        .set(RenderPlugin { render_creation: memory::thrifty_graphics().into(), ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    let mut app = App::new();
    quietly(|| _ = app.add_plugins(engine))?;
    app.insert_resource(rules)
        .init_resource::<Discards>()
        .add_systems(Last, Discards::sweep)
        .add_plugins((view::plugin, kit::plugin(screen::draw), screen::plugin))
        .add_plugins((settings::plugin, bindings::plugin, notices::plugin))
        .add_plugins((settings_file::plugin, reload::plugin, menus::plugin))
        .add_plugins((atlas::plugin, export::plugin, campaign::plugin, transcript::plugin));
    if let Some(saves) = Saves::standard() {
        app.insert_resource(saves);
    }
    Ok(app)
}

pub fn run(mut app: App) -> Result<(), WindowError> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => Err(WindowError::Graphics(format!("error {code}"))),
    }
}

/// Bevy panics where it finds no display or no graphics driver, and has no other way to say so.
fn quietly(start: impl FnOnce()) -> Result<(), WindowError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(hook);
    outcome.map_err(|cause| match cause.downcast::<String>() {
        Ok(cause) if cause.contains("event loop") => WindowError::NoDisplay,
        Ok(cause) => WindowError::Graphics(*cause),
        Err(_) => WindowError::Graphics("the graphics driver could not be started".to_owned()),
    })
}
