//! Slips pinned to the map: the cost of the route planned, and the way at each settled fork.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;
use hexx::Hex;

use crate::campaign::{Command, Fork, Leg, Outlook, Route};
use crate::rules::content::{Mode, Role};
use crate::ui::campaign::aim::{Aim, Target};
use crate::ui::campaign::terms;
use crate::ui::kit::theme::BAD;
use crate::ui::kit::*;
use crate::view::Pinned;

/// The room round the middle of a hex that its slip keeps clear.
const CLEARANCE: f32 = 60.0;

pub fn signposts(outlook: &Outlook) -> El {
    El::default().cover().key("signposts").children(outlook.knowledge.forks.iter().map(signpost))
}

/// A hex whose dice are laid out has none, which would hide its source.
pub fn route_slip(world: &World, outlook: &Outlook) -> Option<El> {
    let aim = world.resource::<Aim>();
    let target = aim.target.as_ref().filter(|target| Some(target.hex) != aim.studied)?;
    Some(preview(outlook, target))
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
        Err(refusal) => small(refusal).one_line(),
    };
    let offset = *hex - outlook.at();
    let is_northward = 2 * offset.y + offset.x <= 0;
    let slip = floating(note(content).pad(8.0, 3.0), is_northward);
    pinned("route", *hex).width(CLEARANCE).height(CLEARANCE).child(slip)
}

fn march(outlook: &Outlook, to: Hex, route: &Route) -> El {
    let stakes = outlook.stakes(&Command::March { to });
    let any = |holds: fn(&Leg) -> bool| route.legs.iter().any(holds);
    let about = if any(|leg| leg.blind) { "About " } else { "" };
    let by_canoe = if any(|leg| leg.mode == Mode::Canoe) { " by canoe" } else { "" };
    let toll = outlook.expedition.health - route.health;
    let costs = [
        Some(text(Face::SmallStrong, format!("{about}{}{by_canoe}", route.days))),
        Some(small(format!("Food −{}", route.food))),
        (toll > 0).then(|| small(format!("Health −{toll}"))),
    ];
    let desertion = outlook.chance_of_desertion();
    let warnings = [
        (route.food > outlook.party().count(Role::Food)).then(|| "The food runs out".to_owned()),
        (route.health == 0).then(|| "Health runs out".to_owned()),
        any(|leg| leg.thirsty).then(|| "No water".to_owned()),
        (desertion.0 > 0).then(|| format!("Desertion {desertion} a step")),
    ];
    let line = |words: Vec<El>| row().gap(10.0).children(words.into_iter().map(El::one_line));
    column()
        .align(AlignItems::Center)
        .child(line(costs.into_iter().flatten().collect()))
        .child(line(stakes.odds.iter().map(terms::odds).collect()).faded())
        .child(line(warnings.into_iter().flatten().map(small).collect()).ink(BAD))
}
