//! Weighing the choices of an event.

use super::mind::{Mind, best, share};
use super::worth::{FEVER, INJURY, USUAL_DISCOVERY};
use crate::campaign::{Command, Days};
use crate::rules::content::{Choice, Companionship, Outcome, Subject};

/// What it is worth to learn what more will come of something.
const CURIOSITY: f32 = 5.0;

/// And to hear where a wonder lies, if the country has one.
const WORD_OF_A_WONDER: f32 = 18.0;

impl Mind<'_, '_> {
    pub fn answer(&self) -> Option<Command> {
        let choices = self.event()?.choices.iter().enumerate();
        let weighed = choices.filter_map(|(index, choice)| {
            Some((self.may(Command::Choose { choice: index })?, self.worth_of_choice(choice)))
        });
        best(weighed).map(|(command, _)| command)
    }

    fn worth_of_choice(&self, choice: &Choice) -> f32 {
        let chance = self.odds_of(choice).map_or(1.0, |odds| share(odds.chance.0));
        let success = self.worth_of_outcome(&choice.outcome);
        let failure =
            choice.failure.as_ref().map_or(success, |failure| self.worth_of_outcome(failure));
        let costs =
            choice.costs.iter().map(|(&role, &count)| self.worth_of_goods(role, -i32::from(count)));
        chance * success + (1.0 - chance) * failure + costs.sum::<f32>()
    }

    fn worth_of_outcome(&self, outcome: &Outcome) -> f32 {
        let (expedition, at) = (self.expedition, self.at());

        let ailment = |after: Option<bool>, before: bool| {
            f32::from(i8::from(before) - i8::from(after.unwrap_or(before)))
        };
        let wonder_chance = share(self.content().peoples.wonder_chance);
        let days = Days::of(outcome.days);
        let in_view = at.range(outcome.view.into()).filter(|&hex| self.is_blank(hex)).count();

        let parts = [
            -self.cost_of(&self.stakes_in_camp(days, None)),
            self.worth_of_health(outcome.health.into()),
            self.worth_of_morale(outcome.morale.into()),
            self.worth_of_goodwill(outcome.goodwill.into()),
            self.worth_of_fame(outcome.fame.into()),
            self.worth_of_mapping(self.inland(), in_view as f32),
            if outcome.then.is_some() { CURIOSITY } else { 0.0 },
            outcome
                .goods
                .iter()
                .map(|(&role, &count)| self.worth_of_goods(role, count.into()))
                .sum(),
            FEVER * ailment(outcome.fever, expedition.fever),
            INJURY * ailment(outcome.injury, expedition.injured),
            outcome
                .discovery
                .map_or(0.0, |category| self.worth_of_find(category, USUAL_DISCOVERY, at)),
            match outcome.companion {
                Some(Companionship::Joins) => 6.0,
                Some(Companionship::Leaves) => -8.0,
                None => 0.0,
            },
            match outcome.report {
                Some(Subject::Rivers) => 4.0 * share(self.temper.sources),
                Some(Subject::Wonders) => {
                    WORD_OF_A_WONDER * wonder_chance * share(self.temper.peoples)
                }
                None => 0.0,
            },
        ];
        parts.iter().sum()
    }
}
