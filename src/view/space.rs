//! Where things lie in the scene: y points north, and a hex's corner is one unit from its centre.

use bevy::prelude::*;
use hexx::Hex;

use crate::art;
use crate::terrain::ChunkPos;

/// The art's units in one of the scene's.
pub const ART_UNITS: f32 = art::HEX_WIDTH / 2.0;
/// The box round a hex.
pub const HEX_SIZE: Vec2 = Vec2::new(2.0, art::HEX_HEIGHT / ART_UNITS);

/// What is drawn over what, lowest first.
#[derive(Clone, Copy)]
pub enum Depth {
    Paper,
    Wash,
    Sheet,
    Shapes,
    Grid,
    Stamps,
    Grain,
    Trails,
    Markers,
    Names,
    Overlay,
    Tokens,
}

impl Depth {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// Between y up, as in the scene, and y down, as in the art and the window.
pub fn flipped(point: Vec2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

pub fn from_art(point: Vec2) -> Vec2 {
    flipped(point) / ART_UNITS
}

pub fn to_art(point: Vec2) -> Vec2 {
    flipped(point) * ART_UNITS
}

pub fn centre(hex: Hex) -> Vec2 {
    from_art(art::centre(hex))
}

pub fn hex_at(point: Vec2) -> Hex {
    art::hex_at(to_art(point))
}

pub fn bounds(hexes: impl IntoIterator<Item = Hex>) -> Option<Rect> {
    let boxes = hexes.into_iter().map(|hex| Rect::from_center_size(centre(hex), HEX_SIZE));
    boxes.reduce(|all, next| all.union(next))
}

/// The nearest of the scales that are half a doubling apart.
pub fn stepped(scale: f32) -> f32 {
    ((scale.log2() * 2.0).round() / 2.0).exp2()
}

pub fn overlap(one: Rect, other: Rect) -> bool {
    !one.intersect(other).is_empty()
}

/// A parallelogram of hexes, `SIDE` along each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block<const SIDE: i32>(IVec2);

impl From<ChunkPos> for Block<{ ChunkPos::SIDE }> {
    fn from(chunk: ChunkPos) -> Self {
        Self(IVec2::new(chunk.q, chunk.r))
    }
}

impl<const SIDE: i32> Block<SIDE> {
    pub fn of(hex: Hex) -> Self {
        Self(hex.as_ivec2().div_euclid(IVec2::splat(SIDE)))
    }

    /// The hex with the least coordinates.
    pub fn origin(self) -> Hex {
        Hex::new(self.0.x, self.0.y) * SIDE
    }

    /// The place of one of this block's hexes in [`Self::hexes`].
    pub fn slot(self, hex: Hex) -> usize {
        let local = hex - self.origin();
        (local.y * SIDE + local.x) as usize
    }

    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        self.with_border(0)
    }

    pub fn with_border(self, border: i32) -> impl Iterator<Item = Hex> {
        let span = move || -border..SIDE + border;
        span().flat_map(move |r| span().map(move |q| self.origin() + Hex::new(q, r)))
    }

    /// The hexes just outside each corner.
    pub fn corners(self) -> [Hex; 4] {
        [(-1, -1), (SIDE, -1), (SIDE, SIDE), (-1, SIDE)]
            .map(|(q, r)| self.origin() + Hex::new(q, r))
    }

    pub fn bounds(self) -> Rect {
        let [first, _, last, _] = self.corners();
        Rect::from_corners(centre(first), centre(last))
    }

    /// Every block with a hex in `area`, and a few that come close.
    pub fn over(area: Rect) -> impl Iterator<Item = Self> {
        let column = |x: f32| hex_at(Vec2::new(x, 0.0)).x;
        let (west, east) = (column(area.min.x) - 1, column(area.max.x) + 1);
        (west.div_euclid(SIDE)..=east.div_euclid(SIDE)).flat_map(move |q| {
            let row = |y: f32, column: i32| {
                ((centre(Hex::new(column, 0)).y - y) / HEX_SIZE.y).round() as i32
            };
            let north = row(area.max.y, east.min(q * SIDE + SIDE - 1)) - 1;
            let south = row(area.min.y, west.max(q * SIDE)) + 1;
            (north.div_euclid(SIDE)..=south.div_euclid(SIDE)).map(move |r| Self(IVec2::new(q, r)))
        })
    }

    /// A fraction that orders neighbouring blocks from north to south, where their art overlaps.
    pub fn nearness(self) -> f32 {
        const PERIOD: i32 = 64;
        let place = self.0.rem_euclid(IVec2::splat(PERIOD));
        (place.y * PERIOD + place.x) as f32 / (PERIOD * PERIOD) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_blocks_over_an_area_hold_all_its_hexes_and_few_others() {
        for corner in [Vec2::new(-13.0, -8.0), Vec2::new(900.5, -333.0), Vec2::new(-71.0, 2000.0)] {
            let area = Rect::from_corners(corner, corner + Vec2::new(100.0, 60.0));
            let blocks: Vec<_> = Block::<16>::over(area).collect();
            let seen = hex_at(area.center()).range(80).filter(|&hex| area.contains(centre(hex)));
            assert!(seen.map(Block::of).all(|block| blocks.contains(&block)));
            assert!(blocks.iter().all(|block| overlap(block.bounds(), area.inflate(3.0))));
        }
    }
}
