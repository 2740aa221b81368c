//! The title screen.

use bevy::prelude::*;

use super::{help, mods, new_game, quit_button, saves, settings};
use crate::rules::Rules;
use crate::ui::kit::*;
use crate::ui::{Screen, screen};

const MARGIN: f32 = 36.0;
const PLATE_WIDTH: f32 = 440.0;
/// What the plate and its margin take from the left of the map.
pub const WIDTH: f32 = MARGIN + PLATE_WIDTH;

pub fn draw(world: &World) -> El {
    let name = column()
        .gap(2.0)
        .centred()
        .rigid()
        .child(text(Face::Display, "Headwaters").one_line())
        .child(text(Face::Italic, "The land does not exist until someone sees it.").faded());
    let compass = picture("art/signs/compass.svg", 56.0, 56.0);
    let ornament = row().gap(12.0).rigid().children([rule().grow(), compass, rule().grow()]);
    let imprint = aside(imprint(world.resource())).centred().rigid();
    let plate = plate(PLATE_WIDTH).pad(30.0, 26.0).gap(10.0);
    let plate = plate.children([name, ornament, scroll(menu(world)), imprint]);
    row().cover().pad(MARGIN, GUTTER).child(plate.hidden(screen::has_sheet(world)))
}

fn menu(world: &World) -> El {
    let latest = saves::latest(world).map(|about| way_in("Continue", &about, saves::resume_latest));
    let guided = new_game::guided(world.resource()).map(|_| {
        way_in("Guided expedition", "Learn the game by playing it", new_game::begin_guided)
    });
    let new = way_in("New campaign", "One to six explorers race for the source", new_game::open);
    let atlas = way_in("Atlas", "Watch a map roll itself, and take it away", |world| {
        screen::go(world, Screen::Atlas);
    });
    // A newcomer is shown the guided expedition first.
    let games = if saves::any(world) { [Some(new), guided] } else { [guided, Some(new)] };
    let ways = latest.into_iter().chain(games.into_iter().flatten()).chain([atlas]);
    let ways = ways.enumerate().map(|(place, way)| way.when(place == 0, El::primary));

    let load = button("Load", saves::open_to_load).enabled(saves::any(world));
    let lesser = [
        load,
        button("Mods", mods::open),
        button("Settings", settings::open),
        help::help_button(world),
    ];
    let lesser = lesser.into_iter().chain(quit_button()).map(|it| it.pad(6.0, 5.0).flexible());
    column().gap(6.0).children(ways).child(row().gap(6.0).children(lesser))
}

fn way_in(name: &str, about: &str, enter: fn(&mut World)) -> El {
    pressable(enter).key(name).centred().child(strong(name)).child(small(about).centred())
}

fn imprint(rules: &Rules) -> String {
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    match rules.files.mods() {
        [] => version.to_owned(),
        [only] => format!("{version}, with {}", only.manifest().name),
        several => format!("{version}, with {} mods", several.len()),
    }
}
