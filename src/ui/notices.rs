//! Short messages that show for a while near the top of the window.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::kit::theme::{BAD, INK, PAPER};
use super::kit::*;

const MOST: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(3);
const TIME_A_LETTER: Duration = Duration::from_millis(45);

#[derive(Resource, Default)]
pub(super) struct Notices {
    passing: Vec<Notice>,
    /// Each stays until its cause is gone.
    standing: BTreeMap<Trouble, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Saving,
    Mods,
}

struct Notice {
    words: String,
    ground: Color,
    until: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Beat::Think));
}

pub fn tell(world: &mut World, words: impl ToString) {
    post(world, words.to_string(), INK);
}

/// Says why something could not be done.
pub fn complain(world: &mut World, words: impl ToString) {
    post(world, capitalised(&words.to_string()), BAD);
}

/// Puts up a complaint that stays, or with `None` takes it down.
pub fn stand(world: &mut World, trouble: Trouble, words: Option<String>) {
    let standing = &mut world.resource_mut::<Notices>().into_inner().standing;
    standing.remove(&trouble);
    standing.extend(words.map(|words| (trouble, words)));
    redraw(world);
}

fn post(world: &mut World, words: String, ground: Color) {
    let time = LEAST_TIME + TIME_A_LETTER * words.len() as u32;
    let until = world.resource::<Time<Real>>().elapsed() + time;
    let passing = &mut world.resource_mut::<Notices>().into_inner().passing;
    passing.retain(|notice| notice.words != words);
    passing.push(Notice { words, ground, until });
    passing.drain(..passing.len().saturating_sub(MOST));
    redraw(world);
}

/// The window sleeps until there is input, or a notice to take down.
fn expire(
    (mut notices, time): (ResMut<Notices>, Res<Time<Real>>),
    (mut stale, mut winit): (ResMut<Stale>, ResMut<WinitSettings>),
) {
    stale.0 |= notices.passing.extract_if(.., |notice| notice.until <= time.elapsed()).count() > 0;
    let seconds = if notices.passing.is_empty() { 60 } else { 1 };
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(seconds));
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

pub(super) fn draw(world: &World) -> El {
    let notices = world.resource::<Notices>();
    let passing = notices.passing.iter().map(|notice| (&notice.words, notice.ground));
    let slips = passing.map(|(words, ground)| {
        let slip = column().fill(ground).ink(PAPER).round(3.0).pad(14.0, 7.0).child(body(words));
        slip.style(|node| node.max_width = px(620))
    });
    let stack = column().cover().key("notices").gap(6.0).pad(GUTTER, 150.0);
    stack.align(AlignItems::Center).children(slips)
}

/// They may stay for long, so they take room of their own and cover nothing.
pub(super) fn draw_standing(world: &World) -> El {
    let strip = |words| {
        column().fill(BAD).ink(PAPER).pad(GUTTER, 5.0).solid().child(small(words).centred())
    };
    column()
        .key("standing")
        .rigid()
        .gap(1.0)
        .children(world.resource::<Notices>().standing.values().map(strip))
}
