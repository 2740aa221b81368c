//! Choosing a pace.

use super::mind::{Mind, best, share};
use super::reckoning::WEEK;
use super::worth::{FEVER, STRAYING};
use crate::campaign::Pace;
use crate::rules::content::{PaceEffect, Stat};

impl Mind<'_, '_> {
    /// Nothing here may depend on the present pace, or a change could undo its own reason.
    pub fn pace(&self, is_untrodden: bool) -> Pace {
        if self.temper.ruthless && !self.in_peril() {
            return Pace::Forced;
        }
        let paces = Pace::ALL
            .map(|pace| (pace, self.worth_of_pace(pace.effect(self.content()), is_untrodden)));
        best(paces).filter(|_| self.skill.varies_pace).map_or(Pace::Steady, |(pace, _)| pace)
    }

    fn worth_of_pace(&self, pace: &PaceEffect, is_untrodden: bool) -> f32 {
        let (content, party, reckoning) = (self.content(), self.party(), &self.reckoning);
        let days = reckoning.step_upstream * share(pace.days_percent);
        let weekly = |rate: i8| f32::from(rate) * days / WEEK;
        let forage = i32::from(self.forage(self.here()).0) + i32::from(pace.forage);
        let rations = party.people as f32
            * days
            * share(100.0 - forage.clamp(0, content.food.most_forage.into()) as f32);
        let finds =
            if is_untrodden { self.worth_of_looking(self.inland(), pace.discovery) } else { 0.0 };
        let straying = i32::from(content.travel.lost_chance) + i32::from(pace.lost)
            - party.stat(Stat::Wayfinding);
        let risks = share(straying.max(0) as f32) * STRAYING + share(weekly(pace.fever)) * FEVER;
        let toll = weekly(pace.health) * -self.worth_of_health(-1)
            + weekly(pace.morale) * self.worth_of_morale(1);
        finds + toll - risks - self.cost_of_time(days, rations)
    }
}
