//! What the map shows at each stage, and where the camera looks.

use bevy::prelude::*;
use hexx::Hex;

use super::desk::{self, Stage};
use super::layout::{DOCK_WIDTH, SIDE_WIDTH};
use crate::campaign::{self, Outlook, Phase, Seat};

use crate::ui::kit::GUTTER;
use crate::ui::screen;
use crate::view::{Insets, Look, Outlines, Party, Route, Selected, Shown};

#[derive(Resource, Default)]
pub struct Scene {
    shot: Option<Shot>,
    /// The interface's scale when the camera was last aimed.
    scale: f32,
    flag: Option<Entity>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shot {
    Hidden,
    Own(Seat, Phase),
}

pub fn arrange(world: &mut World) {
    let (stage, outlook) = (desk::stage(world), desk::outlook(world));
    let &Scene { shot: before, scale, .. } = world.resource();
    let seat = outlook.explorer.seat;
    let shot = match (&stage, before) {
        (Stage::Curtain, _) => Shot::Hidden,
        (Stage::Over, _) => Shot::Own(seat, Phase::Finished),
        // The camera stays with a lost party until its story has been told.
        (Stage::Moment(_), Some(own @ Shot::Own(..))) => own,
        _ => Shot::Own(seat, outlook.phase()),
    };
    let route = (!matches!(stage, Stage::Curtain | Stage::Over)).then(|| trail(&outlook, &stage));
    let (look, insets) = (look(&outlook, shot), insets(&outlook, shot));

    let is_same_chart = |old| matches!((old, shot), (Shot::Own(a, _), Shot::Own(b, _)) if a == b);
    if before != Some(shot) && !before.is_some_and(is_same_chart) {
        cut(world, shot);
    }
    let now = world.resource::<UiScale>().0;
    if before != Some(shot) || scale != now {
        screen::inset(world, insets);
        world.write_message(look);
    }
    let party = |route| Party { seat: seat.index(), route, followed: true, replayed: false };
    let flag = plant_flag(world, route.map(party));
    world.insert_resource(Scene { shot: Some(shot), scale: now, flag });
}

fn cut(world: &mut World, shot: Shot) {
    let mut shown = world.resource_mut::<Shown>();
    match shot {
        Shot::Hidden => shown.hide(),
        Shot::Own(seat, _) => {
            shown.show(move |world| Some(Box::new(Outlook::of(world, seat)?)));
        }
    }
}

fn look(outlook: &Outlook, shot: Shot) -> Look {
    match shot {
        Shot::Own(_, Phase::Field) => Look::CloseAt(outlook.at()),
        Shot::Own(_, Phase::Publish) => {
            let notes = outlook.knowledge.notes().iter().copied();
            Look::Frame(notes.chain([outlook.at()]).collect())
        }
        _ => Look::Everything,
    }
}

fn insets(outlook: &Outlook, shot: Shot) -> Insets {
    let side = SIDE_WIDTH + GUTTER;
    if matches!(shot, Shot::Own(_, Phase::Field)) {
        return Insets { left: side, right: side, top: 80.0, bottom: 110.0 };
    }
    let top = if outlook.lesson().is_some() { 200.0 } else { 40.0 };
    Insets { left: DOCK_WIDTH + 4.0 * GUTTER, right: 3.0 * GUTTER, top, bottom: 0.0 }
}

fn trail(outlook: &Outlook, stage: &Stage) -> Vec<Hex> {
    let trail = &outlook.expedition.trail;
    match (stage, outlook.explorer.journeys.last()) {
        _ if trail.last() == Some(&outlook.at()) => trail.clone(),
        (Stage::Moment(_), Some(journey)) => journey.trail.clone(),
        _ => vec![outlook.at()],
    }
}

fn plant_flag(world: &mut World, party: Option<Party>) -> Option<Entity> {
    let flag = world.resource::<Scene>().flag;
    let standing = flag.and_then(|flag| world.get_mut::<Party>(flag));
    match (standing, party) {
        (Some(mut standing), Some(party)) if standing.seat == party.seat => {
            standing.set_if_neq(party);
            flag
        }
        (_, party) => {
            flag.map(|flag| world.despawn(flag));
            party.map(|party| world.spawn(party).id())
        }
    }
}

pub fn take_down_flags(world: &mut World) {
    let flags: Vec<_> = world.query_filtered::<Entity, With<Party>>().iter(world).collect();
    for flag in flags {
        world.despawn(flag);
    }
}

pub fn clear(world: &mut World) {
    take_down_flags(world);
    world.resource_mut::<Shown>().hide();
    world.insert_resource(Route::default());
    world.insert_resource(Selected::default());
    world.insert_resource(Outlines::default());
    world.insert_resource(Insets::default());
    campaign::clear(world);
}
