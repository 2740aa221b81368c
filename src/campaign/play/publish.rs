//! Coming home, and turning notes into fame.

use super::post::Post;
use super::turn::{Turn, Values};
use crate::campaign::outlook::fill;
use crate::campaign::*;
use crate::rules::content::Category;

impl Turn<'_> {
    pub fn end_journey(&mut self, fate: Fate) {
        self.explorer.journeys.push(Journey {
            trail: self.expedition.trail.clone(),
            departed: self.expedition.departed,
            ended: self.explorer.today,
            fate,
        });
        self.expedition.sightings.clear();
        self.member().afield = false;
    }

    pub fn return_to_port(&mut self) {
        let port = self.outlook().nearest_port().0;
        self.claim_crossing(port);
        self.come_home(port, Fate::Returned, &self.lines().returned);
    }

    pub fn come_home(&mut self, port: usize, fate: Fate, line: &str) {
        self.break_promise();
        self.end_journey(fate);
        self.move_to_port(port);
        self.expedition.phase = Phase::Publish;
        let (port, away) = (
            self.society.ports[port].name.clone(),
            self.explorer.today.since(self.expedition.departed),
        );
        self.report(ReportKind::Return, line, &[("port", &port), ("time", &away)]);
    }

    /// A crossing joins two ports that lie far apart, by way of the deep interior.
    fn claim_crossing(&mut self, port: usize) {
        let (fame, ports) = (&self.content().fame, &self.society.ports);
        let from = &ports[self.expedition.port];
        let measure = from.hex.unsigned_distance_to(ports[port].hex);
        let furthest =
            ports.iter().map(|other| from.hex.unsigned_distance_to(other.hex)).max().unwrap_or(0);
        let is_across = measure > 0 && measure * 100 >= furthest * u32::from(fame.crossing_percent);
        if is_across && self.expedition.deepest >= fame.crossing_inland.into() {
            let name = fill(
                &self.lines().crossing_title,
                &[("from", &from.name), ("to", &ports[port].name)],
            );
            let find = self.find(FindKey::Crossing, Category::Crossing, name, fame.crossing.into());
            self.record(Find { measure, text: self.lines().crossing.clone(), ..find });
        }
    }

    pub fn name_find(&mut self, index: usize, name: &str) {
        let find = &mut self.expedition.finds[index];
        (find.name, find.named) = (name.trim().to_owned(), true);
    }

    pub fn sell(&mut self, index: usize) {
        let find = self.expedition.finds.remove(index);
        let price = find.price.unwrap_or_default();
        self.explorer.funds += price;
        self.report(
            ReportKind::Port,
            &self.lines().sold,
            &[("name", &find.name), ("funds", &price)],
        );
    }

    pub fn publish(&mut self, withhold_map: bool) {
        let (lines, prospects, before) =
            (self.lines(), self.outlook().prospects(), self.member().fame());
        self.settle_commission();
        let map = if withhold_map { self.withhold_map() } else { self.publish_map(prospects) };
        let finds = std::mem::take(&mut self.expedition.finds);
        for find in &finds {
            self.publish_find(find.clone());
        }
        if prospects.anecdotes > Fame(0) {
            self.credit(FameSource::Anecdotes, prospects.anecdotes);
            self.report(
                ReportKind::Publication,
                &lines.published_narrative,
                &[("fame", &prospects.anecdotes)],
            );
        }
        let fame = self.member().fame() - before;
        self.report(ReportKind::Publication, &lines.published, &[("fame", &fame)]);

        match finds.iter().max_by_key(|find| find.fame) {
            Some(best) => {
                self.spread_news(&lines.news_of_find, &[("fame", &fame), ("name", &best.name)])
            }
            None => self.spread_news(&lines.news_of_publication, &[("fame", &fame)]),
        }
        self.step.post.push(Post::Publication { map, finds });
        self.explorer.today = self.explorer.today + Days::of(self.content().port.refit_days);
        self.begin_next_expedition();
    }

    fn withhold_map(&mut self) -> Vec<Known> {
        self.knowledge.withhold();
        Vec::new()
    }

    fn publish_map(&mut self, prospects: Prospects) -> Vec<Known> {
        let notes = self.knowledge.notes().iter();
        let map: Vec<Known> = notes.filter_map(|&hex| self.knowledge.get(hex).copied()).collect();
        self.knowledge.read(&map);
        self.credit(FameSource::Map, prospects.map);
        if !map.is_empty() {
            let values: Values = &[("hexes", &map.len()), ("fame", &prospects.map)];
            self.report(ReportKind::Publication, &self.lines().published_map, values);
        }
        map
    }

    fn publish_find(&mut self, find: Find) {
        self.credit(FameSource::Find(find.category), find.fame);
        self.report(
            ReportKind::Publication,
            &self.lines().published_find,
            &[("name", &find.name), ("fame", &find.fame)],
        );
        let (by, day, expedition) =
            (self.explorer.seat, self.explorer.today, self.expedition.number);
        self.society.publications.push(Publication { by, day, expedition, find });
    }

    fn settle_commission(&mut self) {
        let Some((commission, progress)) = self.outlook().commission() else { return };
        let (fame, funds) = (Fame::of(commission.fame), Funds::of(commission.funds));
        let line = if progress.is_met() {
            self.credit(FameSource::Commission, fame);
            self.explorer.funds += funds;
            let lines = self.lines();
            if funds > Funds(0) { &lines.commission_met } else { &lines.commission_met_unpaid }
        } else {
            &self.lines().commission_missed
        };
        let values: Values = &[
            ("fame", &fame),
            ("funds", &funds),
            ("done", &progress.done),
            ("wanted", &progress.wanted),
        ];
        self.report(ReportKind::Publication, line, values);
    }
}
