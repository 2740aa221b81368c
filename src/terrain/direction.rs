//! The six sides of a flat-top hex.

use hexx::Hex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

impl Direction {
    /// Clockwise from north, the order in which the dice number neighbours.
    pub const ALL: [Self; 6] = [
        Self::North,
        Self::NorthEast,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// A value for each side, clockwise from north. Spelled out, since `array::map` is not
    /// reliably inlined, and this is the innermost loop of a fill.
    #[inline(always)]
    pub(super) fn each<T>(mut value: impl FnMut(Self) -> T) -> [T; 6] {
        let [a, b, c, d, e, f] = Self::ALL;
        [value(a), value(b), value(c), value(d), value(e), value(f)]
    }

    #[inline]
    pub const fn offset(self) -> Hex {
        // A table, since a `match` may become a jump that the processor cannot foresee.
        const OFFSETS: [[i32; 2]; 6] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];
        Hex::from_array(OFFSETS[self as usize])
    }

    /// The neighbour of `hex` on this side.
    #[inline]
    pub const fn of(self, hex: Hex) -> Hex {
        hex.const_add(self.offset())
    }

    /// The side of `from` that touches `to`, if they are neighbours.
    pub fn between(from: Hex, to: Hex) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.of(from) == to)
    }

    #[inline]
    pub const fn turned(self, clockwise_steps: i32) -> Self {
        Self::ALL[(self as i32 + clockwise_steps).rem_euclid(6) as usize]
    }

    /// This side and then the rest, nearest first, and clockwise before anticlockwise.
    #[inline]
    pub(super) fn and_nearest(self) -> [Self; 6] {
        Self::each(|rank| self.turned([0, 1, -1, 2, -2, 3][rank as usize]))
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(3)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::NorthEast => "north-east",
            Self::SouthEast => "south-east",
            Self::South => "south",
            Self::SouthWest => "south-west",
            Self::NorthWest => "north-west",
        }
    }
}
