//! What a party does before it moves on: physic, study, hunting and rest.

use super::mind::{Mind, best, share};
use super::reckoning::KEPT_FOR_FEVER;
use super::thirst::is_dry;
use super::worth::{FEVER, INJURY};
use crate::campaign::{Command, Days, Stakes};
use crate::rules::content::Role;

impl Mind<'_, '_> {
    pub fn tend(&self) -> Option<Command> {
        if self.is_in_port() {
            return None;
        }
        self.physic().or_else(|| self.butcher()).or_else(|| self.stay()).or_else(|| self.give_up())
    }

    fn physic(&self) -> Option<Command> {
        let expedition = self.expedition;
        let is_low = expedition.health <= 2 * i32::from(self.content().health.peril);
        let can_spare = self.party().count(Role::Medicine) > KEPT_FOR_FEVER;
        let is_needed =
            expedition.fever || self.in_peril() || can_spare && (expedition.injured || is_low);
        self.may(Command::Treat).filter(|_| is_needed)
    }

    fn butcher(&self) -> Option<Command> {
        let is_hungry =
            (self.party().count(Role::Food) as f32) < self.reckoning.appetite * self.reckoning.step;
        self.may(Command::Butcher).filter(|_| is_hungry)
    }

    /// The best use of some days here, if any repays them.
    fn stay(&self) -> Option<Command> {
        let studies =
            (0..self.expedition.sightings.len()).map(|sighting| Command::Study { sighting });
        let weighed = studies.chain([Command::Hunt, Command::Rest]).map(|command| {
            let stakes = self.stakes(&command);
            let gain = match command {
                Command::Study { sighting } => {
                    let find = &self.expedition.sightings[sighting].find;
                    self.worth_of_claim(find.category, find.fame) - self.cost_of_camp(&stakes)
                }
                Command::Hunt => self.gain_of_hunt(&stakes),
                _ => self.gain_of_rest(&stakes),
            };
            (command, gain)
        });
        best(weighed).filter(|&(_, gain)| gain > 0.0).map(|(command, _)| command)
    }

    fn gain_of_hunt(&self, stakes: &Stakes) -> f32 {
        let bag = self.in_goods(Role::Food, self.content().food.hunt_yield_days.into());
        let kept = bag.min(self.room_for_food() + stakes.food);
        self.worth_of_rations(chance_of(stakes) * kept as f32) - self.cost_of_camp(stakes)
    }

    fn gain_of_rest(&self, stakes: &Stakes) -> f32 {
        let expedition = self.expedition;
        let recovery = self.recovery(stakes).unwrap_or_default();
        let net = recovery.health - self.toll(stakes.days, stakes.food);
        let fatigue = stakes.days.at_weekly(self.fatigue());
        let steps_left = (self.reckoning.home / self.reckoning.step).min(4.0) / 4.0;
        let cures =
            [(expedition.fever, chance_of(stakes) * 2.0 * FEVER), (expedition.injured, INJURY)];
        let cures: f32 =
            cures.iter().filter(|(ails, _)| *ails).map(|(_, worth)| worth * steps_left).sum();
        // The cost of time counts fatigue already.
        let health = self.worth_of_health(net) - self.worth_of_health(-1) * fatigue as f32 * 0.5;
        let morale = self.worth_of_morale(recovery.morale);
        health + morale + cures - self.cost_of(stakes)
    }

    /// Retreats when the next step may be the last.
    fn give_up(&self) -> Option<Command> {
        let retreat =
            self.may(Command::Retreat).filter(|_| self.in_peril() && self.nearest_port().1 > 1)?;
        let days = Days(self.reckoning.step as u32) + Days::of(self.content().travel.lost_days);
        let toll = self.toll(days, self.rations(days, self.forage(self.here())));
        (toll >= self.expedition.health).then_some(retreat)
    }

    /// The health that so many days here would take.
    fn toll(&self, days: Days, rations: u32) -> i32 {
        self.hardship(days, rations, is_dry(self, self.at())).health
    }

    /// The cost of staying here, with hunger, thirst and fever.
    pub fn cost_of_camp(&self, stakes: &Stakes) -> f32 {
        let toll = self.toll(stakes.days, stakes.food);
        let fatigue =
            if toll < self.expedition.health { stakes.days.at_weekly(self.fatigue()) } else { 0 };
        // The water drunk here will be missed on the way out.
        let water =
            if is_dry(self, self.at()) { self.cost_of_dry_days(Days(0), stakes.days) } else { 0.0 };
        self.cost_of(stakes) + water - self.worth_of_health(fatigue - toll)
    }

    fn is_in_port(&self) -> bool {
        self.society.port_at(self.at()).is_some()
    }

    /// The rations that the party could take on without being slowed.
    pub fn room_for_food(&self) -> u32 {
        self.room_for_rations(&self.expedition.stores)
    }
}

/// The chance of the one roll that a command calls for.
pub fn chance_of(stakes: &Stakes) -> f32 {
    stakes.odds.first().map_or(1.0, |odds| share(odds.chance.0))
}
