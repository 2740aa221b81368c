//! Paths, and the painting of them into pixels.

use bevy::math::Vec2;
use resvg::tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::Rgba;

/// `None` where there is nothing to draw.
pub fn polygons(outlines: impl IntoIterator<Item: IntoIterator<Item = Vec2>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for outline in outlines {
        trace(&mut path, outline);
        path.close();
    }
    path.finish()
}

pub fn lines(lines: impl IntoIterator<Item: IntoIterator<Item = Vec2>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    lines.into_iter().for_each(|line| trace(&mut path, line));
    path.finish()
}

fn trace(path: &mut PathBuilder, points: impl IntoIterator<Item = Vec2>) {
    for (index, Vec2 { x, y }) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
}

pub fn fill(pixmap: &mut Pixmap, path: &Path, colour: Rgba, transform: Transform) {
    pixmap.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
}

pub fn stroke(pixmap: &mut Pixmap, path: &Path, colour: Rgba, width: f32, transform: Transform) {
    let stroke =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    pixmap.stroke_path(path, &paint(colour), &stroke, transform, None);
}

fn paint(Rgba([red, green, blue, alpha]): Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
