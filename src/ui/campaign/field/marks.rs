//! Slips pinned to the map: the cost of the route planned, and the way at each settled fork.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;
use hexx::Hex;

use crate::campaign::{Command, Fork, Outlook, Route};
use crate::rules::content::{Mode, Role};
use crate::ui::campaign::aim::{Aim, Target};
use crate::ui::campaign::terms;
use crate::ui::kit::theme::BAD;
use crate::ui::kit::*;
use crate::view::Pinned;

const SLIP_WIDTH: f32 = 250.0;
/// From the middle of the hex to the slip.
const CLEARANCE: f32 = 34.0;

pub fn marks(world: &World, outlook: &Outlook) -> El {
    let target = world.resource::<Aim>().target.as_ref();
    El::default()
        .cover()
        .key("marks")
        .children(outlook.knowledge.forks.iter().map(signpost))
        .children(target.map(|target| preview(outlook, target)))
}

fn pinned(name: &str, hex: Hex) -> El {
    let pin = El::default().key(format!("{name} {hex:?}")).with(move || Pinned(hex));
    pin.style(|node| node.position_type = PositionType::Absolute)
}

fn signpost(fork: &Fork) -> El {
    let turn = Rot2::radians(fork.main_branch as u8 as f32 * FRAC_PI_3);
    pinned("fork", fork.hex)
        .child(icon("branch", 72.0).transformed(UiTransform::from_rotation(turn)))
}

/// On the far side of the hex from the party, so that it hides none of the route.
fn preview(outlook: &Outlook, Target { hex, route }: &Target) -> El {
    let content = match route {
        Ok(route) => march(outlook, *hex, route),
        Err(refusal) => small(refusal),
    };
    let offset = *hex - outlook.at();
    let is_northward = 2 * offset.y + offset.x <= 0;
    let place = row().width(SLIP_WIDTH).centred().style(|node| {
        (node.position_type, node.left) = (PositionType::Absolute, px(-SLIP_WIDTH / 2.0));
        *(if is_northward { &mut node.bottom } else { &mut node.top }) = px(CLEARANCE);
    });
    pinned("route", *hex).child(place.child(note(content).pad(8.0, 3.0)))
}

fn march(outlook: &Outlook, to: Hex, route: &Route) -> El {
    let stakes = outlook.stakes(&Command::March { to });
    let any = |holds: fn(&crate::campaign::Leg) -> bool| route.legs.iter().any(holds);
    let about = if any(|leg| leg.blind) { "About " } else { "" };
    let by_canoe = if any(|leg| leg.mode == Mode::Canoe) { " by canoe" } else { "" };
    let time = text(Face::SmallStrong, format!("{about}{}{by_canoe}", route.days));
    let desertion = outlook.chance_of_desertion();
    let warnings = [
        (route.food > outlook.party().count(Role::Food)).then(|| "The food runs out".to_owned()),
        (route.health == 0).then(|| "The party's health runs out".to_owned()),
        any(|leg| leg.thirsty).then(|| "No water".to_owned()),
        (desertion.0 > 0).then(|| format!("Desertion {desertion} a step")),
    ];
    let toll = outlook.expedition.health - route.health;
    let health = (toll > 0).then(|| small(format!("Health −{toll}")));
    let costs = [time, small(format!("Food −{}", route.food))].into_iter().chain(health);
    column()
        .child(terms::phrases(costs).centred())
        .child(terms::phrases(stakes.odds.iter().map(terms::odds)).centred().faded())
        .children(warnings.into_iter().flatten().map(|words| small(words).ink(BAD).centred()))
}
