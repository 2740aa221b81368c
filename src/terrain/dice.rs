//! The dice of one hex: keyed to it, unless a game master has typed in real ones.

use hexx::Hex;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::SourceDie;
use crate::rules::{COURSE_TABLE, FEATURE_TABLE, Ruleset};
use crate::tables::{Dice, KeyedDice, Roll, Roller, TableName, name_hash};

/// The seven dice of the method, in the order they are thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    SourceD12,
    SourceD10,
    Elevation,
    Vegetation,
    Water,
    Course,
    Feature,
}

impl Purpose {
    pub const ALL: [Self; 7] = [
        Self::SourceD12,
        Self::SourceD10,
        Self::Elevation,
        Self::Vegetation,
        Self::Water,
        Self::Course,
        Self::Feature,
    ];

    const HASHES: [u64; 7] = {
        let (mut hashes, mut i) = ([0; 7], 0);
        while i < hashes.len() {
            hashes[i] = name_hash(Self::ALL[i].table());
            i += 1;
        }
        hashes
    };

    /// The name that keys the die: its table's path, where it has a table.
    pub const fn table(self) -> &'static str {
        match self {
            Self::SourceD12 => "source_d12",
            Self::SourceD10 => "source_d10",
            Self::Elevation => "elevation",
            Self::Vegetation => "vegetation",
            Self::Water => "water",
            Self::Course => COURSE_TABLE,
            Self::Feature => FEATURE_TABLE,
        }
    }

    /// None where a mod's table for it is a plain look-up.
    pub fn dice(self, rules: &Ruleset) -> Option<Dice> {
        match self {
            Self::SourceD12 => Some(Dice::die(SourceDie::D12.sides() as u16)),
            Self::SourceD10 => Some(Dice::die(SourceDie::D10.sides() as u16)),
            Self::Elevation => rules.elevation().table().dice.clone(),
            Self::Vegetation => rules.vegetation().table().dice.clone(),
            Self::Water => rules.water().table().dice.clone(),
            Self::Course | Self::Feature => rules.words(self.table())?.table.dice.clone(),
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::SourceD12 | Self::SourceD10 => "source",
            Self::Course => "course",
            Self::Feature => "feature",
            layer => layer.table(),
        }
    }
}

impl From<SourceDie> for Purpose {
    fn from(die: SourceDie) -> Self {
        match die {
            SourceDie::D12 => Self::SourceD12,
            SourceDie::D10 => Self::SourceD10,
        }
    }
}

/// Real dice, in the order of [`Purpose::ALL`]. The rest are thrown as usual.
pub type TypedDice = [Option<u16>; 7];

/// A hex as one word of a key for dice.
pub const fn hex_key(hex: Hex) -> u64 {
    (hex.x as u32 as u64) << 32 | hex.y as u32 as u64
}

#[derive(Clone, Copy)]
pub(super) struct HexDice {
    keyed: KeyedDice,
    typed: Option<TypedDice>,
}

impl HexDice {
    #[inline]
    pub fn new(seed: u64, hex: Hex, throw: u32, typed: Option<TypedDice>) -> Self {
        Self { keyed: KeyedDice::new(&[seed, hex_key(hex), throw.into()]), typed }
    }

    #[inline]
    pub fn source(&self, die: SourceDie) -> u32 {
        let purpose = Purpose::from(die);
        match self.typed(purpose) {
            Some(face) => u32::from(face).clamp(1, die.sides()),
            None => self.keyed.die(Purpose::HASHES[purpose as usize], 0, die.sides()),
        }
    }

    /// For whatever the tables leave open. `topic` is the hash of a name for it.
    pub fn rng(&self, topic: u64) -> Xoshiro256PlusPlus {
        self.keyed.rng(topic, 0)
    }

    #[inline]
    pub fn typed(&self, purpose: Purpose) -> Option<u16> {
        self.typed.as_ref()?[purpose as usize]
    }
}

impl Roller for HexDice {
    #[inline(always)]
    fn throw(&mut self, table: &TableName, draw: u32, dice: &Dice) -> i32 {
        if let Some(typed) = &self.typed
            && draw == 0
            && let Some(die) = Purpose::HASHES.iter().position(|&hash| hash == table.hash)
            && let Some(face) = typed[die]
        {
            return face.into();
        }
        self.keyed.throw(table, draw, dice)
    }
}

/// Keeps the table cells that its dice hit.
pub(super) struct Recorder {
    pub dice: HexDice,
    pub rolls: Vec<Roll>,
}

impl Roller for Recorder {
    fn throw(&mut self, table: &TableName, draw: u32, dice: &Dice) -> i32 {
        self.dice.throw(table, draw, dice)
    }

    fn record(&mut self, roll: impl FnOnce() -> Roll) {
        self.rolls.push(roll());
    }
}
