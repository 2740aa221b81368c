//! How many pixels a picture may have.

use bevy::math::U64Vec2;

use crate::export::ExportError;
use crate::export::options::HEX_SIZES;

#[derive(Clone, Copy)]
pub struct Limit {
    pixels: u64,
    side: u64,
    words: &'static str,
}

impl Limit {
    pub const IMAGE: Self = Self { pixels: 250_000_000, side: u64::MAX, words: "250 megapixels" };
    pub const ANIMATION: Self = Self {
        pixels: 4_000_000,
        side: 10_000,
        words: "4 megapixels, and 10,000 a side, for a GIF",
    };

    /// `size` gives the picture's pixels for a hex size.
    pub fn check(self, hex_size: u32, size: impl Fn(u32) -> U64Vec2) -> Result<(), ExportError> {
        let fits = |&hex_size: &u32| {
            let size = size(hex_size);
            size.x.saturating_mul(size.y) <= self.pixels && size.max_element() <= self.side
        };
        if fits(&hex_size) {
            return Ok(());
        }
        let U64Vec2 { x: width, y: height } = size(hex_size);
        let fitting = HEX_SIZES.rev().find(fits);
        Err(ExportError::TooManyPixels { width, height, limit: self.words, fitting })
    }
}
