//! One hex that shows one thing, as pixels.

use bevy::math::{Rect, UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{Easel, specimen_marks};
use crate::art::{Art, HEX_HEIGHT, HEX_WIDTH, Subject, blank};

/// Gives a painter of subjects and their variants, each filling `size` pixels.
pub fn swatches(art: &Art, size: UVec2) -> impl Fn(Subject, u32) -> Pixmap {
    let area = Rect::from_center_size(Vec2::ZERO, Vec2::new(HEX_WIDTH, HEX_HEIGHT));
    let easel = Easel::new(art, size.as_vec2() / area.size());
    move |subject, variant| {
        // Washes overlap by a pixel, so that no paper shows between them.
        let marks = specimen_marks(&art.specimen(subject, variant), 2.0 / size.y as f32);
        let mut pixmap = blank(size.x, size.y);
        easel.paint(&marks, area.min.as_dvec2(), &mut pixmap);
        pixmap
    }
}
