//! The next step: on towards the goal, aside to a stop, or home.

use super::goal::Goal;
use super::mind::Mind;
use crate::campaign::{Command, FindKey};
use crate::terrain::Direction;

/// The steps in which an expedition is not yet judged by what it has gained.
const OUTSET: usize = 6;

impl Mind<'_, '_> {
    pub fn travel(&self) -> Option<Command> {
        let goal = self.goal(self.port_leads()).filter(|goal| self.presses_on(goal));
        if goal.is_none()
            && let Some(command) = self.may(Command::Return)
        {
            return Some(command);
        }
        if goal.is_some_and(|goal| self.is_fork_to_survey(goal)) {
            return Some(Command::Survey);
        }
        let goal = goal.map(|goal| goal.hex).filter(|&hex| hex != self.at());
        let bound_for = self.best_stop(goal).or(goal);
        let direction =
            bound_for.and_then(|hex| self.step_towards(hex)).or_else(|| self.step_home());
        // A party that has nowhere to go must still leave port before it can come back.
        let step = direction
            .into_iter()
            .chain(Direction::ALL)
            .find_map(|direction| self.may(Command::Move { direction }));
        let pace = self.pace(bound_for.is_some() || self.is_breaking_trail());
        self.may(Command::Pace { pace }).or(step)
    }

    /// One more hex, or turn for home?
    fn presses_on(&self, goal: &Goal) -> bool {
        let expedition = self.expedition;
        let has_the_prize =
            expedition.finds.iter().any(|find| find.key == FindKey::GreatSource { greatest: true });
        // On the last expedition, time that is not used is not saved.
        let is_committed = expedition.trail.len() < OUTSET || self.is_last_chance();
        !has_the_prize && (is_committed || goal.gain > self.gain_of_going_home())
    }

    fn is_fork_to_survey(&self, goal: Goal) -> bool {
        let at = self.at();
        self.is_unsettled_fork(at)
            && (goal.hex == at
                || self.lesser_sources().any(|(hex, worth)| hex == at && worth > 0.0))
    }

    fn is_breaking_trail(&self) -> bool {
        self.expedition.trail.iter().filter(|&&hex| hex == self.at()).count() == 1
    }
}
