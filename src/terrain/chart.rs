//! A map as someone knows it. The window and the exports draw charts, never the world itself.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::Tile;

pub trait Chart {
    fn tile(&self, hex: Hex) -> Option<Tile>;

    fn finish(&self, hex: Hex) -> Finish;

    /// Every chunk that holds a known hex, sorted.
    fn chunks(&self) -> Vec<ChunkPos>;

    /// Changes whenever a tile or its finish in `chunk` does. Zero where nothing was ever known.
    fn revision(&self, chunk: ChunkPos) -> u64;

    fn labels(&self) -> Vec<Label>;

    fn markers(&self) -> Vec<Marker>;

    /// How many hexes were filled before this one, where the chart knows.
    fn ordinal(&self, _: Hex) -> Option<u32> {
        None
    }
}

/// A parallelogram of hexes, [`ChunkPos::SIDE`] along each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkPos {
    pub q: i32,
    pub r: i32,
}

impl ChunkPos {
    /// A power of two, so that a shift finds a hex's chunk.
    pub const SIDE: i32 = 32;

    #[inline]
    pub const fn of(hex: Hex) -> Self {
        Self { q: hex.x >> Self::SIDE.ilog2(), r: hex.y >> Self::SIDE.ilog2() }
    }

    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let corner = Hex::new(self.q, self.r) * Self::SIDE;
        (0..Self::SIDE * Self::SIDE).map(move |i| corner + Hex::new(i % Self::SIDE, i / Self::SIDE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// Seen, and not yet published.
    Sketch,
    Engraving,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub text: String,
    pub kind: LabelKind,
    /// One hex for a place; the hexes in order along a river or a range; all those of a lake.
    pub hexes: Vec<Hex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LabelKind {
    River,
    Lake,
    Range,
    Peak,
    Falls,
    Port,
    Place,
    /// The country of a people.
    Nation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker {
    pub hex: Hex,
    pub kind: MarkerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkerKind {
    Port,
    Village,
    Cache,
    /// The last camp of a lost expedition.
    Camp,
    Ruin,
    Wonder,
    Source,
    /// A place known only by report. Its hex may be blank.
    Rumour,
}
