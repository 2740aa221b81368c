//! Dice as books write them: `d12`, `2d6+1`, `d8+d12`, `d%`.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use super::{pick, quoted};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    /// The sides of each die, negative for one that is subtracted.
    dice: SmallVec<[i16; 8]>,
    bonus: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("{0} is not dice, such as d12, 2d6+1, d8+d12 or d%")]
    Unreadable(String),
    #[error("a die has from 2 to 1,000 sides")]
    Sides,
    #[error("a roll has at most a billion outcomes")]
    Outcomes,
    #[error("the number in a roll is at most a million")]
    Bonus,
}

impl Dice {
    const MAX_SIDES: u16 = 1000;
    const MAX_OUTCOMES: u64 = 1_000_000_000;
    const MAX_BONUS: u64 = 1_000_000;

    /// One die, its sides held within the limit.
    pub fn die(sides: u16) -> Self {
        let sides = sides.clamp(1, Self::MAX_SIDES) as i16;
        Self { dice: SmallVec::from_slice(&[sides]), bonus: 0 }
    }

    #[inline]
    pub fn roll(&self, rng: &mut impl Rng) -> i32 {
        self.dice.iter().fold(self.bonus, |total, &sides| {
            let face = pick(rng, sides.unsigned_abs().into()) as i32 + 1;
            if sides < 0 { total - face } else { total + face }
        })
    }

    pub fn min(&self) -> i32 {
        self.bonus + self.dice.iter().map(|&sides| i32::from(sides.min(1))).sum::<i32>()
    }

    pub fn max(&self) -> i32 {
        self.bonus + self.dice.iter().map(|&sides| i32::from(sides.max(-1))).sum::<i32>()
    }

    /// The sides, where this is a single die with nothing added.
    #[inline]
    pub fn sides(&self) -> Option<u16> {
        match (self.dice.as_slice(), self.bonus) {
            (&[sides], 0) => sides.try_into().ok(),
            _ => None,
        }
    }

    /// How many equally likely ways the dice can fall.
    pub fn outcomes(&self) -> u64 {
        self.dice.iter().map(|sides| u64::from(sides.unsigned_abs())).product()
    }

    /// How many of those ways give each total, from the least.
    pub fn ways(&self) -> Vec<u64> {
        self.dice.iter().fold(vec![1], |ways, sides| {
            let sides = usize::from(sides.unsigned_abs());
            let mut window = 0;
            (0..ways.len() + sides - 1)
                .map(|total| {
                    window += ways.get(total).unwrap_or(&0);
                    window -= total.checked_sub(sides).map_or(0, |dropped| ways[dropped]);
                    window
                })
                .collect()
        })
    }

    fn add_term(&mut self, sign: i16, term: &str, whole: &str) -> Result<(), DiceError> {
        let number = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(DiceError::Unreadable(quoted(whole)));
            }
            Ok(digits.parse().unwrap_or(u64::MAX))
        };
        let Some((count, sides)) = term.split_once(['d', 'D']) else {
            self.bonus += i32::from(sign) * number(term)?.min(4 * Self::MAX_BONUS) as i32;
            let within = u64::from(self.bonus.unsigned_abs()) <= Self::MAX_BONUS;
            return within.then_some(()).ok_or(DiceError::Bonus);
        };
        let count = if count.trim().is_empty() { 1 } else { number(count)? };
        let sides = if matches!(sides.trim(), "%" | "00") { 100 } else { number(sides)? };
        if count == 0 {
            return Err(DiceError::Unreadable(quoted(whole)));
        }
        if !(2..=Self::MAX_SIDES.into()).contains(&sides) {
            return Err(DiceError::Sides);
        }
        for _ in 0..count {
            self.dice.push(sign * sides as i16);
            if self.outcomes() > Self::MAX_OUTCOMES {
                return Err(DiceError::Outcomes);
            }
        }
        Ok(())
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut dice = Self::default();
        let mut rest = text.trim();
        loop {
            let sign = if rest.starts_with('-') { -1 } else { 1 };
            rest = rest.strip_prefix(['+', '-']).unwrap_or(rest);
            let (term, tail) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            dice.add_term(sign, term, text)?;
            if tail.is_empty() {
                return Ok(dice);
            }
            rest = tail;
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, alike) in self.dice.chunk_by(|a, b| a == b).enumerate() {
            match (alike[0] < 0, index) {
                (true, _) => f.write_str("-")?,
                (false, 0) => {}
                (false, _) => f.write_str("+")?,
            }
            if alike.len() > 1 {
                write!(f, "{}", alike.len())?;
            }
            write!(f, "d{}", alike[0].abs())?;
        }
        match (self.dice.is_empty(), self.bonus) {
            (true, bonus) => write!(f, "{bonus}"),
            (false, 0) => Ok(()),
            (false, bonus) => write!(f, "{bonus:+}"),
        }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DiceVisitor)
    }
}

struct DiceVisitor;

impl de::Visitor<'_> for DiceVisitor {
    type Value = Dice;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, or dice such as \"2d6+1\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Dice, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Dice, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Dice, E> {
        self.visit_str(&number.to_string())
    }
}
