//! What time in the field takes out of a party.

use super::{Leg, Outlook};
use crate::campaign::{DAYS_A_WEEK, Days, Expedition, Phase};
use crate::rules::content::Role;

/// What a stretch of days costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hardship {
    pub health: i32,
    pub morale: i32,
    /// The time since the last water, at the end of it.
    pub thirst: Days,
}

/// What decides how hard the next days will be.
#[derive(Clone, Copy)]
struct Reserves {
    afield: Days,
    food: u32,
    thirst: Days,
}

impl Outlook<'_> {
    pub fn days_afield(&self) -> Days {
        let is_afield = self.phase() == Phase::Field;
        if is_afield { self.explorer.today.since(self.expedition.departed) } else { Days(0) }
    }

    /// The health that a week takes even when all goes well. It rises until the party comes home.
    pub fn fatigue(&self) -> i32 {
        self.fatigue_after(self.days_afield())
    }

    fn fatigue_after(&self, afield: Days) -> i32 {
        let health = &self.content().health;
        let weeks = (afield.0 / DAYS_A_WEEK).saturating_sub(health.fresh_weeks.into());
        (weeks / u32::from(health.fatigue_weeks.get())) as i32
    }

    /// Of `days` in which the party wants `food` from its stores.
    pub fn hardship(&self, days: Days, food: u32, thirsty: bool) -> Hardship {
        self.hardship_with(self.reserves(), days, food, thirsty)
    }

    /// The health left after these steps if nothing happens on the way: none, once it has run out.
    pub fn health_after(&self, legs: &[Leg]) -> i32 {
        let (mut reserves, mut health) = (self.reserves(), self.expedition.health);
        let pace = self.expedition.pace.effect(self.content());
        for leg in legs {
            let hardship = self.hardship_with(reserves, leg.days, leg.food, leg.thirsty);
            health = (health - hardship.health).max(0) + leg.days.at_weekly(pace.health);
            health = health.clamp(0, Expedition::FULL);
            if health == 0 {
                break;
            }
            reserves = Reserves {
                afield: reserves.afield + leg.days,
                food: reserves.food.saturating_sub(leg.food),
                thirst: hardship.thirst,
            };
        }
        health
    }

    fn reserves(&self) -> Reserves {
        let food = self.party().count(Role::Food);
        Reserves { afield: self.days_afield(), food, thirst: self.expedition.thirst }
    }

    fn hardship_with(&self, reserves: Reserves, days: Days, food: u32, thirsty: bool) -> Hardship {
        let (content, expedition) = (self.content(), self.expedition);
        let short = food.saturating_sub(reserves.food);
        let hungry =
            Days((u64::from(days.0) * u64::from(short)).div_ceil(food.max(1).into()) as u32);
        let thirst = if thirsty { reserves.thirst + days } else { Days(0) };
        let parched = (thirst - Days::of(content.food.water_days)).min(days);
        let feverish = if expedition.fever { days } else { Days(0) };

        let (health, morale) = (&content.health, &content.morale);
        Hardship {
            health: days.at_weekly(self.fatigue_after(reserves.afield))
                + hungry.at_weekly(health.hunger_a_week)
                + parched.at_weekly(health.thirst_a_week)
                + feverish.at_weekly(health.fever_a_week),
            morale: days.at_weekly(morale.weariness_a_week)
                + hungry.at_weekly(morale.hunger_a_week),
            thirst,
        }
    }
}
