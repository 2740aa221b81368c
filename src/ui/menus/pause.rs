//! The menu over a game.

use bevy::prelude::*;

use super::{help, quit_button, saves, settings};
use crate::campaign::Society;
use crate::save::Saves;
use crate::ui::kit::*;
use crate::ui::{Screen, screen};

pub fn open(world: &mut World) {
    screen::open(world, draw);
}

fn draw(world: &World) -> El {
    let society = world.get_resource::<Society>();
    let keeping = [button("Save", saves::open_to_save), button("Load", saves::open_to_load)];
    let buttons = column()
        .gap(6.0)
        .child(button("Resume", screen::close).primary().hotkey(KeyCode::Escape))
        .when(society.is_some() && world.contains_resource::<Saves>(), |it| it.children(keeping))
        .child(button("Settings", settings::open))
        .child(help::help_button(world))
        .child(button("Title screen", |world| screen::go(world, Screen::Title)))
        .children(quit_button());
    let seed = society.map(|society| match society.seed() {
        Some(seed) => format!("Seed: {seed}"),
        None => "The seed is told at the end.".to_owned(),
    });
    let plate = plate(320.0).child(title("Menu").centred()).child(rule()).child(buttons);
    modal(plate.children(seed.map(|seed| aside(seed).centred()))).key("pause")
}
