//! The names and markers in and around the window.

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::party::Walk;
use super::patches::Patches;
use super::quill::{Canvas, Figure, Quill};
use super::shown::{self, Survey};
use super::space::{self, Depth};
use super::{Motion, Party, Studio, Viewport};
use crate::terrain::{Label, Marker};

/// The least time between two readings of a chart that keeps changing.
const REST_SECONDS: f32 = 0.4;
/// A chart that is slow to read rests this many times as long as that took.
const REST_PER_WORK: f32 = 20.0;
/// The longest that news waits for a party to arrive.
const PATIENCE_SECONDS: f32 = 2.0;
/// Markers grow no smaller than they are at this scale of the viewport.
const LEAST_MARKER_SCALE: f32 = 28.0;

#[derive(Resource, Default)]
pub struct Landmarks {
    /// All that the chart has, each name with the area of its hexes.
    labels: Vec<(Rect, Label)>,
    markers: Vec<Marker>,
    stale: bool,
    seconds_unread: f32,
    seconds_to_read: f32,
    /// Where the lists below were gathered from. Empty while the camera is too far off for any.
    around: Rect,
    pub near_labels: Vec<Label>,
    pub near_markers: Vec<Marker>,
    /// Whether those lists changed in this frame.
    pub changed: bool,
}

impl Landmarks {
    fn gather(&mut self, around: Rect) {
        let labels = self.labels.iter().filter(|(area, _)| space::overlap(*area, around));
        let labels: Vec<_> = labels.map(|(_, label)| label.clone()).collect();
        let is_near =
            |marker: &Marker| around.contains(space::centre(marker.hex)) && !around.is_empty();
        let markers: Vec<_> = self.markers.iter().copied().filter(is_near).collect();
        self.changed |= labels != self.near_labels || markers != self.near_markers;
        (self.near_labels, self.near_markers, self.around) = (labels, markers, around);
    }
}

pub fn read(world: &mut World, walkers: &mut QueryState<(&Party, &Walk)>) {
    let walking = walkers.iter(world).any(|(party, walk)| !walk.has_arrived(party));
    let near = world.resource::<Patches>().cover_the_window();
    let area = world.resource::<Viewport>().area();
    let &Survey { refreshed, cut, .. } = world.resource();
    let motion = world.resource::<Motion>();
    let (step, at_once) = (motion.step(), cut || motion.is_off());

    let mut landmarks = std::mem::take(&mut *world.resource_mut::<Landmarks>());
    landmarks.changed = cut;
    landmarks.stale |= refreshed;
    if cut {
        (landmarks.labels, landmarks.markers) = default();
        landmarks.gather(Rect::default());
    }
    let mut reread = false;
    if landmarks.stale && near {
        world.resource_mut::<Motion>().keep_awake();
        landmarks.seconds_unread += step;
        let wait = if walking { PATIENCE_SECONDS } else { REST_SECONDS };
        let wait = if at_once { 0.1 } else { wait }.max(landmarks.seconds_to_read * REST_PER_WORK);
        reread = landmarks.around.is_empty() || landmarks.seconds_unread > wait;
    }
    if reread {
        let (chart, began) = (shown::chart(world), Instant::now());
        let labels = chart.iter().flat_map(|chart| chart.labels());
        let placed = |label: Label| Some((space::bounds(label.hexes.iter().copied())?, label));
        landmarks.labels = labels.filter_map(placed).collect();
        landmarks.markers = chart.iter().flat_map(|chart| chart.markers()).collect();
        (landmarks.stale, landmarks.seconds_unread) = (false, 0.0);
        landmarks.seconds_to_read = began.elapsed().as_secs_f32();
    }
    let around = landmarks.around;
    if !near && !around.is_empty() {
        landmarks.gather(Rect::default());
    } else if near
        && (reread || around.union(area) != around || around.width() > area.width() * 4.0)
    {
        landmarks.gather(area.inflate(area.height() / 2.0));
    }
    *world.resource_mut::<Landmarks>() = landmarks;
}

pub fn draw_markers(
    (landmarks, studio, viewport): (Res<Landmarks>, Res<Studio>, Res<Viewport>),
    mut canvas: Canvas,
    mut figure: Local<Figure>,
    mut drawn_growth: Local<f32>,
) {
    let growth = (LEAST_MARKER_SCALE / viewport.apparent_scale()).clamp(1.0, 3.0);
    if std::mem::replace(&mut *drawn_growth, growth) == growth && !landmarks.changed {
        return;
    }
    let mut quill = Quill::default();
    for &marker in &landmarks.near_markers {
        quill.stamp(&studio.art.marker_at(marker, growth), &studio.textures.frames, 1.0);
    }
    canvas.draw(&mut figure, quill, &studio.textures.symbols, Depth::Markers.z());
}
