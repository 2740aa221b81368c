//! The player's settings, and their effect on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use super::kit::{Beat, Stale};
use super::window::DESIGN_SIZE;
use crate::art::Palette;
use crate::view::MapSettings;

/// A window twice the size has an interface this much larger again, and the rest for the map.
const GROWTH: f32 = 0.75;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Percent.
    pub scale: u8,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub palette: Palette,
    /// The mods that are switched on, in the order that they apply.
    pub mods: Vec<PathBuf>,
    pub keys: Bindings,
}

impl Settings {
    pub const SCALES: [u8; 5] = [80, 90, 100, 110, 120];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 100,
            full_screen: false,
            reduced_motion: false,
            palette: Palette::default(),
            mods: Vec::new(),
            keys: Bindings::default(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_systems(Update, apply.in_set(Beat::Listen));
}

fn apply(
    (settings, mut window): (Res<Settings>, Single<&mut Window, With<PrimaryWindow>>),
    (mut ui_scale, mut map): (ResMut<UiScale>, ResMut<MapSettings>),
    mut stale: ResMut<Stale>,
) {
    let fit = (window.size() / DESIGN_SIZE.as_vec2()).min_element().max(0.25);
    let percent = settings.scale.clamp(Settings::SCALES[0], Settings::SCALES[4]);
    let scale = fit.min(1.0 + (fit - 1.0) * GROWTH) * f32::from(percent) / 100.0;
    // Every size of type has an atlas of its own, so a window being resized must not make many.
    let scale = (scale * 20.0 + 0.01).floor() / 20.0;
    if ui_scale.0 != scale {
        (ui_scale.0, stale.0) = (scale, true);
    }
    if settings.is_changed() {
        let Settings { reduced_motion, palette, full_screen, .. } = *settings;
        map.set_if_neq(MapSettings { reduced_motion, palette });
        let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if full_screen { full } else { WindowMode::Windowed };
    }
}
