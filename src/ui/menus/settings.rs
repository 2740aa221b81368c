//! The sheet of settings.

use bevy::prelude::*;

use super::keys;
use crate::art::Palette;
use crate::ui::kit::*;
use crate::ui::screen;
use crate::ui::settings::Settings;

pub fn open(world: &mut World) {
    world.insert_resource(keys::Rebinding::default());
    screen::open(world, draw);
}

fn draw(world: &World) -> El {
    let settings = world.resource::<Settings>();
    let scales = Settings::SCALES.map(|scale| (scale, format!("{scale}%")));
    let palettes = [(Palette::Natural, "Natural"), (Palette::ColourBlind, "Colour-blind")];
    let display = column().gap(12.0).width(290.0).children([
        heading("Display"),
        setting(
            "Interface scale",
            "The size of panels and their type.",
            choice(scales, &settings.scale, set(|settings| &mut settings.scale)),
        ),
        setting(
            "Full screen",
            "With no border or title bar.",
            toggle(settings.full_screen, set(|settings| &mut settings.full_screen)),
        ),
        setting(
            "Reduced motion",
            "Nothing glides, walks or tumbles.",
            toggle(settings.reduced_motion, set(|settings| &mut settings.reduced_motion)),
        ),
        setting(
            "Map colours",
            "Colour-blind puts no red beside green.",
            choice(palettes, &settings.palette, set(|settings| &mut settings.palette)),
        ),
    ]);
    let columns = El::default().gap(24.0).child(display).child(keys::draw(world).grow());
    screen::sheet("Settings", 900.0, scroll(columns))
}

fn setting(name: &str, about: &str, control: El) -> El {
    column().gap(4.0).child(column().child(strong(name)).child(aside(about))).child(control)
}

fn set<T>(setting: fn(&mut Settings) -> &mut T) -> impl Fn(&mut World, T) + Clone {
    move |world, value| *setting(&mut world.resource_mut::<Settings>()) = value
}
