//! The grain of the paper. It slides with the map, and keeps its size on screen.

use bevy::prelude::*;

use super::quill::{Canvas, Figure, Quill};
use super::space::{self, Depth};
use super::{Studio, Viewport};

/// The logical pixels across one repeat of the grain.
const PERIOD: f32 = 560.0;

#[derive(Default)]
pub struct Grain {
    figure: Figure,
    /// The middle of the window, on the map and in repeats of the grain.
    centre: Vec2,
    slid: Vec2,
}

pub fn spread(
    (viewport, studio): (Res<Viewport>, Res<Studio>),
    mut canvas: Canvas,
    mut grain: Local<Grain>,
) {
    if !viewport.is_changed() && !studio.is_changed() {
        return;
    }
    let Some(ink) = &studio.textures.grain else { return canvas.erase(&mut grain.figure) };
    let (area, repeats_a_unit) = (viewport.area(), viewport.scale() / PERIOD);
    let moved = space::flipped(area.center() - grain.centre) * repeats_a_unit;
    // Every other repeat is mirrored, so the pattern comes round after two.
    (grain.centre, grain.slid) = (area.center(), (grain.slid + moved) % 2.0);
    let frame = Rect::from_center_size(grain.slid, area.size() * repeats_a_unit);
    let mut quill = Quill::default();
    quill.picture(Rect::from_corners(space::to_art(area.min), space::to_art(area.max)), frame);
    canvas.draw(&mut grain.figure, quill, ink, Depth::Grain.z());
}
