//! Keeping out of dry country, and getting out of it in time.

use hexx::Hex;

use super::mind::Mind;
use super::reckoning::WEEK;
use crate::campaign::{Days, Outlook};

/// How far off the party looks for water, and how far it supposes unseen water to be.
const WATER_SEARCH: u32 = 3;

/// The share of the cost of being parched that is put on merely drawing on the water skins.
const PRUDENCE: f32 = 0.25;

pub fn is_dry(outlook: &Outlook, hex: Hex) -> bool {
    outlook.knowledge.get(hex).is_some_and(|known| outlook.is_thirsty(known))
}

/// The health that thirst will take before the party can reach water.
pub fn toll_to_water(outlook: &Outlook, step: f32) -> f32 {
    if !is_dry(outlook, outlook.at()) {
        return 0.0;
    }
    let has_water = |hex: Hex| outlook.knowledge.get(hex).is_some() && !is_dry(outlook, hex);
    let nearest = (1..WATER_SEARCH).find(|&ring| outlook.at().ring(ring).any(has_water));
    let dry_steps = nearest.unwrap_or(WATER_SEARCH) - 1;
    parched_toll(outlook, outlook.expedition.thirst, dry_steps as f32 * step)
}

/// The health lost in `days` more without water.
fn parched_toll(outlook: &Outlook, thirst: Days, days: f32) -> f32 {
    let content = outlook.content();
    let parched = (thirst.0 as f32 + days - f32::from(content.food.water_days)).clamp(0.0, days);
    parched * f32::from(content.health.thirst_a_week) / WEEK
}

impl Mind<'_, '_> {
    pub fn cost_of_dry_days(&self, thirst: Days, days: Days) -> f32 {
        let days = days.0 as f32;
        let at_worst = days * f32::from(self.content().health.thirst_a_week) / WEEK;
        parched_toll(self, thirst, days).max(PRUDENCE * at_worst)
            * -self.worth_of_health(-1).max(-3.0)
    }
}
