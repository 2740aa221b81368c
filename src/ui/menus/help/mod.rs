//! The help. Its figures and lists come from the rules in force, so it holds under any mod.

mod field;
mod legend;
mod page;
mod society;
mod tables;

use bevy::prelude::*;

use crate::ui::bindings::{self, Verb};
use crate::ui::kit::*;
use crate::ui::screen;
use page::Page;

type Chapter = (&'static str, fn(&World) -> Page);

const LEGEND: &str = "Reading the map";
const CHAPTERS: [Chapter; 12] = [
    ("The game", society::game),
    ("Fame", society::fame),
    ("Travel", field::travel),
    ("Food and water", field::food),
    ("Health and loss", field::health),
    ("Peoples", society::peoples),
    ("Goods", tables::goods),
    ("Professions", tables::professions),
    (LEGEND, legend::chapter),
    ("Terrain", tables::terrain),
    ("The dice", tables::dice),
    ("Controls", tables::controls),
];

/// The chapter that was last open.
#[derive(Resource, Default)]
struct Bookmark(usize);

pub fn plugin(app: &mut App) {
    let shows_legend = |world: &World| {
        screen::is_open(world, draw) && CHAPTERS[world.resource::<Bookmark>().0].0 == LEGEND
    };
    app.init_resource::<Bookmark>()
        .add_systems(Update, legend::paint.run_if(shows_legend).in_set(Beat::Think));
}

pub fn open(world: &mut World) {
    screen::open(world, draw);
}

pub fn help_button(world: &World) -> El {
    button("Help", open).hotkey(bindings::key(world, Verb::Help))
}

fn draw(world: &World) -> El {
    let &Bookmark(open_at) = world.resource();
    let contents = CHAPTERS.iter().enumerate().map(|(index, &(name, _))| {
        let tab = pressable(move |world| world.resource_mut::<Bookmark>().0 = index);
        tab.emphasis(Emphasis::Quiet)
            .chosen(index == open_at)
            .when(index == open_at, El::first_focus)
            .child(body(name))
    });
    let contents = column().gap(2.0).width(160.0).children(contents);
    let (name, write) = CHAPTERS[open_at];
    let page = column().key(name).grow().child(scroll(write(world).into()));
    let spread = El::default().gap(20.0).child(contents).child(page);
    screen::sheet(
        "Help",
        980.0,
        spread.style(|node| (node.height, node.min_height) = (px(560), px(0))),
    )
}
