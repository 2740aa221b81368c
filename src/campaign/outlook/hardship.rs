//! What time in the field takes out of a party.

use super::Outlook;
use crate::campaign::{DAYS_A_WEEK, Days, Phase};
use crate::rules::content::Role;

/// What a stretch of days costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hardship {
    pub health: i32,
    pub morale: i32,
    /// The time since the last water, at the end of it.
    pub thirst: Days,
}

impl Outlook<'_> {
    pub fn days_afield(&self) -> Days {
        let is_afield = self.phase() == Phase::Field;
        if is_afield { self.explorer.today.since(self.expedition.departed) } else { Days(0) }
    }

    /// The health that a week takes even when all goes well. It rises until the party comes home.
    pub fn fatigue(&self) -> i32 {
        let weeks = self.days_afield().0 / DAYS_A_WEEK;
        (weeks / u32::from(self.content().health.fatigue_weeks.get())) as i32
    }

    /// Of `days` in which the party wants `food` from its stores.
    pub fn hardship(&self, days: Days, food: u32, thirsty: bool) -> Hardship {
        let (content, expedition) = (self.content(), self.expedition);
        let short = food.saturating_sub(self.party().count(Role::Food));
        let hungry =
            Days((u64::from(days.0) * u64::from(short)).div_ceil(food.max(1).into()) as u32);
        let thirst = if thirsty { expedition.thirst + days } else { Days(0) };
        let parched = (thirst - Days::of(content.food.water_days)).min(days);
        let feverish = if expedition.fever { days } else { Days(0) };

        let (health, morale) = (&content.health, &content.morale);
        Hardship {
            health: days.at_weekly(self.fatigue())
                + hungry.at_weekly(health.hunger_a_week)
                + parched.at_weekly(health.thirst_a_week)
                + feverish.at_weekly(health.fever_a_week),
            morale: days.at_weekly(morale.weariness_a_week)
                + hungry.at_weekly(morale.hunger_a_week),
            thirst,
        }
    }
}
