//! Drawing an event, and living with the answer.

use hexx::Hex;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::post::Post;
use super::turn::Turn;
use crate::campaign::outlook::fill;
use crate::campaign::*;
use crate::rules::content::{Companionship, Event, Outcome, Trigger};

const COMPANION: &str = "companion";

/// One of `pool`, each as likely as its weight.
pub fn draw<'p, T>(
    pool: &'p [T],
    weight: impl Fn(&T) -> u32,
    dice: &mut impl Rng,
) -> Option<&'p T> {
    let total: u64 = pool.iter().map(|one| u64::from(weight(one))).sum();
    let mut left = (total > 0).then(|| dice.random_range(0..total))?;
    pool.iter().find(|one| left.checked_sub(weight(one).into()).map(|rest| left = rest).is_none())
}

impl<'t> Turn<'t> {
    /// Draws whatever event the hex just reached has in store.
    pub fn meet_event(&mut self, parties: &[(Seat, Hex)]) {
        let travel = &self.content().travel;
        let rival = self.meet_rival(parties);
        let event = if rival.is_some() {
            self.draw_event(Trigger::Meeting)
        } else if let Some(sequel) = self.take_sequel() {
            Some(sequel)
        } else {
            let (trigger, chance) = match self.outlook().hosts() {
                Some(_) => (Trigger::Village, travel.village_event_chance),
                None => (Trigger::March, travel.event_chance),
            };
            self.happens("event", Percent::of(chance)).then(|| self.draw_event(trigger)).flatten()
        };
        if let Some((id, event)) = event {
            self.begin_event(id, event, rival);
        }
    }

    fn meet_rival(&mut self, parties: &[(Seat, Hex)]) -> Option<String> {
        let is_at_hand = |&&(seat, hex): &&(Seat, Hex)| {
            seat != self.explorer.seat
                && hex.distance_to(self.expedition.at)
                    <= self.content().travel.meeting_distance.into()
                && self.society.port_at(hex).is_none()
                && !self.expedition.met.contains(&seat)
        };
        let &(seat, _) = parties.iter().find(is_at_hand)?;
        self.expedition.met.push(seat);
        let (line, rival) = (&self.lines().met_rival, self.society.member(seat).name.clone());
        self.step.post.push(Post::Greeting {
            to: seat,
            text: fill(&self.lines().met_by_rival, &[("rival", self.name())]),
        });
        self.report(ReportKind::News, line, &[("rival", &rival)]);
        Some(rival)
    }

    fn take_sequel(&mut self) -> Option<(&'t String, &'t Event)> {
        let (events, outlook) = (&self.content().events, self.outlook());
        let fits = |id: &String| events.get(id).is_some_and(|event| outlook.is_ripe_for(event));
        let index = self.expedition.sequels.iter().position(fits)?;
        events.get_key_value(&self.expedition.sequels.remove(index))
    }

    /// No event comes twice while one that fits is still unseen.
    fn draw_event(&mut self, trigger: Trigger) -> Option<(&'t String, &'t Event)> {
        let mut dice = self.dice("which event");
        let outlook = self.outlook();
        let fits = |event: &Event| {
            event.trigger == trigger && event.weight > 0 && outlook.is_ripe_for(event)
        };
        let fitting = self.content().events.iter().filter(|(_, event)| fits(event));
        let (seen, unseen): (Vec<_>, Vec<_>) =
            fitting.partition(|(id, _)| self.explorer.events_seen.contains(*id));
        let pool = if unseen.is_empty() { seen } else { unseen };
        draw(&pool, |(_, event)| event.weight.into(), &mut dice).copied()
    }

    fn begin_event(&mut self, id: &str, event: &Event, rival: Option<String>) {
        let mut dice = self.dice("cast");
        let roles = [
            ("explorer", Some(self.name())),
            ("nation", Some(self.relation_or_first(self.expedition.country).name)),
            (COMPANION, self.expedition.companions.choose(&mut dice).map(|one| one.name.clone())),
            ("village", self.outlook().hosts().map(|(village, _)| village.name.clone())),
            ("rival", rival),
        ];
        let cast: Vec<_> =
            roles.into_iter().filter_map(|(role, name)| Some((role.to_owned(), name?))).collect();
        self.write(ReportKind::Event(id.to_owned()), fill(&event.text, &cast));
        self.explorer.events_seen.insert(id.to_owned());
        self.expedition.encounter = Some(Encounter { event: id.to_owned(), cast });
    }

    pub fn answer(&mut self, index: usize, stakes: &Stakes) {
        let Some(Encounter { event, cast }) = self.expedition.encounter.take() else { return };
        let choice = &self.content().events[&event].choices[index];
        for (&role, &count) in &choice.costs {
            self.change_goods(role, -i32::from(count));
        }
        let failed = self.roll(stakes, Purpose::Choice) == Some(false);
        let outcome = choice.failure.as_ref().filter(|_| failed).unwrap_or(&choice.outcome);
        self.undergo(outcome, &cast);
        self.write(ReportKind::Outcome { event, choice: index }, fill(&outcome.text, &cast));

        if let Some(category) = outcome.discovery {
            self.discover(category);
        }
        if let Some(subject) = outcome.report {
            self.hear_report(subject);
        }
    }

    fn undergo(&mut self, outcome: &Outcome, cast: &[(String, String)]) {
        for (&role, &amount) in &outcome.goods {
            self.change_goods(role, amount.into());
        }
        self.spend(Days::of(outcome.days));
        self.change_health(outcome.health.into());
        self.change_morale(outcome.morale.into());
        if outcome.goodwill != 0 {
            self.change_goodwill(self.expedition.country, outcome.goodwill.into());
        }
        let expedition = &mut *self.expedition;
        expedition.anecdotes += Fame::of(outcome.fame);
        expedition.fever = outcome.fever.unwrap_or(expedition.fever);
        expedition.injured = outcome.injury.unwrap_or(expedition.injured);
        expedition.sequels.extend(outcome.then.clone());
        self.step.sight = (outcome.view > 0).then_some(outcome.view);
        match outcome.companion {
            Some(Companionship::Joins) => self.recruit(),
            Some(Companionship::Leaves) => {
                let leaves = |name: &String| {
                    cast.iter().any(|(role, cast)| role == COMPANION && cast == name)
                };
                expedition.companions.retain(|companion| !leaves(&companion.name));
            }
            None => {}
        }
    }
}
