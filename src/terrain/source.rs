//! The source hex: which filled neighbour a blank hex is rolled from.

use super::Direction;

/// A set of a hex's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(u8);

/// For each set of sides, its members in the order they are numbered.
const NUMBERED: [[Option<Direction>; 6]; 64] = {
    let (mut table, mut bits) = ([[None; 6]; 64], 0_usize);
    while bits < table.len() {
        let (mut left, mut number) = (bits, 0);
        while left != 0 {
            table[bits][number] = Some(Direction::ALL[left.trailing_zeros() as usize]);
            (left, number) = (left & (left - 1), number + 1);
        }
        bits += 1;
    }
    table
};

impl Sides {
    /// Bit 0 is north, and the rest follow clockwise.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 0b11_1111)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(super) fn matching<T>(around: &[T; 6], wanted: impl Fn(&T) -> bool) -> Self {
        Self(around.iter().rev().fold(0, |bits, item| bits << 1 | u8::from(wanted(item))))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    pub const fn without(self, side: Direction) -> Self {
        Self(self.0 & !(1 << side as u8))
    }

    pub(super) const fn others(self) -> Self {
        Self::from_bits(!self.0)
    }

    /// Clockwise from north.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let side = Direction::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*side)
        })
    }

    /// How many separate arcs these sides make round the hex.
    pub(super) const fn arcs(self) -> u32 {
        let turned = (self.0 << 1 | self.0 >> 5) & 0b11_1111;
        if self.0 == 0b11_1111 { 1 } else { (self.0 & !turned).count_ones() }
    }

    /// The die that picks among this many neighbours. None where there is no choice.
    pub const fn source_die(self) -> Option<SourceDie> {
        match self.len() {
            0 | 1 => None,
            5 => Some(SourceDie::D10),
            _ => Some(SourceDie::D12),
        }
    }

    /// Numbers these neighbours clockwise from north, and divides a die among them in equal runs.
    #[inline(always)]
    pub fn source(self, throw: impl FnOnce(SourceDie) -> u32) -> Option<Direction> {
        let number = match self.source_die() {
            None => 0,
            Some(SourceDie::D12) => (throw(SourceDie::D12) - 1) * self.len() / 12,
            Some(SourceDie::D10) => (throw(SourceDie::D10) - 1) * self.len() / 10,
        };
        NUMBERED[usize::from(self.0)][number as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceDie {
    D12,
    D10,
}

impl SourceDie {
    pub const fn sides(self) -> u32 {
        match self {
            Self::D12 => 12,
            Self::D10 => 10,
        }
    }
}
