//! The kinds of one hex, a slot for each layer.

use std::ops::{Index, IndexMut};

use super::KindId;

/// A layer's place among a hex's kinds. It does not change with the order of rolling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub(super) u8);

impl Slot {
    pub const ELEVATION: Self = Self(0);
    pub const VEGETATION: Self = Self(1);
    pub const WATER: Self = Self(2);
    /// How many layers mods may add.
    pub const MAX_EXTRAS: usize = 12;
    /// The ids of the layers that every game has.
    pub(super) const STANDARD: [&str; 3] = ["elevation", "vegetation", "water"];

    /// Its place among the layers that mods add, if it is one of them.
    pub fn extra(self) -> Option<usize> {
        self.index().checked_sub(Self::STANDARD.len())
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A spare slot rounds it up to 16 bytes: an odd size is copied in pieces, which stalls a fill.
const WIDTH: usize = Slot::STANDARD.len() + Slot::MAX_EXTRAS + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HexKinds([KindId; WIDTH]);

impl HexKinds {
    #[inline]
    pub fn new(
        elevation: KindId,
        vegetation: KindId,
        water: KindId,
        extras: [KindId; Slot::MAX_EXTRAS],
    ) -> Self {
        let mut kinds = Self::default();
        kinds.0[..3].copy_from_slice(&[elevation, vegetation, water]);
        kinds.0[3..WIDTH - 1].copy_from_slice(&extras);
        kinds
    }

    #[inline]
    pub fn extras(&self) -> [KindId; Slot::MAX_EXTRAS] {
        let [_, _, _, extras @ .., _] = self.0;
        extras
    }
}

impl Index<Slot> for HexKinds {
    type Output = KindId;

    #[inline]
    fn index(&self, slot: Slot) -> &KindId {
        &self.0[slot.index()]
    }
}

impl IndexMut<Slot> for HexKinds {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut KindId {
        &mut self.0[slot.index()]
    }
}
