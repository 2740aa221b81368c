//! What there is to find, and the prizes for the best of it.

use serde::{Deserialize, Serialize};

use super::Condition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Source,
    Lake,
    Falls,
    Peak,
    Plant,
    Animal,
    Mineral,
    Remedy,
    Ruin,
    Wonder,
    /// An account of a nation, written with its leave.
    People,
    Crossing,
}

impl Category {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Source => "River source",
            Self::Lake => "Lake",
            Self::Falls => "Waterfall",
            Self::Peak => "Peak",
            Self::Plant => "Plant",
            Self::Animal => "Animal",
            Self::Mineral => "Mineral",
            Self::Remedy => "Remedy",
            Self::Ruin => "Ruin",
            Self::Wonder => "Wonder",
            Self::People => "Account of a people",
            Self::Crossing => "Crossing",
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discovery {
    pub name: String,
    pub category: Category,
    pub text: String,
    #[serde(default)]
    pub when: Condition,
    pub fame: u16,
    /// Days that studying it takes.
    pub days: u8,
    /// What a collector pays for the specimen, where there is one.
    pub price: Option<u16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wonder {
    pub name: String,
    /// How the people of its country speak of it.
    pub report: String,
    pub text: String,
    pub fame: u16,
    pub days: u8,
}

/// Awarded at the end for the greatest published find of a category.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub name: String,
    pub category: Category,
    pub fame: u16,
}
