//! The map in the window.
//!
//! The view draws whichever chart is [`Shown`], and only the part in sight: near to as patches of
//! washes and ink, and from far off as sheets with one pixel a hex. It decides nothing. Screens
//! tell it what to show through resources, components and [`Look`], and hear back through
//! [`Hovered`] and [`HexClicked`].

mod backdrop;
mod camera;
mod detail;
mod ground;
mod inking;
mod landmarks;
mod lettering;
mod minimap;
mod motion;
mod overlay;
mod paper;
mod party;
mod patch;
mod patches;
mod pinned;
mod pointer;
mod quill;
mod sheets;
mod shown;
mod space;
mod studio;
mod texture;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

pub use camera::{Insets, Look, Steering, Viewport};
pub use minimap::Minimap;
pub use motion::{FRAMES_TO_SETTLE, Motion};
pub use overlay::{Flourish, Outlines, Route, Selected};
pub use party::Party;
pub use pinned::Pinned;
pub use pointer::{HexClicked, Hovered, MapHandled};
pub use shown::{Shown, Tint};
pub use studio::{Studio, colour};
pub use texture::image_of;

use crate::art::Palette;
use crate::rules::Rules;

#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub struct MapSettings {
    pub reduced_motion: bool,
    pub palette: Palette,
}

/// Runs after `Update`, so that whatever a screen changes is drawn in the same frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawMap;

/// Spawns the camera and draws the map, with the art of the [`Rules`] resource.
pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, quill::plugin, sheets::plugin, pointer::plugin))
        .add_plugins((minimap::plugin, overlay::plugin))
        .init_resource::<MapSettings>()
        .init_resource::<Shown>()
        .init_resource::<shown::Survey>()
        .init_resource::<backdrop::Backdrop>()
        .init_resource::<Motion>()
        .init_resource::<Viewport>()
        .init_resource::<camera::Goal>()
        .init_resource::<Steering>()
        .init_resource::<Insets>()
        .init_resource::<patches::Patches>()
        .init_resource::<landmarks::Landmarks>()
        .init_resource::<lettering::Names>()
        .add_message::<Look>()
        .add_systems(Startup, camera::spawn)
        .add_systems(
            DrawMap,
            (
                motion::begin,
                studio::furnish.run_if(resource_exists::<Rules>),
                shown::survey,
                (camera::aim, camera::glide, pointer::hover, pinned::place).chain(),
                (
                    (backdrop::read, backdrop::draw, paper::spread).chain(),
                    party::walk,
                    (patches::choose, patches::read, patches::draw).chain(),
                    (sheets::choose, sheets::read, sheets::draw).chain(),
                    (landmarks::read, landmarks::draw_markers, lettering::draw).chain(),
                    (overlay::draw, minimap::paint, minimap::frame).chain(),
                )
                    .chain()
                    .run_if(resource_exists::<Studio>),
                motion::end,
            )
                .chain(),
        )
        .edit_schedule(DrawMap, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Update, DrawMap);
}
