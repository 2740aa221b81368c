//! The final standings, beside a replay of everyone's routes.

use bevy::prelude::*;

use super::desk::{self, Stage};
use super::{layout, papers, playback, scene};
use crate::campaign::{Outlook, Society};
use crate::ui::kit::*;
use crate::ui::{Screen, screen};
use crate::view::{Motion, Party};

/// Everyone's first expeditions are walked together, then their second, and so on.
#[derive(Resource, Default)]
pub struct Replay {
    next_round: usize,
}

pub fn replay_next_round(world: &mut World) {
    if desk::stage(world) != Stage::Over || world.resource::<Motion>().is_playing() {
        return;
    }
    let round = world.resource::<Replay>().next_round;
    let party = |seat| {
        let route = Outlook::of(world, seat)?.explorer.journeys.get(round)?.trail.clone();
        Some(Party { seat: seat.index(), route, followed: false, replayed: true })
    };
    let parties: Vec<_> = world.resource::<Society>().seats().filter_map(party).collect();
    if !parties.is_empty() {
        world.spawn_batch(parties);
        world.resource_mut::<Replay>().next_round += 1;
        redraw(world);
    }
}

fn replay_again(world: &mut World) {
    scene::take_down_flags(world);
    playback::skip(world);
    world.insert_resource(Replay::default());
}

pub fn dock(world: &World, outlook: &Outlook) -> El {
    let society = outlook.society;
    let best = society.members.iter().map(|member| member.fame()).max();
    let winners = society.members.iter().filter(|member| Some(member.fame()) == best);
    let verdict = match winners.map(|member| member.name.as_str()).collect::<Vec<_>>()[..] {
        [name] if society.members.len() == 1 => {
            format!("{name} has earned {} fame", best.unwrap_or_default())
        }
        [name] => format!("{name} wins"),
        [one, other] => format!("{one} and {other} share the honours"),
        ref names => format!("{} explorers share the honours", names.len()),
    };
    let seed = society.seed().map(|seed| format!("The seed was {seed}.")).unwrap_or_default();
    let verdict = row()
        .gap(12.0)
        .rigid()
        .child(icon("fame", 64.0))
        .child(title(verdict).ink(theme::ACCENT).grow());
    let buttons = footer()
        .child(button("Export the map", papers::open_export))
        .child(button("Replay the routes", replay_again))
        .child(button("Title screen", |world| screen::go(world, Screen::Title)).primary());
    layout::dock("Final standings", seed)
        .child(verdict)
        .child(scroll(papers::standings(world, outlook)))
        .child(spacer())
        .child(buttons)
}
