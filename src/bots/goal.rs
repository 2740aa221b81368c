//! Where the expedition is bound: up a great river, into the blank, or home.

use hexx::Hex;

use super::mind::{Mind, best, share};
use super::rivers::Lead;
use super::thirst::is_dry;
use crate::terrain::Direction;

/// Blank country is judged at every third hex, so that the same places are weighed at each step.
const SPACING: i32 = 3;

/// How many of those places are looked at, each way.
const HORIZON: u32 = 4;

/// The share of its worth that a way through new land keeps with known land beside it.
const RETURN_LEG: f32 = 0.84;

/// The same of the way back down a river.
const RIVER_RETURN_LEG: f32 = 0.49;

/// The share of its worth that country loses by having no water.
const DROUGHT: f32 = 0.7;

/// The share of what a prize is worth that the party will go beyond its range for it.
const TEMPTATION: f32 = 0.12;

/// The share of what its notes are worth that a prudent party keeps in hand, and the most days.
const MARGIN: f32 = 0.05;
const WIDEST_MARGIN: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Goal {
    pub hex: Hex,
    /// What the rest of the expedition should gain, over the days that it takes.
    pub gain: f32,
}

impl Mind<'_, '_> {
    /// The best goal within range.
    pub fn goal(&self, leads: &[Lead]) -> Option<Goal> {
        let from = self.at();
        let here = self.richness(from);
        let rivers = leads.iter().filter_map(|&lead| self.river_goal(here, lead));
        let centre = Hex::new((from.x + 1).div_euclid(SPACING), (from.y + 1).div_euclid(SPACING));
        let places = centre.range(HORIZON).map(|place| place * SPACING);
        let blanks = places.filter_map(|place| self.blank_goal(here, place));
        best(rivers.chain(blanks).map(|goal| (goal, goal.gain))).map(|(goal, _)| goal)
    }

    fn blank_goal(&self, here: f32, hex: Hex) -> Option<Goal> {
        let (from, reckoning) = (self.at(), &self.reckoning);
        if reckoning.days_between(from, hex) > reckoning.range()
            || !self.is_blank(hex)
            || !self.is_in_bounds(hex)
        {
            return None;
        }
        let (out, home) = (reckoning.days_between(from, hex), reckoning.days_home(hex));
        let spare = self.range_for(0.0) - out - home;
        if spare < 0.0 {
            return None;
        }
        let there = self.richness(hex);
        let rate = |richness: f32| richness / reckoning.step - 1.0;
        // No one place keeps a party busy for long.
        let stay = spare.min(6.0 * reckoning.step) * rate(there).max(0.0);
        let gain = out * rate((here + there) / 2.0) + stay + home * rate(there * RETURN_LEG);
        Some(Goal { hex, gain })
    }

    fn river_goal(&self, here: f32, lead: Lead) -> Option<Goal> {
        let (from, reckoning) = (self.at(), &self.reckoning);
        let is_own_river = lead.mouth == self.society.ports[self.expedition.port].hex;
        let step = if is_own_river { reckoning.step_upstream } else { reckoning.step };
        let (out, home) = (from.distance_to(lead.hex) as f32 * step, reckoning.days_home(lead.hex));
        let spare = self.range_for(lead.worth) - out - home;
        if spare < 0.0 || !self.is_in_bounds(lead.hex) {
            return None;
        }
        // A winding river gains less on the coast than a straight march would.
        let there_and_back = step * 1.5;
        let hexes = (spare / there_and_back).min(lead.beyond as f32);
        let done = if lead.beyond == 0 { 1.0 } else { hexes / lead.beyond as f32 };
        let inland = self.society.inland(lead.hex)? + hexes as u32 / 4;
        let there = if lead.beyond == 0 {
            self.richness(lead.hex)
        } else {
            self.worth_of_step(inland, 0.9)
        };
        let rate = |richness: f32| richness / step - 1.0;
        let back = (home + hexes * step * 0.5) * rate(there * RIVER_RETURN_LEG);
        let gain = out * rate((here + there) / 2.0) + hexes * step * rate(there) + back;
        Some(Goal { hex: lead.hex, gain: gain + lead.worth * done * (0.5 + 0.5 * done) })
    }

    /// A rich prize is worth some hunger and some hardship on the way home, and full notes are not.
    pub fn range_for(&self, prize: f32) -> f32 {
        let margin = (self.at_stake * MARGIN).min(WIDEST_MARGIN) * share(self.skill.prudence);
        let gamble = (prize * TEMPTATION - margin).min(self.temper.gamble.into());
        (self.reckoning.range() + gamble).min(self.reckoning.calendar_days)
    }

    /// What going home at once would gain, in the same terms as a goal.
    pub fn gain_of_going_home(&self) -> f32 {
        let rate = self.richness(self.at()) * RETURN_LEG / self.reckoning.step - 1.0;
        self.reckoning.home * rate
    }

    /// What a step is worth in the country around `hex`.
    fn richness(&self, hex: Hex) -> f32 {
        let around = Direction::ALL.map(|side| hex + side.offset() * 2);
        let blanks = around.into_iter().filter(|&hex| self.is_blank(hex)).count();
        let dry = around.into_iter().filter(|&hex| is_dry(self, hex)).count();
        // What is known of the country is the best guide to the rest of it.
        let drought = dry as f32 / (7 - blanks) as f32;
        self.worth_of_step(self.society.inland(hex).unwrap_or(0), blanks as f32 / 6.0)
            * (1.0 - DROUGHT * drought)
    }

    pub fn is_in_bounds(&self, hex: Hex) -> bool {
        let inland = self.society.inland(hex);
        inland.is_some_and(|inland| self.temper.inland.is_none_or(|most| inland <= most.into()))
    }
}
