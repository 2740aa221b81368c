//! What things are worth to a computer explorer, all in one coin: days of its time.

use hexx::Hex;

use super::mind::{Mind, share};
use super::reckoning::WEEK;
use crate::campaign::{Expedition, Fame, Stakes};
use crate::rules::content::{Category, Content, Role, Stat, Temper};

pub const FEVER: f32 = 16.0;
pub const INJURY: f32 = 10.0;
pub const STRAYING: f32 = 5.0;

/// The fame of a usual discovery, less that of the time spent studying it.
pub const USUAL_DISCOVERY: u32 = 9;

/// A source worth this much adds the most to each further day on its river, and that most.
const GREAT_PRIZE: f32 = 400.0;
const LURE: f32 = 0.7;

/// The hexes that a step into blank land usually brings into sight.
const USUAL_VIEW: f32 = 3.8;

/// The depth at which a day in new land earns what a day of a whole campaign does.
const USUAL_INLAND: u32 = 5;

/// All fame, as a multiple of that from maps and discoveries at the usual depth.
const ALL_FAME: f32 = 1.2;

/// The fewest steps that make another expedition worth the refit.
const SHORTEST_JOURNEY: f32 = 11.0;

/// The fame that a day is expected to earn, taking one with another.
pub fn fame_a_day(content: &Content, temper: &Temper) -> f32 {
    let inland = temper.inland.map_or(USUAL_INLAND, |most| USUAL_INLAND.min(u32::from(most) / 2));
    let fame = &content.fame;
    let mapped = USUAL_VIEW * share(fame.hex_worth(inland) as f32);
    let found =
        share(fame.discovery_chance) * share((USUAL_DISCOVERY * fame.remoteness(inland)) as f32);
    (ALL_FAME * (mapped + found) / f32::from(content.travel.blank_days.max(1))).max(0.01)
}

impl Mind<'_, '_> {
    pub fn worth_of_fame(&self, fame: f32) -> f32 {
        fame / self.fame_a_day
    }

    pub fn worth_of_claim(&self, category: Category, fame: Fame) -> f32 {
        self.worth_of_fame(fame.0 as f32) * self.taste(category)
    }

    /// A find yet to be made at `hex`.
    pub fn worth_of_find(&self, category: Category, base: u32, hex: Hex) -> f32 {
        let inland = self.society.inland(hex).unwrap_or(0);
        self.worth_of_claim(category, self.fame_inland(category, base, inland))
    }

    pub fn worth_of_mapping(&self, inland: u32, hexes: f32) -> f32 {
        let skill = 1.0 + share(self.party().stat(Stat::Mapping) as f32);
        let fame = hexes * share(self.content().fame.hex_worth(inland) as f32) * skill;
        self.worth_of_fame(fame) * share(self.temper.map)
    }

    /// Setting foot in a hex for the first time, with these points added to the chance of a find.
    pub fn worth_of_looking(&self, inland: u32, points: i8) -> f32 {
        let fame = &self.content().fame;
        let skill = 1.0 + share(self.party().stat(Stat::Science) as f32);
        let chance = share(f32::from(fame.discovery_chance) + f32::from(points)).max(0.0) * skill;
        let find = share((USUAL_DISCOVERY * fame.remoteness(inland)) as f32);
        self.worth_of_fame(chance * find) * share(self.temper.specimens)
    }

    /// A step in country of which this share is blank.
    pub fn worth_of_step(&self, inland: u32, blank: f32) -> f32 {
        self.worth_of_mapping(inland, USUAL_VIEW * blank) + self.worth_of_looking(inland, 0)
    }

    /// Staying out a day longer is worth what a day here earns over a usual one.
    fn worth_of_range(&self) -> f32 {
        *self.worth_of_range.get_or_init(|| {
            let reckoning = &self.reckoning;
            let is_outbound = (self.days_afield().0 as f32) < reckoning.range();
            let inland = self.inland().max(if is_outbound { 2 * USUAL_INLAND } else { 0 });
            let country = (self.worth_of_step(inland, 0.7) / reckoning.step - 1.0).clamp(0.05, 1.0);
            let at_hand =
                self.port_leads().iter().filter(|lead| lead.hex.distance_to(self.at()) <= 3);
            let source =
                at_hand.map(|lead| (lead.worth / GREAT_PRIZE).min(1.0)).fold(0.0, f32::max);
            (country + LURE * source) * share(self.temper.range)
        })
    }

    /// One more day of something that will last the party for `days`. It is worth little while
    /// something else will run out first, and a great deal once it will not see the party home.
    fn worth_of_a_day_of(&self, days: f32) -> f32 {
        let reckoning = &self.reckoning;
        let shortfall = ((reckoning.home - days) / (2.0 * WEEK)).clamp(0.0, 3.0);
        self.worth_of_range() / (1.0 + (days - reckoning.range()) / (4.0 * WEEK)) + shortfall
    }

    pub fn worth_of_rations(&self, rations: f32) -> f32 {
        self.worth_of_a_day_of(self.reckoning.food_days) * rations / self.reckoning.appetite
    }

    pub fn cost_of_time(&self, days: f32, rations: f32) -> f32 {
        let reckoning = &self.reckoning;
        let lateness = if self.is_last_chance() {
            (reckoning.home - reckoning.calendar_days).max(0.0)
        } else {
            0.0
        };
        let a_day = 1.0 + lateness / 2.0 + self.worth_of_a_day_of(reckoning.health_days);
        days * a_day + self.worth_of_rations(rations)
    }

    pub fn cost_of(&self, stakes: &Stakes) -> f32 {
        self.cost_of_time(stakes.days.0 as f32, stakes.food as f32)
    }

    /// Whether it is too late for another expedition after this one.
    pub fn is_last_chance(&self) -> bool {
        let next = self.reckoning.home
            + f32::from(self.content().port.refit_days)
            + SHORTEST_JOURNEY * self.reckoning.step;
        self.society.last_day.is_some_and(|last| (last.since(self.explorer.today).0 as f32) < next)
    }

    pub fn worth_of_health(&self, change: i32) -> f32 {
        let (health, reckoning) = (self.expedition.health, &self.reckoning);
        let after = (health + change).min(Expedition::FULL);
        let danger = match health.min(after) {
            ..=0 => 50.0,
            low if low <= self.content().health.peril.into() => 1.0,
            _ => 0.15,
        };
        let a_point = self.worth_of_a_day_of(reckoning.health_days) * WEEK / reckoning.last_toll;
        (after - health) as f32 * (a_point + danger * share(self.skill.comfort))
    }

    pub fn worth_of_morale(&self, change: i32) -> f32 {
        let is_low =
            self.expedition.morale + change.min(0) < i32::from(self.content().morale.unrest) + 10;
        let a_point = if is_low { 0.5 } else { 0.25 };
        self.morale_change(change) as f32 * a_point * share(self.skill.comfort)
    }

    pub fn worth_of_goodwill(&self, change: f32) -> f32 {
        change * 0.25 * share(self.temper.peoples)
    }

    pub fn worth_of_goods(&self, role: Role, count: i32) -> f32 {
        let held = self.party().count(role);
        let change = self.in_goods(role, count.unsigned_abs());
        let change = if count < 0 { -(change.min(held) as f32) } else { change as f32 };
        let each = match role {
            Role::Food => self.worth_of_rations(1.0),
            Role::Gifts => 8.0 / (held as f32).max(1.0).sqrt(),
            Role::Medicine => 1.5 * FEVER / (held as f32).max(1.0).sqrt(),
            Role::Porter | Role::Guard => 4.0,
            Role::Guide | Role::Gear => 10.0,
            Role::Canoe | Role::Animal => 15.0,
        };
        change * each
    }
}
