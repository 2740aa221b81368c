//! Retreat, the loss of an expedition, and the successor who carries on.

use bevy::ecs::prelude::*;

use super::turn::{Step, Turn};
use crate::campaign::setup::unlike_name;
use crate::campaign::state::Seats;
use crate::campaign::*;
use crate::terrain::{self, Scout};

/// Erases the hexes that only a lost party knew, so that they are rolled anew when next seen.
pub fn erase_lost_map(world: &mut World) {
    let mut step = world.resource_mut::<Step>();
    let (seat, mut hexes) = (step.seat, std::mem::take(&mut step.forgotten));
    if hexes.is_empty() {
        return;
    }
    let explorers = world.resource::<Seats>().0.clone();
    for knowledge in explorers.iter().filter_map(|&explorer| world.get::<Knowledge>(explorer)) {
        hexes.retain(|&hex| knowledge.get(hex).is_none());
    }
    world.entity_mut(explorers[seat.index()]).remove::<Scout>();
    terrain::erase(world, &hexes);
}

impl Turn<'_> {
    pub fn retreat(&mut self, stakes: &Stakes) {
        let got_through = self.roll(stakes, Purpose::Retreat) == Some(true);
        self.explorer.today = self.explorer.today + stakes.days;
        if !got_through {
            return self.lose_expedition(Cause::FailedRetreat);
        }
        self.expedition.finds.clear();
        self.expedition.stores = Stores::default();
        self.come_home(self.outlook().nearest_port().0, Fate::Retreated, &self.lines().retreated);
    }

    pub fn lose_expedition(&mut self, cause: Cause) {
        let (lines, explorer) = (self.lines(), self.name());
        let at_stake = self.outlook().prospects().total();
        self.end_journey(Fate::Lost(cause));
        self.member().lost += 1;
        self.step.forgotten = self.knowledge.lose_field_notes();
        // A withheld map is safe at home.
        let fame = at_stake - self.outlook().prospects().map;

        let line = match cause {
            Cause::Hunger => &lines.lost_to_hunger,
            Cause::Thirst => &lines.lost_to_thirst,
            Cause::Fever => &lines.lost_to_fever,
            Cause::Hardship => &lines.lost_to_hardship,
            Cause::FailedRetreat => &lines.lost_in_retreat,
        };
        self.report(ReportKind::Loss, line, &[("explorer", &explorer)]);
        self.spread_news(&lines.news_of_loss, &[]);

        // A place may be rolled anew, but a specimen in its case stays what it was.
        let mut finds = std::mem::take(&mut self.expedition.finds);
        finds.retain(|find| find.price.is_some() || matches!(find.key, FindKey::People(_)));
        self.knowledge.camps.push(LastCamp { hex: self.expedition.at, explorer, finds });

        let taken: Vec<_> = self.society.members.iter().map(|one| one.name.clone()).collect();
        let successor = unlike_name(self.rules, &taken, &mut self.dice("successor"));
        self.member().name.clone_from(&successor);
        self.explorer.today = self.explorer.today + Days::of(self.content().port.successor_days);
        self.begin_next_expedition();
        let hexes = self.step.forgotten.len();
        self.report(
            ReportKind::Loss,
            &lines.successor,
            &[("explorer", &successor), ("hexes", &hexes), ("fame", &fame)],
        );
    }

    pub fn search_last_camp(&mut self) {
        let at = self.expedition.at;
        let camps: Vec<LastCamp> =
            self.knowledge.camps.extract_if(.., |camp| camp.hex == at).collect();
        for LastCamp { explorer, finds, .. } in camps {
            let fame = Fame::of(self.content().fame.last_camp);
            self.expedition.anecdotes += fame;
            self.report(
                ReportKind::Find,
                &self.lines().last_camp,
                &[("explorer", &explorer), ("fame", &fame)],
            );
            for find in finds {
                self.record(find);
            }
        }
    }
}
