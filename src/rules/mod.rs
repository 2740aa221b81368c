//! Loads the assets and mods into one checked, typed [`Ruleset`].

mod kind;

pub use kind::{Going, Kind, KindId, WaterRole};
