//! Stands trees, hills and reeds about a hex, clear of the water and of one another.

use bevy::math::Vec2;
use hexx::Hex;

use super::motifs::Choice;
use super::noise::Jitter;
use super::river::Course;
use super::shore::{WATERLINE, Wetness};
use super::{HEX_WIDTH, Rgba, Stamp, centre};
use crate::terrain::Finish;

/// Rings of candidate places round the centre of a hex, and the distance between places.
const RINGS: u32 = 3;
const SPACING: f32 = 14.8;
/// A motif with at least this much room is a landform, and keeps to the middle of its hex.
const LANDFORM: f32 = HEX_WIDTH * 0.14;
/// What does not fit at full size is tried smaller.
const SHRINKING: [f32; 3] = [1.0, 0.78, 0.6];

pub struct Scatter<'a> {
    hex: Hex,
    finish: Finish,
    jitter: Jitter,
    wetness: Option<&'a Wetness>,
    /// Circles that the rivers take up.
    rivers: Vec<(Vec2, f32)>,
    /// Circles that the stamps take up.
    taken: Vec<(Vec2, f32)>,
    pub stamps: Vec<Stamp>,
}

impl<'a> Scatter<'a> {
    pub fn new(hex: Hex, finish: Finish, wetness: Option<&'a Wetness>) -> Self {
        let jitter = Jitter::new(hex, "scatter");
        Self { hex, finish, jitter, wetness, rivers: vec![], taken: vec![], stamps: vec![] }
    }

    pub fn avoid(&mut self, course: &Course) {
        let near = |point: &&(Vec2, f32)| point.0.distance(centre(self.hex)) < HEX_WIDTH * 0.8;
        self.rivers.extend(course.iter().step_by(2).filter(near));
    }

    pub fn reserve(&mut self, at: Vec2, radius: f32) {
        self.taken.push((at, radius));
    }

    /// Places up to `count`, and tries harder for the first, so that every kind shows.
    pub fn strew(&mut self, choice: &Choice, count: usize, tint: Rgba) {
        let motif = &choice.motif;
        let is_landform = motif.room >= LANDFORM;
        let places = self.places(is_landform);
        let first_variant = self.jitter.index(motif.variants(self.finish).len());
        let mut placed = 0;
        for shrinking in SHRINKING {
            for &at in &places {
                if placed == count {
                    break;
                }
                let scale = choice.scale * shrinking * (1.08 - 0.08 * self.jitter.index(3) as f32);
                if self.has_room(at, motif.room * scale, motif.size * scale) {
                    self.stand(choice, first_variant + placed, at, scale, tint);
                    placed += 1;
                }
            }
            if placed == count || (!is_landform && placed >= count.min(2)) {
                break;
            }
        }
        if placed == 0 && count > 0 {
            // A crowded hex still shows what it is, on the driest ground that it has.
            let dryness = |at: Vec2| {
                let gaps = self.rivers.iter().chain(&self.taken).map(|it| it.0.distance(at) - it.1);
                gaps.fold(HEX_WIDTH, f32::min) - self.wetness.map_or(0.0, |it| it.at(at) * 60.0)
            };
            if let Some(&at) = places.iter().max_by(|a, b| dryness(**a).total_cmp(&dryness(**b))) {
                self.stand(choice, first_variant, at, choice.scale * SHRINKING[2], tint);
            }
        }
    }

    fn stand(&mut self, choice: &Choice, variant: usize, at: Vec2, scale: f32, tint: Rgba) {
        let variants = choice.motif.variants(self.finish);
        let symbol = variants[choice.variant.unwrap_or(variant) % variants.len()];
        let size = Vec2::splat(choice.motif.size * scale);
        self.stamps.push(Stamp { hex: self.hex, symbol, at, size, turn: 0.0, tint });
        self.reserve(at, choice.motif.room * scale);
    }

    /// In the order to try them.
    fn places(&mut self, central: bool) -> Vec<Vec2> {
        let mut places: Vec<(f32, Vec2)> = Vec::new();
        for step in Hex::ZERO.range(RINGS) {
            // A quarter turn makes the cluster of places flat-topped, like the hex.
            let offset = centre(step).perp() * (SPACING / super::HEX_HEIGHT);
            let offset = offset + self.jitter.offset() * SPACING * 0.3;
            let from_centre = if central { 0.7 * offset.length() / SPACING } else { 0.0 };
            places.push((self.jitter.signed() + from_centre, centre(self.hex) + offset));
        }
        places.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        places.into_iter().map(|(_, at)| at).collect()
    }

    /// Symbols may overlap one another, as peaks do, but their whole breadth keeps off the water.
    fn has_room(&self, at: Vec2, room: f32, size: f32) -> bool {
        let clear = |circles: &[(Vec2, f32)], room: f32| {
            circles
                .iter()
                .all(|(other, radius)| at.distance_squared(*other) > (room + radius).powi(2))
        };
        let breadth = size * 0.36;
        let is_dry = |wetness: &Wetness| {
            let feet = [Vec2::new(-1.0, 0.6), Vec2::new(1.0, 0.6), Vec2::new(0.0, -0.6)];
            feet.iter().all(|&foot| wetness.at(at + foot * breadth) < WATERLINE - 0.04)
        };
        clear(&self.taken, room) && clear(&self.rivers, breadth) && self.wetness.is_none_or(is_dry)
    }
}
