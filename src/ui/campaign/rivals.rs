//! Computer explorers take their turns a slice of a frame at a time.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{orders, session};
use crate::bots;
use crate::campaign::{Command, Outlook};
use crate::ui::notices;

/// No further order is begun in a frame once rivals have had this much of it.
const SLICE: Duration = Duration::from_millis(3);

pub fn play(world: &mut World) {
    let started = Instant::now();
    let mut has_played = false;
    while let Some(command) = next_order(world) {
        if let Err(refusal) = orders::play(world, command) {
            return notices::complain(world, format!("A rival cannot go on. {refusal}"));
        }
        has_played = true;
        if started.elapsed() > SLICE && is_a_rivals_turn(world) {
            return;
        }
    }
    if has_played {
        session::autosave(world);
    }
}

pub fn is_a_rivals_turn(world: &World) -> bool {
    Outlook::active(world).is_some_and(|rival| !rival.society.is_person(rival.explorer.seat))
}

fn next_order(world: &World) -> Option<Command> {
    Outlook::active(world).filter(|_| is_a_rivals_turn(world)).map(|rival| bots::choose(&rival))
}
