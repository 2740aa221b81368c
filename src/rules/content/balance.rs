//! The numbers of the rules of play. `assets/campaign/balance.toml` explains each one.

use std::collections::BTreeMap;

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortRules {
    pub sponsors_offered: NonZeroU8,
    pub funds_per_hundred_fame: u16,
    pub most_funds_for_fame: u16,
    pub companions: u8,
    pub most_companions: u8,
    pub refit_days: u8,
    pub successor_days: u8,
    pub most_extras: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TravelRules {
    pub foot_days: u8,
    pub upstream_days: u8,
    pub downstream_days: u8,
    pub still_water_days: u8,
    pub cataract_days: u8,
    pub waterfall_days: u8,
    pub blank_days: u8,
    pub injury_days: u8,
    pub overload_percent_a_day: NonZeroU8,
    pub most_overload_days: u8,
    pub people_an_animal: u8,
    pub animal_days: BTreeMap<String, i8>,
    pub own_load: u16,
    pub lost_chance: u8,
    pub lost_days: u8,
    pub astray_chance: u8,
    pub furthest_sight: u8,
    pub longest_march: u8,
    pub event_chance: u8,
    pub village_event_chance: u8,
    pub meeting_distance: u8,
    pub survey_days: u8,
    pub survey_chance: u8,
    pub retreat_chance: u8,
    pub retreat_risk_a_hex: u8,
    pub retreat_days_a_hex: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaceRules {
    pub cautious: PaceEffect,
    pub steady: PaceEffect,
    pub forced: PaceEffect,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaceEffect {
    pub days_percent: u8,
    pub lost: i8,
    pub forage: i8,
    pub fever: i8,
    pub discovery: i8,
    pub health: i8,
    pub morale: i8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoodRules {
    pub most_forage: u8,
    pub usual_forage: u8,
    pub wear: u8,
    pub low_days: u8,
    pub hunt_days: NonZeroU8,
    pub hunt_chance: u8,
    pub hunt_yield_days: u8,
    pub animal_rations: u16,
    pub water_days: u8,
    pub water_tag: String,
    pub robbery_chance_a_week: u8,
    pub most_robbery_chance: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HealthRules {
    pub peril: u8,
    pub fresh_weeks: u8,
    pub fatigue_weeks: NonZeroU8,
    pub fever_chance: u8,
    pub fever_a_week: u8,
    pub hunger_a_week: u8,
    pub thirst_a_week: u8,
    pub rest_days: NonZeroU8,
    pub rest_heals: u8,
    pub rest_cure_chance: u8,
    pub medicine_heals: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoraleRules {
    pub start: u8,
    pub weariness_a_week: u8,
    pub hunger_a_week: u8,
    pub rest: u8,
    pub find: u8,
    pub unrest: u8,
    pub desertion_a_point: u8,
    pub deserter_takes_days: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FameRules {
    pub hex_hundredths: u16,
    pub hex_hundredths_inland: u16,
    pub deepest: u8,
    pub find_percent: u8,
    pub find_percent_inland: u8,
    pub source_a_hex: u8,
    pub shortest_river: u8,
    pub great_source: u16,
    pub greatest_source: u16,
    pub lake_a_hex: u8,
    pub smallest_lake: NonZeroU8,
    pub largest_lake: u8,
    pub falls: u8,
    pub falls_metres_a_point: NonZeroU16,
    pub peak_metres_a_point: NonZeroU16,
    pub peak_days: u8,
    pub account: u8,
    pub last_camp: u8,
    pub crossing: u8,
    pub crossing_percent: u8,
    pub crossing_inland: u8,
    pub discovery_chance: u8,
    pub favoured_weight: NonZeroU8,
    pub favoured_days_percent: u8,
}

impl FameRules {
    /// In hundredths of fame.
    pub fn hex_worth(&self, inland: u32) -> u32 {
        u32::from(self.hex_hundredths)
            + inland.min(self.deepest.into()) * u32::from(self.hex_hundredths_inland)
    }

    /// The percentage of its fame that a find so far inland is worth.
    pub fn remoteness(&self, inland: u32) -> u32 {
        u32::from(self.find_percent)
            + inland.min(self.deepest.into()) * u32::from(self.find_percent_inland)
    }

    pub fn of_falls(&self, metres: u16) -> u32 {
        u32::from(self.falls) + u32::from(metres / self.falls_metres_a_point)
    }

    pub fn of_peak(&self, metres: u16) -> u32 {
        u32::from(metres / self.peak_metres_a_point)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PeopleRules {
    pub country_width: NonZeroU8,
    pub village_chance: u8,
    pub river_village_chance: u8,
    pub hostile_below: i16,
    pub welcome: i16,
    pub trusted: i16,
    pub guest_heals: u8,
    pub gift: u8,
    pub prized_gift: u8,
    pub gifts_a_visit: u8,
    pub trade_rations: u16,
    pub trades_a_visit: u8,
    pub trade_goodwill: u8,
    pub help_days: u8,
    pub help_chance: u8,
    pub help_goodwill: u8,
    pub help_food_days: u8,
    pub promise_weeks: u8,
    pub promise_reach: u8,
    pub promise_kept: u8,
    pub promise_broken: u8,
    pub account_days: u8,
    pub river_reach: u8,
    pub report_reach: u8,
    pub wonder_chance: u8,
    pub wonder_reach: NonZeroU8,
    pub seize_chance: u8,
    pub seize_food_days: u8,
    pub seize_goodwill: u8,
    pub seize_hearsay: u8,
    pub seize_health: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub weeks: NonZeroU8,
    #[serde(default)]
    pub fever: i8,
    #[serde(default)]
    pub forage: i8,
    #[serde(default)]
    pub upstream_days: i8,
    #[serde(default)]
    pub downstream_days: i8,
    /// Hexes with one of these tags, and no water, have nothing to drink.
    #[serde(default)]
    pub thirsty_tags: Vec<String>,
}
