//! The unsteadiness of a hand: repeatable jitter by hex, and smooth noise by position.

use bevy::math::{FloatExt, Vec2};
use hexx::Hex;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::tables::{keyed_rng, name_hash};

/// Never the rules' dice: the same place always jitters in the same way, on any map.
pub struct Jitter(Xoshiro256PlusPlus);

impl Jitter {
    pub fn new(place: Hex, purpose: &str) -> Self {
        Self(keyed_rng(&[name_hash(purpose), place.x as u64, place.y as u64]))
    }

    /// Between -1 and 1.
    pub fn signed(&mut self) -> f32 {
        self.0.random::<f32>() * 2.0 - 1.0
    }

    pub fn offset(&mut self) -> Vec2 {
        Vec2::new(self.signed(), self.signed())
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.0.random_range(0..len as u32) as usize
    }
}

/// Value noise between -1 and 1, with bumps about `period` apart.
pub fn swell(point: Vec2, period: f32) -> f32 {
    // Turned, so that the lattice lines up with no row of hexes.
    let point = Vec2::new(0.94, 0.34).rotate(point) / period;
    let cell = point.floor();
    let along = point - cell;
    let ease = along * along * (3.0 - 2.0 * along);
    let at = |dx, dy| lattice(cell.x as i32 + dx, cell.y as i32 + dy);
    at(0, 0).lerp(at(1, 0), ease.x).lerp(at(0, 1).lerp(at(1, 1), ease.x), ease.y)
}

fn lattice(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}
