//! How computer explorers weigh their choices. `assets/campaign/rivals.toml` explains each field.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalRules {
    pub river: Temper,
    pub naturalist: Temper,
    pub envoy: Temper,
    pub coaster: Temper,
    pub reckless: Temper,
    pub easy: Skill,
    pub normal: Skill,
    pub hard: Skill,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    pub map: u8,
    pub sources: u8,
    pub specimens: u8,
    pub landmarks: u8,
    pub peoples: u8,
    pub caution: i8,
    pub reserve_days: u8,
    pub reserve_health: u8,
    pub range: u8,
    pub gamble: u8,
    pub inland: Option<u8>,
    pub weeks: Option<u8>,
    #[serde(default)]
    pub ruthless: bool,
    #[serde(default)]
    pub secretive: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub eye: u8,
    pub daring: u8,
    pub prudence: u8,
    pub comfort: u8,
    pub reach: u8,
    pub surveys: bool,
    pub varies_pace: bool,
}
