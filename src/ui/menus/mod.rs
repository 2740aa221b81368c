//! All that is around a game: the title screen, new games, saves, settings, help and mods.

mod backdrop;
mod help;
mod keys;
mod mods;
mod new_game;
mod pause;
mod roster;
mod saves;
mod settings;
mod title;

use bevy::prelude::*;

use super::kit::*;
use super::{Screen, screen};
use crate::save;

pub use help::open as help;
pub use mods::open as mods;
pub use pause::open as pause;

pub(super) fn plugin(app: &mut App) {
    screen::add(app, Screen::Title, title::draw);
    app.add_plugins((backdrop::plugin, help::plugin, mods::plugin, saves::plugin))
        .init_resource::<keys::Rebinding>();
}

fn quit_button() -> Option<El> {
    (!save::IN_BROWSER).then(|| button("Quit", |world| _ = world.write_message(AppExit::Success)))
}
