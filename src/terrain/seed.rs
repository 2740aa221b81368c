//! The text that every roll of a world follows from.

use std::convert::Infallible;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use bevy::ecs::resource::Resource;
use bevy::platform::time::Instant;
use serde::{Deserialize, Serialize};

use crate::tables::name_hash;

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(String);

impl Seed {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// A number short enough to read out to a friend.
    pub fn random() -> Self {
        // A browser gives the hasher no entropy, so the clock goes in too.
        let noise = RandomState::new().hash_one(Instant::now());
        Self::from(noise % 1_000_000_000)
    }

    pub fn value(&self) -> u64 {
        name_hash(&self.0)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
