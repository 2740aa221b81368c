//! A simulation's figures, with everything named. This is the JSON that `simulate` prints.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::Simulation;
use super::count::{Count, Deed};
use super::tally::Tally;
use crate::rules::Ruleset;
use crate::rules::content::Content;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub games: u64,
    pub unfinished: u64,
    /// Games in which the source of the greatest river was published.
    pub source_found: u64,
    pub source_on_first_expedition: u64,
    pub half_time_leader_wins: u64,
    pub explorers: Vec<Bot>,
    pub seat_wins: Vec<u64>,
    pub professions: IndexMap<String, Record>,
    pub sponsors: IndexMap<String, u64>,
    /// For each event, how often each of its choices was taken.
    pub events: IndexMap<String, Vec<u64>>,
    pub events_never_seen: Vec<String>,
    /// Of the events that were seen.
    pub choices_never_taken: Vec<Untaken>,
}

/// One explorer's totals over all games.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bot {
    pub bot: String,
    pub wins: u64,
    pub expeditions: u64,
    pub lost: u64,
    pub fame: BTreeMap<&'static str, u64>,
    /// How the expeditions that were not lost ended.
    pub endings: BTreeMap<&'static str, u64>,
    pub causes_of_loss: BTreeMap<&'static str, u64>,
    /// How many expeditions lasted each number of weeks.
    pub weeks: BTreeMap<u32, u64>,
    pub purchases: IndexMap<String, u64>,
    pub orders: BTreeMap<&'static str, u64>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    pub games: u64,
    pub wins: u64,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Untaken {
    pub event: String,
    pub choice: usize,
    pub label: String,
}

impl Summary {
    pub(super) fn of(tally: &Tally, simulation: &Simulation, rules: &Ruleset) -> Self {
        let content = &rules.content;
        let record = |index| Record {
            games: tally.get(Count::ProfessionPlayed(index)),
            wins: tally.get(Count::ProfessionWon(index)),
        };
        let taken = |event: usize| {
            let choices = 0..content.events[event].choices.len();
            choices
                .map(|choice| tally.get(Count::ChoiceTaken { event, choice }))
                .collect::<Vec<_>>()
        };
        let events = by_id(content.events.keys(), taken);
        let (unseen, seen): (Vec<_>, Vec<_>) =
            events.iter().partition(|(_, taken)| taken.iter().all(|&n| n == 0));
        let untaken = seen.into_iter().flat_map(|(id, taken)| {
            let choices = content.events[id]
                .choices
                .iter()
                .enumerate()
                .filter(|&(index, _)| taken[index] == 0);
            choices.map(|(choice, one)| Untaken {
                event: id.clone(),
                choice,
                label: one.label.clone(),
            })
        });
        let entrants = simulation.explorers.iter().enumerate();
        Self {
            games: simulation.games.into(),
            unfinished: tally.get(Count::Unfinished),
            source_found: tally.get(Count::SourceFound),
            source_on_first_expedition: tally.get(Count::SourceOnFirstExpedition),
            half_time_leader_wins: tally.get(Count::HalfTimeLeaderWon),
            explorers: entrants
                .map(|(index, one)| Bot::of(tally, index, one.to_string(), content))
                .collect(),
            seat_wins: (0..simulation.explorers.len())
                .map(|seat| tally.get(Count::SeatWon(seat)))
                .collect(),
            professions: by_id(content.professions.keys(), record),
            sponsors: by_id(content.sponsors.keys(), |index| tally.get(Count::SponsorTaken(index))),
            events_never_seen: unseen.into_iter().map(|(id, _)| id.clone()).collect(),
            choices_never_taken: untaken.collect(),
            events,
        }
    }
}

impl Bot {
    fn of(tally: &Tally, entrant: usize, name: String, content: &Content) -> Self {
        let purchases = by_id(content.goods.keys(), |_| 0);
        let mut bot = Self { bot: name, purchases, ..Self::default() };
        for (count, amount) in tally.iter() {
            let figure = match *count {
                Count::Of(other, _) if other != entrant => continue,
                Count::Of(_, Deed::Won) => &mut bot.wins,
                Count::Of(_, Deed::Fame(source)) => bot.fame.entry(source).or_default(),
                Count::Of(_, Deed::Fate(fate)) => bot.endings.entry(fate).or_default(),
                Count::Of(_, Deed::Lost(cause)) => bot.causes_of_loss.entry(cause).or_default(),
                Count::Of(_, Deed::Lasted(weeks)) => bot.weeks.entry(weeks).or_default(),
                Count::Of(_, Deed::Bought(good)) => &mut bot.purchases[good],
                Count::Of(_, Deed::Order(order)) => bot.orders.entry(order).or_default(),
                _ => continue,
            };
            *figure = amount;
        }
        Self {
            expeditions: bot.weeks.values().sum(),
            lost: bot.causes_of_loss.values().sum(),
            ..bot
        }
    }

    /// The weeks that this percentage of its expeditions did not exceed.
    pub fn weeks_at_percentile(&self, percent: u64) -> u32 {
        let mut so_far = 0;
        let reached = self.weeks.iter().find(|&(_, count)| {
            so_far += count;
            so_far * 100 >= self.expeditions * percent
        });
        reached.map_or(0, |(&weeks, _)| weeks)
    }
}

fn by_id<'a, T>(
    ids: impl Iterator<Item = &'a String>,
    figure: impl Fn(usize) -> T,
) -> IndexMap<String, T> {
    ids.enumerate().map(|(index, id)| (id.clone(), figure(index))).collect()
}
