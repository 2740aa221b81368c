//! Paints marks into pixels. Each symbol is drawn once for a size, and then copied.

use std::sync::{Arc, PoisonError, RwLock};

use bevy::math::{DVec2, IVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use rustc_hash::FxHashMap;

use super::marks::{Mark, NUMBERS};
use crate::art::{Art, Rgba, Stamp, SymbolId, blank, pen};

/// A symbol, its side in half pixels, and how many half pixels it is off the lattice.
type Key = (SymbolId, u32, IVec2);

pub struct Easel<'a> {
    art: &'a Art,
    /// Pixels to a map unit.
    scale: Vec2,
    sprites: RwLock<FxHashMap<Key, Arc<Pixmap>>>,
}

impl<'a> Easel<'a> {
    pub fn new(art: &'a Art, scale: Vec2) -> Self {
        Self { art, scale, sprites: RwLock::default() }
    }

    /// `corner` is the point at the top left of `pixmap`.
    pub fn paint<'m>(
        &self,
        marks: impl IntoIterator<Item = &'m Mark>,
        corner: DVec2,
        pixmap: &mut Pixmap,
    ) {
        let (scale, shift) = (self.scale, (-corner * self.scale.as_dvec2()).as_vec2());
        let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, shift.x, shift.y);
        let colours = &self.art.colours;
        for mark in marks {
            match mark {
                Mark::Fill(path, colour) => pen::fill(pixmap, path, *colour, transform),
                Mark::Stroke(path, colour, width) => {
                    pen::stroke(pixmap, path, *colour, *width, transform);
                }
                Mark::Stamp(stamp) => self.stamp(stamp, stamp.at * scale + shift, pixmap),
                Mark::Text { outline, colour, halo, .. } => {
                    if let Some((halo, width)) = *halo {
                        pen::stroke(pixmap, outline, halo, width, transform);
                    }
                    pen::fill(pixmap, outline, *colour, transform);
                }
                Mark::Number(number, at) => {
                    let reach = Vec2::X * NUMBERS.size * (number.digits as f32 * 0.47 - 0.25);
                    if let Some(slip) = pen::lines([[*at - reach, *at + reach]]) {
                        let width = NUMBERS.size * 0.95;
                        pen::stroke(pixmap, &slip, colours.paper.faded(0.7), width, transform);
                    }
                    if let Some(digits) = NUMBERS.line(&number.to_string(), *at) {
                        pen::fill(pixmap, &digits, colours.ink, transform);
                    }
                }
            }
        }
    }

    fn stamp(&self, stamp: &Stamp, middle: Vec2, pixmap: &mut Pixmap) {
        /// Half a pixel matters only to symbols smaller than this.
        const SMALL: f32 = 48.0;
        let side = (stamp.size.y * self.scale.y * 2.0).round() / 2.0;
        let symbol = self.art.symbol(stamp.symbol);
        if stamp.turn != 0.0 {
            let corner = (middle - side * 0.75).floor();
            let mut sprite = blank((side * 1.5) as u32 + 2, (side * 1.5) as u32 + 2);
            let transform = Transform::from_translate(middle.x - corner.x, middle.y - corner.y)
                .pre_rotate(stamp.turn.to_degrees())
                .pre_scale(side, side)
                .pre_translate(-0.5, -0.5);
            symbol.render(transform, &mut sprite);
            return press(&sprite, corner.as_ivec2(), stamp.tint, pixmap);
        }
        let corner = middle - side / 2.0;
        let halves = if side < SMALL { (corner * 2.0).round() } else { corner.round() * 2.0 };
        let halves = halves.as_ivec2();
        let key = (stamp.symbol, (side * 2.0) as u32, halves & 1);
        let kept = self.sprites.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned();
        let sprite = kept.unwrap_or_else(|| {
            let (mut sprite, off) =
                (blank(side as u32 + 1, side as u32 + 1), key.2.as_vec2() / 2.0);
            symbol.render(Transform::from_row(side, 0.0, 0.0, side, off.x, off.y), &mut sprite);
            let mut sprites = self.sprites.write().unwrap_or_else(PoisonError::into_inner);
            sprites.entry(key).or_insert(Arc::new(sprite)).clone()
        });
        press(&sprite, halves >> 1, stamp.tint, pixmap);
    }
}

/// Lays `sprite`, multiplied by the colour of `tint`, over `pixmap`.
pub fn press(sprite: &Pixmap, corner: IVec2, tint: Rgba, pixmap: &mut Pixmap) {
    let size = |pixmap: &Pixmap| IVec2::new(pixmap.width() as i32, pixmap.height() as i32);
    let (from, to) = (corner.max(IVec2::ZERO), (corner + size(sprite)).min(size(pixmap)));
    if from.x >= to.x {
        return;
    }
    let tint = [tint.0[0], tint.0[1], tint.0[2], u8::MAX].map(u16::from);
    let (length, stride) = ((to.x - from.x) as usize, pixmap.width() as usize);
    let (over, under) =
        (sprite.data().as_chunks::<4>().0, pixmap.data_mut().as_chunks_mut::<4>().0);
    for y in from.y..to.y {
        let start =
            (y - corner.y) as usize * sprite.width() as usize + (from.x - corner.x) as usize;
        let row = &mut under[y as usize * stride + from.x as usize..][..length];
        for (under, over) in row.iter_mut().zip(&over[start..][..length]) {
            // A premultiplied channel is at most its alpha, so the sum fits.
            let clear = u16::from(!over[3]);
            for i in 0..4 {
                let sum = u16::from(over[i]) * tint[i] + u16::from(under[i]) * clear + 128;
                under[i] = ((sum + (sum >> 8)) >> 8) as u8;
            }
        }
    }
}
