//! The quantities of play, each a type of its own.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

pub const DAYS_A_WEEK: u32 = 7;

/// Declares a count that stops at its bounds instead of wrapping.
macro_rules! amount {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            pub fn of(amount: impl Into<i64>) -> Self {
                Self(amount.into().clamp(0, u32::MAX.into()) as u32)
            }

            /// Rounded to the nearest.
            pub fn percent(self, percent: impl Into<i64>) -> Self {
                Self::of((i64::from(self.0).saturating_mul(percent.into()) + 50) / 100)
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self(0), Add::add)
            }
        }
    };
}

amount!(Fame);
amount!(Funds);
amount!(
    /// A length of time.
    Days
);

impl Days {
    pub fn weeks(weeks: impl Into<i64>) -> Self {
        Self::of(weeks.into() * i64::from(DAYS_A_WEEK))
    }

    /// What a weekly `rate` comes to over these days.
    pub fn at_weekly(self, rate: impl Into<i32>) -> i32 {
        let total = i64::from(self.0) * i64::from(rate.into());
        let week = i64::from(DAYS_A_WEEK);
        ((total + total.signum() * (week / 2)) / week).clamp(-1_000_000, 1_000_000) as i32
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let half_weeks = (u64::from(self.0) * 2 + 3) / u64::from(DAYS_A_WEEK);
        match self.0 {
            1 => write!(f, "1 day"),
            days @ ..14 => write!(f, "{days} days"),
            _ if half_weeks % 2 == 0 => write!(f, "{} weeks", half_weeks / 2),
            _ => write!(f, "{}½ weeks", half_weeks / 2),
        }
    }
}

impl fmt::Display for Fame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Funds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "£{}", self.0)
    }
}

/// A date: the days since the campaign began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// Counted from 1.
    pub const fn week(self) -> u32 {
        self.0 / DAYS_A_WEEK + 1
    }

    pub const fn since(self, earlier: Self) -> Days {
        Days(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Days> for Day {
    type Output = Self;
    fn add(self, days: Days) -> Self {
        Self(self.0.saturating_add(days.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(pub u8);

impl Percent {
    pub fn of(points: impl Into<i64>) -> Self {
        Self(points.into().clamp(0, 100) as u8)
    }

    /// The chance of a venture, which no skill makes certain and no lack of it hopeless.
    pub fn venture(points: i32) -> Self {
        Self::of(points.clamp(5, 95))
    }

    /// The chance of this or of `other`, where the two are independent.
    pub fn or(self, other: Self) -> Self {
        let neither = (100 - i32::from(self.0)) * (100 - i32::from(other.0));
        Self::of(100 - (neither + 50) / 100)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// An explorer's place at the table, from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
