//! Every symbol packed into one texture, for the window.

use bevy::math::{Rect, UVec2, Vec2};
use resvg::tiny_skia::Transform;

use super::picture::blank;
use super::{Art, Picture};

/// Clear pixels round each symbol, so that the smaller mip levels do not mix neighbours.
const GUTTER: u32 = 4;
/// WebGL2 guarantees only half this, but nearly every device takes it.
const WIDEST: u32 = 4096;

pub struct Sheet {
    pub picture: Picture,
    /// Texture coordinates from 0 to 1, by [`SymbolId`](super::SymbolId).
    pub frames: Vec<Rect>,
}

impl Art {
    /// Drawn coarser than asked where a mod's symbols would not otherwise fit.
    pub fn sheet(&self, pixels_per_unit: f32) -> Sheet {
        let symbols = &self.symbols.all;
        let sides: Vec<u32> =
            symbols.iter().map(|symbol| (symbol.size * pixels_per_unit).ceil() as u32).collect();
        let widths = (8..=WIDEST.ilog2()).map(|power| 1 << power);
        let Some((size, corners)) = widths.filter_map(|width| shelve(&sides, width)).next() else {
            return self.sheet(pixels_per_unit * 0.7);
        };
        let mut pixmap = blank(size.x, size.y);
        let frames = symbols.iter().zip(sides).zip(corners).map(|((symbol, side), corner)| {
            let raster = symbol.raster(side);
            let (x, y, paint) = (corner.x as i32, corner.y as i32, Default::default());
            pixmap.draw_pixmap(x, y, raster.as_ref(), &paint, Transform::identity(), None);
            let min = corner.as_vec2() / size.as_vec2();
            Rect { min, max: min + Vec2::splat(side as f32) / size.as_vec2() }
        });
        Sheet { frames: frames.collect(), picture: pixmap.into() }
    }
}

/// Lays squares in rows, largest first. Gives the sheet's size and each corner, if they fit.
fn shelve(sides: &[u32], width: u32) -> Option<(UVec2, Vec<UVec2>)> {
    let mut order: Vec<usize> = (0..sides.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sides[index]));
    let mut corners = vec![UVec2::ZERO; sides.len()];
    let (mut next, mut bottom) = (UVec2::ZERO, 1);
    for index in order {
        let side = sides[index] + 2 * GUTTER;
        if next.x + side > width {
            next = UVec2::new(0, bottom);
        }
        corners[index] = next + GUTTER;
        next.x += side;
        bottom = bottom.max(next.y + side);
    }
    (bottom <= width).then(|| (UVec2::new(width, bottom.next_power_of_two()), corners))
}
