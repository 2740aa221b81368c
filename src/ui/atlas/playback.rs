//! Playing, pausing, stepping and winding.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::draft::{Draft, Growth};
use super::playhead::{self, Playhead};
use super::table;
use crate::rules::Rules;
use crate::terrain::{FillOrder, Map};
use crate::ui::kit::redraw;
use crate::ui::{notices, screen};
use crate::view::{Look, MapHandled, Motion, Selected, Viewport};

/// Hexes a second.
pub const SPEEDS: [u32; 11] = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/// Up to this speed each hex's dice are shown.
const READABLE_SPEED: u32 = 3;
/// From this speed hexes appear at once: there would be too many to ink in.
const HASTY_SPEED: u32 = 1000;
/// Below this scale of the viewport there is no room for the numbers round a hex.
pub const READABLE_SCALE: f32 = 28.0;
/// A slow frame is not made up for with a yet slower one.
const LONGEST_STEP: f32 = 0.5;
const SECONDS_BETWEEN_REDRAWS: f32 = 0.15;

#[derive(Resource)]
pub struct Playback {
    pub growth: Growth,
    /// An index into [`SPEEDS`].
    pub gear: usize,
    playing: bool,
    /// Whether the newest hex was asked for by itself.
    stepped: bool,
    /// Whether the camera keeps up with the growth, as it does until the map is handled.
    following: bool,
    hexes_owed: f32,
    seconds_undrawn: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            growth: Growth::Fill(FillOrder::Random),
            gear: 3,
            playing: false,
            stepped: false,
            following: true,
            hexes_owed: 0.0,
            seconds_undrawn: 0.0,
        }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    /// Whether hexes come slowly enough to follow the method.
    pub fn is_stepping(&self) -> bool {
        if self.playing { self.speed() <= READABLE_SPEED } else { self.stepped }
    }
}

pub fn play(world: &mut World) {
    world.resource_mut::<Draft>().checkpoint();
    world.resource_mut::<Selected>().0 = None;
    let mut playback = world.resource_mut::<Playback>();
    (playback.playing, playback.following, playback.hexes_owed) = (true, true, 1.0);
}

pub fn pause(world: &mut World) {
    let mut playback = world.resource_mut::<Playback>();
    (playback.stepped, playback.playing) = (playback.is_stepping(), false);
}

/// Pauses, and stops showing the method.
pub fn rest(world: &mut World) {
    let mut playback = world.resource_mut::<Playback>();
    (playback.stepped, playback.playing) = (false, false);
}

pub fn step_forward(world: &mut World) {
    if !playhead::is_wound_back(world) {
        world.resource_mut::<Draft>().checkpoint();
    }
    advance(world, 1);
    show_step(world);
}

pub fn step_back(world: &mut World) {
    wind(world, world.resource::<Playhead>().shown() - 1);
    show_step(world);
}

pub fn wind(world: &mut World, to: usize) {
    pause(world);
    move_head(world, to);
    world.resource_mut::<Motion>().skip();
}

pub fn see_all(world: &mut World) {
    world.resource_mut::<Playback>().following = true;
    world.write_message(Look::Everything);
}

fn show_step(world: &mut World) {
    let mut playback = world.resource_mut::<Playback>();
    (playback.playing, playback.stepped) = (false, true);
    world.resource_mut::<Selected>().0 = None;
    look_at_newest(world);
}

fn look_at_newest(world: &mut World) {
    let is_near = world.resource::<Viewport>().apparent_scale() >= READABLE_SCALE;
    let hex = playhead::newest(world);
    world.write_message(if is_near { Look::Keep(hex) } else { Look::CloseAt(hex) });
}

pub fn move_head(world: &mut World, to: usize) {
    world.resource_scope(|world, mut head: Mut<Playhead>| {
        head.wind(Map::of(world), world.resource::<Rules>(), to);
    });
    table::refresh(world);
}

/// Shows again what was wound back, and then grows the map.
fn advance(world: &mut World, count: usize) {
    let wanted = world.resource::<Playhead>().shown() + count;
    let missing = wanted.saturating_sub(Map::of(world).filled().len());
    if missing == 0 {
        return move_head(world, wanted);
    }
    let growth = world.resource::<Playback>().growth;
    let before = Map::of(world).filled().len();
    if !world.resource_scope(|world, mut draft: Mut<Draft>| draft.grow(world, growth, missing)) {
        rest(world);
        notices::tell(world, "There is no blank land left.");
    }
    // An expedition sees several hexes at a step.
    let extra = (Map::of(world).filled().len() - before).saturating_sub(missing);
    world.resource_mut::<Playback>().hexes_owed -= extra as f32;
    move_head(world, usize::MAX);
}

pub fn let_go(mut handled: MessageReader<MapHandled>, mut playback: ResMut<Playback>) {
    playback.following &= handled.read().count() == 0;
}

pub fn run(world: &mut World) {
    let seconds = world.resource::<Time<Real>>().delta_secs().min(LONGEST_STEP);
    let is_covered = screen::has_sheet(world);
    let mut playback = world.resource_mut::<Playback>();
    if !playback.playing || is_covered {
        return;
    }
    let speed = playback.speed();
    playback.hexes_owed += seconds * speed as f32;
    let due = playback.hexes_owed.floor().max(0.0);
    playback.hexes_owed -= due;
    playback.seconds_undrawn += seconds;
    let (following, stepping) = (playback.following, playback.is_stepping());
    if due > 0.0 {
        if playback.seconds_undrawn > SECONDS_BETWEEN_REDRAWS {
            playback.seconds_undrawn = 0.0;
            redraw(world);
        }
        advance(world, due as usize);
        match (following, stepping) {
            (true, true) => look_at_newest(world),
            (true, false) => _ = world.write_message(Look::Everything),
            (false, _) => {}
        }
    }
    if speed >= HASTY_SPEED {
        world.resource_mut::<Motion>().skip_inking();
    }
    world.write_message(RequestRedraw);
}
