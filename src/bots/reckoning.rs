//! Dead reckoning: how fast the party goes, how long it can stay out, and how far it is from home.

use hexx::Hex;

use super::home::{RIVER_DELAYS, WaysHome};
use super::mind::share;
use super::thirst::toll_to_water;
use crate::campaign::{DAYS_A_WEEK, Outlook};
use crate::rules::content::{Role, Skill, Stat, Temper};

pub const WEEK: f32 = DAYS_A_WEEK as f32;

/// The share of a mounted party's best gain in speed that it has on the whole.
const GOOD_GOING: f32 = 0.45;

/// How many of the latest hexes the party judges the country by.
const RECENT: usize = 8;

/// The most rests in friendly villages that the party counts on for the way home.
const MOST_RESTS: usize = 2;

/// The share of such a rest that is gain, since the week that it takes is tiring too.
const REST_GAINED: f32 = 0.5;

/// The share of the calendar that is planned on, since a day late is a whole expedition lost.
const PUNCTUAL: f32 = 0.85;

/// The health that mishaps take in a usual week.
const MISHAP_TOLL: f32 = 1.4;

/// The doses of medicine that are not counted on for anything else.
pub const KEPT_FOR_FEVER: u32 = 1;

/// All at a steady pace.
pub struct Reckoning {
    /// The usual days for a step overland.
    pub step: f32,
    /// The usual days for a step up a river, in the best way that the party has.
    pub step_upstream: f32,
    /// Rations taken from the stores each day.
    pub appetite: f32,
    /// The days of travel that the party will plan on its food, on its health, and on the calendar.
    pub food_days: f32,
    pub health_days: f32,
    pub calendar_days: f32,
    /// The health that the last week of the expedition will take.
    pub last_toll: f32,
    /// The days from here to a port.
    pub home: f32,
    pub ways: WaysHome,
}

impl Reckoning {
    pub fn of(outlook: &Outlook, temper: &Temper, skill: &Skill) -> Self {
        let (content, party) = (outlook.content(), outlook.party());
        let travel = &content.travel;
        let laden = outlook.days_overloaded(party.burden_on_land()) as f32;
        let riding = GOOD_GOING * outlook.best_change_by_riding() as f32;
        let step = (f32::from(travel.blank_days) + laden + riding).max(1.0);
        let paddling = f32::from(travel.upstream_days) + RIVER_DELAYS;

        let planned =
            |days: f32| days * share(skill.daring) / (1.0 + share(temper.caution)).max(0.1);
        let appetite = party.people as f32 * (1.0 - recent_forage(outlook)).max(0.1);
        let food_lasts = party.count(Role::Food) as f32 / appetite;

        let ways = WaysHome::of(outlook, step);
        let mended = ways.friendly_villages(outlook).min(MOST_RESTS) as f32
            * f32::from(content.peoples.guest_heals)
            * REST_GAINED;
        let spare_health = mended - f32::from(temper.reserve_health) - toll_to_water(outlook, step);
        let (health_lasts, last_toll) = endurance(outlook, spare_health);

        let today = outlook.explorer.today;
        let to_the_end =
            outlook.society.last_day.map_or(f32::MAX, |last| last.since(today).0 as f32);
        let meant = temper
            .weeks
            .map_or(f32::MAX, |weeks| f32::from(weeks) * WEEK - outlook.days_afield().0 as f32);
        Self {
            step,
            step_upstream: if party.can_paddle() { paddling.min(step) } else { step },
            appetite,
            food_days: planned(food_lasts - f32::from(temper.reserve_days)),
            health_days: planned(health_lasts),
            calendar_days: ((to_the_end - step) * PUNCTUAL).min(meant),
            last_toll,
            home: ways.days_from(outlook.at()),
            ways,
        }
    }

    /// The days of travel left, the way home included.
    pub fn range(&self) -> f32 {
        self.food_days.min(self.health_days).min(self.calendar_days)
    }

    /// The days that the party could spend here and still get home.
    pub fn spare(&self) -> f32 {
        self.range() - self.home
    }

    pub fn days_between(&self, from: Hex, to: Hex) -> f32 {
        from.distance_to(to) as f32 * self.step
    }

    pub fn days_home(&self, from: Hex) -> f32 {
        self.ways.days_from(from)
    }
}

/// The days for which the party's health will last with `extra` added, and what the last week takes.
fn endurance(outlook: &Outlook, extra: f32) -> (f32, f32) {
    let rules = &outlook.content().health;
    let doses = outlook.party().count(Role::Medicine).saturating_sub(KEPT_FOR_FEVER) as f32;
    let health = outlook.expedition.health as f32 + doses * f32::from(rules.medicine_heals) + extra;
    let tiring = outlook.days_afield().0 as f32 / WEEK - f32::from(rules.fresh_weeks);
    let fresh = (-tiring).min(health / MISHAP_TOLL).max(0.0);
    let health = health - fresh * MISHAP_TOLL;
    // After the fresh weeks fatigue rises steadily, so the health that it takes is quadratic.
    let rise = 1.0 / f32::from(rules.fatigue_weeks.get());
    let toll = tiring.max(0.0) * rise - 0.5 + MISHAP_TOLL;
    let last_toll = (toll * toll + 2.0 * rise * health.max(0.0)).sqrt();
    (WEEK * (fresh + (last_toll - toll) / rise + health.min(0.0) / toll), last_toll)
}

/// The share of its food that the party has lately been finding, drawn towards the usual.
fn recent_forage(outlook: &Outlook) -> f32 {
    let food = &outlook.content().food;
    let recent = outlook.expedition.trail.iter().rev().take(RECENT);
    let found = recent.filter_map(|&hex| outlook.knowledge.get(hex));
    let found = found.map(|known| outlook.going(&known.tile, |going| going.forage));
    let usual = std::iter::repeat(food.usual_forage.into());
    let total: i32 = found.chain(usual).take(2 * RECENT).sum();
    let percent = total / (2 * RECENT) as i32 + outlook.party().stat(Stat::Foraging);
    share(percent.min(food.most_forage.into()) as f32)
}
