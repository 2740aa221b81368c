//! The grain of the paper, over whatever is in sight.

use bevy::prelude::*;

use super::quill::{Canvas, Figure, Quill};
use super::space::{self, Depth};
use super::{Studio, Viewport};

/// The art's units after which the grain repeats.
const PERIOD: f32 = 600.0;

pub fn spread(
    (viewport, studio): (Res<Viewport>, Res<Studio>),
    mut canvas: Canvas,
    mut figure: Local<Figure>,
    mut covered: Local<Rect>,
) {
    let area = viewport.area();
    if covered.union(area) == *covered && !studio.is_changed() {
        return;
    }
    *covered = area.inflate(area.width());
    let Some(grain) = &studio.textures.grain else { return canvas.erase(&mut figure) };
    let area = Rect::from_corners(space::to_art(covered.min), space::to_art(covered.max));
    let mut quill = Quill::default();
    quill.picture(area, Rect { min: area.min / PERIOD, max: area.max / PERIOD });
    canvas.draw(&mut figure, quill, grain, Depth::Grain.z());
}
