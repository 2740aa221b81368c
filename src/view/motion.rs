//! The clock that the map moves by. Frames are asked for only while something moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::MapSettings;

/// The first frame after a rest follows a long gap, which no animation should leap across.
const LONGEST_STEP: f32 = 0.1;
/// The renderer shows a change a few frames after it is made.
pub const FRAMES_TO_SETTLE: u8 = 3;

#[derive(Resource, Default)]
pub struct Motion {
    step: f32,
    reduced: bool,
    skipping: bool,
    hasty: bool,
    playing: bool,
    frames_wanted: u8,
}

impl Motion {
    /// Whether a party is walking or hexes are inking in or fading.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether the map has been drawn in full, and nothing on it is moving. Benchmarks wait for it.
    pub fn is_at_rest(&self) -> bool {
        self.frames_wanted == 0
    }

    /// Ends every animation now.
    pub fn skip(&mut self) {
        self.skipping = true;
    }

    /// The hexes that are new in this frame appear at once.
    pub fn skip_inking(&mut self) {
        self.hasty = true;
    }

    pub(super) fn inks_in(&self) -> bool {
        !self.is_off() && !self.hasty
    }

    pub(super) fn is_off(&self) -> bool {
        self.reduced || self.skipping
    }

    /// Seconds since the last frame.
    pub(super) fn step(&self) -> f32 {
        self.step
    }

    /// Where frames are slow anyway, as under a software renderer, each should get more done.
    pub(super) fn spare_time(&self) -> Duration {
        Duration::from_secs_f32(self.step / 3.0)
    }

    /// Seconds by which an animation that is under way advances in this frame.
    pub(super) fn play(&mut self) -> f32 {
        self.playing = true;
        self.keep_awake();
        if self.is_off() { f32::INFINITY } else { self.step }
    }

    pub(super) fn keep_awake(&mut self) {
        self.frames_wanted = FRAMES_TO_SETTLE;
    }
}

pub(super) fn begin(mut motion: ResMut<Motion>, time: Res<Time<Real>>, settings: Res<MapSettings>) {
    motion.step = time.delta_secs().min(LONGEST_STEP);
    motion.reduced = settings.reduced_motion;
    motion.playing = false;
}

pub(super) fn end(mut motion: ResMut<Motion>, mut redraws: MessageWriter<RequestRedraw>) {
    (motion.skipping, motion.hasty) = (false, false);
    if motion.frames_wanted > 0 {
        motion.frames_wanted -= 1;
        redraws.write(RequestRedraw);
    }
}
