//! Being a guest: goodwill, trade, help and promises.

use super::turn::{Turn, Values};
use crate::campaign::nation::{first_relation, village_at};
use crate::campaign::outlook::fill;
use crate::campaign::*;
use crate::rules::content::{Category, Role, Subject};

impl Turn<'_> {
    /// The nation as it regards this explorer, or would on first meeting.
    pub fn relation_or_first(&self, nation: NationId) -> Relation {
        self.explorer.relation(nation).cloned().unwrap_or_else(|| {
            let first = first_relation(self.rules, self.seed, nation, self.expedition.at);
            Relation { goodwill: first.goodwill - self.explorer.ill_repute, ..first }
        })
    }

    fn meet(&mut self, nation: NationId) -> &mut Relation {
        let known = self.explorer.relations.iter().position(|relation| relation.nation == nation);
        let index = known.unwrap_or_else(|| {
            self.explorer.relations.push(self.relation_or_first(nation));
            self.explorer.relations.len() - 1
        });
        &mut self.explorer.relations[index]
    }

    pub fn change_goodwill(&mut self, nation: NationId, by: i32) {
        self.step.goodwill_gained += self.meet(nation).change_goodwill(by);
    }

    pub fn enter_village(&mut self) {
        let at = self.expedition.at;
        let Some(village) = self.knowledge.villages.get(&at).cloned() else { return };
        let (content, lines) = (self.content(), self.lines());
        let relation = self.meet(village.nation);
        let is_first = !std::mem::replace(&mut relation.visited, true);
        if is_first {
            relation.met_at = at;
        }
        let Relation { name, aim, custom, goodwill, .. } = relation.clone();

        let aim = content.aims.get(&aim).map_or("", |aim| &aim.text);
        let [custom, aim] = [&custom, aim].map(|text| fill(text, &[("nation", &name)]));
        let line = match goodwill {
            _ if is_first => &lines.first_village,
            _ if goodwill < content.peoples.hostile_below.into() => &lines.closed_village,
            _ => &lines.village,
        };
        let values: Values =
            &[("village", &village.name), ("nation", &name), ("custom", &custom), ("aim", &aim)];
        self.report(ReportKind::Village, line, values);

        if let Some(promise) = self
            .expedition
            .promise
            .take_if(|promise| promise.hex == at && promise.due >= self.explorer.today)
        {
            self.change_goodwill(promise.nation, content.peoples.promise_kept.into());
            self.report(ReportKind::Village, &lines.promise_kept, &[("village", &promise.village)]);
        }
    }

    pub fn deal(&mut self, dealing: Dealing, stakes: &Stakes) {
        let (content, lines, outlook) = (self.content(), self.lines(), self.outlook());
        let Some((_, hosts)) = outlook.hosts() else { return };
        let (peoples, hosts, price) = (&content.peoples, hosts.clone(), outlook.price_of(dealing));
        let gift = price.map_or(0, |role| outlook.gift_goodwill(role));
        let rations = outlook.trade_rations();
        if let Some(role) = price {
            self.lose(role, 1);
        }
        self.expedition.dealings.push(dealing);
        self.camp(stakes);

        let line = match dealing {
            Dealing::Gift | Dealing::PrizedGift => {
                self.change_goodwill(hosts.nation, gift);
                &lines.gift
            }
            Dealing::Trade => {
                self.gain(Role::Food, rations);
                self.change_goodwill(hosts.nation, peoples.trade_goodwill.into());
                &lines.traded
            }
            Dealing::HireGuide => {
                self.gain(Role::Guide, 1);
                &lines.guide_hired
            }
            Dealing::Help => return self.help(&hosts, stakes),
            Dealing::Promise => return self.promise(hosts.nation),
            Dealing::AskRivers => return self.hear_report(Subject::Rivers),
            Dealing::AskWonders => return self.hear_report(Subject::Wonders),
            Dealing::Record => return self.write_account(&hosts),
            Dealing::Seize => return self.seize(&hosts, stakes),
        };
        self.report(ReportKind::Village, line, &[("nation", &hosts.name)]);
    }

    fn help(&mut self, hosts: &Relation, stakes: &Stakes) {
        let content = self.content();
        let Some(aim) = content.aims.get(&hosts.aim) else { return };
        let helped = self.roll(stakes, Purpose::Help) == Some(true);
        if helped {
            self.change_goodwill(hosts.nation, content.peoples.help_goodwill.into());
            self.change_goods(Role::Food, content.peoples.help_food_days.into());
        }
        let line = if helped { &aim.helped } else { &aim.unhelpful };
        self.report(ReportKind::Village, line, &[("nation", &hosts.name)]);
    }

    /// The message is for the nation's village that lies furthest inland, within reach.
    fn promise(&mut self, nation: NationId) {
        let (peoples, at) = (&self.content().peoples, self.expedition.at);
        let around = at.range(peoples.promise_reach.into()).filter(|hex| hex.distance_to(at) > 1);
        let villages = around
            .filter_map(|hex| Some((hex, village_at(self.rules, self.seed, self.terrain, hex)?)));
        let chosen = villages
            .max_by_key(|(hex, village)| (village.nation == nation, self.terrain.inland(*hex)));
        let Some((hex, village)) = chosen else {
            return self.report(ReportKind::Village, &self.lines().no_message, &[]);
        };
        let due = self.explorer.today + Days::weeks(peoples.promise_weeks);
        let values: Values =
            &[("village", &village.name), ("where", &self.whereabouts(hex)), ("week", &due.week())];
        self.report(ReportKind::Village, &self.lines().promised, values);
        self.expedition.promise = Some(Promise { nation, village: village.name, hex, due });
    }

    pub fn check_promise(&mut self) {
        if self.expedition.promise.as_ref().is_some_and(|promise| promise.due < self.explorer.today)
        {
            self.break_promise();
        }
    }

    pub fn break_promise(&mut self) {
        if let Some(promise) = self.expedition.promise.take() {
            self.change_goodwill(promise.nation, -i32::from(self.content().peoples.promise_broken));
            self.report(
                ReportKind::Warning,
                &self.lines().promise_broken,
                &[("village", &promise.village)],
            );
        }
    }

    fn write_account(&mut self, hosts: &Relation) {
        let nation = [("nation", &hosts.name)];
        let name = fill(&self.lines().account_title, &nation);
        let find = self.find(
            FindKey::People(hosts.nation),
            Category::People,
            name,
            self.content().fame.account.into(),
        );
        self.record(Find { text: fill(&self.lines().account, &nation), ..find });
    }

    fn seize(&mut self, hosts: &Relation, stakes: &Stakes) {
        let (peoples, lines) = (&self.content().peoples, self.lines());
        let hearsay = i32::from(peoples.seize_hearsay);
        self.explorer.ill_repute =
            (self.explorer.ill_repute + hearsay).min(Relation::MOST_GOODWILL);
        for other in self.explorer.relations.iter_mut().filter(|other| other.nation != hosts.nation)
        {
            other.change_goodwill(-hearsay);
        }
        self.change_goodwill(hosts.nation, -i32::from(peoples.seize_goodwill));
        let line = if self.roll(stakes, Purpose::Seize) == Some(true) {
            self.change_goods(Role::Food, peoples.seize_food_days.into());
            &lines.seized
        } else {
            self.change_health(-i32::from(peoples.seize_health));
            &lines.repulsed
        };
        self.report(ReportKind::Village, line, &[("nation", &hosts.name)]);
    }
}
