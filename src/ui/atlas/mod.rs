//! The atlas: watch a map being rolled, steer it, and take it to the table.

mod draft;
mod export;
mod files;
mod focus;
mod keepsake;
mod lens;
mod panels;
mod playback;
mod playhead;
mod table;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::kit::*;
use super::settings::Settings;
use super::{Screen, screen};
use crate::terrain::{self, Seed};
use crate::view::{Look, Outlines, Route, Selected, Shown};
use draft::Draft;
pub use draft::{Beginning, Recipe};
pub use files::read;
use playback::Playback;

/// What the atlas next opens with. Without one it has its last map, or rolls a random seed.
#[derive(Resource)]
pub struct Opening(pub Beginning);

pub(super) fn plugin(app: &mut App) {
    screen::add(app, Screen::Atlas, panels::draw);
    let think =
        (table::follow_rules, files::open_dropped, focus::click, playback::let_go, playback::run);
    let think = (think.chain(), panels::make_room, focus::mark);
    app.init_resource::<Playback>()
        .init_resource::<lens::Lens>()
        .add_plugins(panels::plugin)
        .add_systems(OnEnter(Screen::Atlas), enter)
        .add_systems(OnExit(Screen::Atlas), (keepsake::keep, leave).chain())
        .add_systems(
            Last,
            (keepsake::keep.after(ExitSystems))
                .run_if(on_message::<AppExit>)
                .run_if(in_state(Screen::Atlas)),
        )
        .add_systems(
            Update,
            // After whatever reloads the rules, so that no map is drawn under another's.
            (think.chain().after(Beat::Think).before(Beat::Present))
                .run_if(in_state(Screen::Atlas)),
        );
}

/// A map that was left is still there on coming back.
fn enter(world: &mut World) {
    if world.contains_resource::<Draft>() && !world.contains_resource::<Opening>() {
        table::retell(world, Draft::resume);
        return playback::see_all(world);
    }
    let random = || Opening(Beginning::Rolled(Recipe::endless(Seed::random())));
    let Opening(beginning) = world.remove_resource().unwrap_or_else(random);
    let is_new = matches!(beginning, Beginning::Rolled(_));
    let draft = Draft::new(world, beginning);
    world.insert_resource(draft.expect("an endless map always begins, and a file was checked"));
    table::lay_out(world);
    world.write_message(Look::Everything);
    if is_new && !world.resource::<Settings>().reduced_motion {
        playback::play(world);
    }
}

fn leave(world: &mut World) {
    playback::rest(world);
    terrain::clear(world);
    world.insert_resource(world.resource::<Draft>().game_rules().clone());
    world.resource_mut::<Shown>().hide();
    world.insert_resource(Selected::default());
    world.insert_resource(Route::default());
    world.insert_resource(Outlines::default());
}
