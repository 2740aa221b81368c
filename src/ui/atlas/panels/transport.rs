//! The bar that plays, steps and winds the map's growth.

use bevy::prelude::*;

use super::{TRANSPORT_HEIGHT, scrubber};
use crate::terrain::Map;
use crate::ui::atlas::draft::Edit;
use crate::ui::atlas::playback::{self, Playback, SPEEDS};
use crate::ui::atlas::playhead::{self, Playhead};
use crate::ui::atlas::table;
use crate::ui::kit::*;

pub fn bar(world: &World) -> El {
    let (shown, all) = (world.resource::<Playhead>().shown(), Map::of(world).filled().len());
    let count = match (shown, all) {
        (1, 1) => "1 hex".to_owned(),
        _ if shown == all => format!("{} hexes", grouped(all)),
        _ => format!("{} of {}", grouped(shown), grouped(all)),
    };
    let count = row().width(160.0).justify(JustifyContent::End).child(body(count).one_line());
    let time = row().gap(12.0).child(scrubber::track(world).grow()).child(count);
    let controls = (row().gap(4.0).children(buttons(world)))
        .children(playhead::is_wound_back(world).then(|| erase_later(shown)))
        .child(spacer())
        .child(small_button("Whole map", playback::see_all))
        .child(El::default().width(8.0))
        .child(speed(world.resource()));
    panel().height(TRANSPORT_HEIGHT).justify(JustifyContent::Center).child(time).child(controls)
}

fn buttons(world: &World) -> [El; 5] {
    let can_go_back = world.resource::<Playhead>().shown() > playhead::fewest(Map::of(world));
    let play = match world.resource::<Playback>().is_playing() {
        true => button("Pause", playback::pause),
        false => button("Play", playback::play),
    };
    let first = small_button("First", |world| playback::wind(world, 1)).enabled(can_go_back);
    let last = small_button("Last", |world| playback::wind(world, usize::MAX));
    [
        first.hotkey(KeyCode::Home).hint("Wind back to the beginning. Home"),
        (small_button("Back", playback::step_back).enabled(can_go_back))
            .hotkey(KeyCode::Comma)
            .hint("Wind back one hex. Comma"),
        play.emphasis(Emphasis::Primary).width(84.0).hotkey(KeyCode::Space).hint("Space"),
        (small_button("Step", playback::step_forward).hotkey(KeyCode::Period))
            .hint("Roll one hex, and see how. Full stop"),
        (last.enabled(playhead::is_wound_back(world)).hotkey(KeyCode::End))
            .hint("Wind on to the newest hex. End"),
    ]
}

fn erase_later(shown: usize) -> El {
    small_button("Erase the rest", move |world| _ = table::edit(world, Edit::Keep(shown))).hint(
        "Erases the hexes that are wound back. They will be rolled anew, but keep their water.",
    )
}

fn speed(playback: &Playback) -> El {
    let shift = |world: &mut World, by: i32| {
        let mut playback = world.resource_mut::<Playback>();
        playback.gear = playback.gear.saturating_add_signed(by as isize).min(SPEEDS.len() - 1);
    };
    let words = small(format!("{} a second", grouped(playback.speed() as usize)));
    (stepper(words.width(124.0).hint("Hexes a second. [ and ]"), shift))
        .on_key(KeyCode::BracketLeft, move |world| shift(world, -1))
        .on_key(KeyCode::BracketRight, move |world| shift(world, 1))
}

fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
