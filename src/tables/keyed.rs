//! Dice that are a function of a key, so that no roll depends on the rolls before it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Dice, Roller, TableName};

/// 64-bit FNV-1a: the same on every platform and in every version.
pub const fn name_hash(name: &str) -> u64 {
    let bytes = name.as_bytes();
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut index = 0;
    while index < bytes.len() {
        hash = (hash ^ bytes[index] as u64).wrapping_mul(0x0100_0000_01b3);
        index += 1;
    }
    hash
}

#[inline]
pub fn keyed_rng(key: &[u64]) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(KeyedDice::new(key).0)
}

/// One of `0..count`, from a single draw. The bias is below `count` in 2^64.
#[inline]
pub fn pick(rng: &mut impl Rng, count: u32) -> u32 {
    ((u128::from(rng.next_u64()) * u128::from(count)) >> 64) as u32
}

/// The dice of one occasion, such as the filling of one hex. Each table draws its own from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyedDice(u64);

impl KeyedDice {
    #[inline]
    pub fn new(key: &[u64]) -> Self {
        Self(key.iter().fold(0, |state, &part| stir(state ^ part)))
    }

    #[inline]
    pub fn rng(self, table_hash: u64, draw: u32) -> Xoshiro256PlusPlus {
        const DRAW_STRIDE: u64 = 0xd1b5_4a32_d192_ed03;
        let draw = u64::from(draw).wrapping_mul(DRAW_STRIDE);
        Xoshiro256PlusPlus::seed_from_u64((self.0 ^ table_hash).wrapping_add(draw))
    }

    /// A face of one die, from 1.
    #[inline]
    pub fn die(self, table_hash: u64, draw: u32, sides: u32) -> u32 {
        pick(&mut self.rng(table_hash, draw), sides) + 1
    }
}

impl Roller for KeyedDice {
    #[inline(always)]
    fn throw(&mut self, table: &TableName, draw: u32, dice: &Dice) -> i32 {
        match dice.sides() {
            // The same face, but the compiler sees that one draw needs only half the generator.
            Some(sides) => self.die(table.hash, draw, sides.into()) as i32,
            None => dice.roll(&mut self.rng(table.hash, draw)),
        }
    }
}

/// One step of SplitMix64.
#[inline]
const fn stir(state: u64) -> u64 {
    let mut z = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
