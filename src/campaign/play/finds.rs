//! Making finds: sources, lakes, falls, peaks, discoveries and wonders.

use hexx::Hex;

use super::encounter::draw;
use super::turn::{Turn, Values};
use crate::campaign::nation::place_rng;
use crate::campaign::outlook::fill;
use crate::campaign::*;
use crate::rules::WaterRole;
use crate::rules::content::{Category, Discovery, Stat};
use crate::terrain::{Direction, RiverFeature};

impl Turn<'_> {
    /// Finds what the hex just reached holds.
    pub fn notice_finds(&mut self, here: &Known) {
        self.notice_river(here);
        self.notice_lake(here);
        self.notice_heights(here);
        self.notice_wonder();
        self.search_last_camp();
        if !here.visited {
            self.look_for_discovery();
        }
    }

    /// A find at this hex, worth what it is to this explorer.
    pub fn find(&self, key: FindKey, category: Category, name: String, base: u32) -> Find {
        Find {
            key,
            category,
            name,
            text: String::new(),
            fame: self.outlook().fame_of(category, base),
            measure: 0,
            price: None,
            named: false,
            hexes: vec![self.expedition.at],
        }
    }

    fn landmark(
        &self,
        category: Category,
        names: &str,
        base: u32,
        measure: u32,
        line: &str,
    ) -> Find {
        let name =
            self.rules.names.roll(names, &mut place_rng(self.seed, names, self.expedition.at));
        let text = fill(line, &[("measure", measure)]);
        Find { text, measure, ..self.find(FindKey::Place, category, name, base) }
    }

    pub fn is_new(&self, find: &Find) -> bool {
        !self.society.has_published(find)
            && !self.expedition.finds.iter().any(|own| own.is_same_as(find))
    }

    pub fn record(&mut self, find: Find) {
        if self.is_new(&find) {
            self.change_morale(self.content().morale.find.into());
            let values: Values =
                &[("name", &find.name), ("text", &find.text), ("fame", &find.fame)];
            self.report(ReportKind::Find, &self.lines().found, values);
            self.expedition.finds.push(find);
        }
    }

    fn sight(&mut self, find: Find, days: u8) {
        if self.is_new(&find) {
            let is_favoured = self.outlook().favour(find.category) > 0;
            let percent = if is_favoured { self.content().fame.favoured_days_percent } else { 100 };
            self.report(
                ReportKind::Sighting,
                &self.lines().sighted,
                &[("name", &find.name), ("text", &find.text)],
            );
            let days = Days::of(days).percent(percent).max(Days(1));
            self.expedition.sightings.push(Sighting { find, days });
        }
    }

    pub fn study(&mut self, sighting: usize, stakes: &Stakes) {
        let Sighting { find, .. } = self.expedition.sightings.remove(sighting);
        self.camp(stakes);
        self.record(find);
    }

    fn notice_river(&mut self, here: &Known) {
        let at = self.expedition.at;
        let Some(river) = self.terrain.river(at) else { return };
        let is_head = here.tile.reach.is_some_and(|reach| reach.inflows == [None; 6]);

        if river.stem.len() < self.content().fame.shortest_river.into() {
            return;
        }
        if river.stem.last() == Some(&at) && !self.expedition.untraced.contains(&at) {
            self.expedition.untraced.push(at);
            self.trace_rivers();
            if self.expedition.untraced.contains(&at) {
                self.report(ReportKind::Intelligence, &self.lines().untraced, &[]);
            }
        } else if is_head && !here.visited {
            self.report(ReportKind::Intelligence, &self.lines().tributary, &[]);
        } else if !here.visited && self.outlook().is_unsettled_fork(at) {
            self.report(ReportKind::Intelligence, &self.lines().fork, &[]);
        }
    }

    /// A source counts once the party has stood at it and knows every hex of its main stem.
    pub fn trace_rivers(&mut self) {
        let (fame, terrain) = (&self.content().fame, self.terrain);
        for source in std::mem::take(&mut self.expedition.untraced) {
            let Some(river) = terrain.river(source) else { continue };
            if river.stem.iter().any(|&hex| self.knowledge.get(hex).is_none()) {
                self.expedition.untraced.push(source);
                continue;
            }
            let (key, prize, line) = match (river.great, river.greatest) {
                (_, true) => (
                    FindKey::GreatSource { greatest: true },
                    fame.greatest_source,
                    &self.lines().greatest_source,
                ),
                (true, _) => (
                    FindKey::GreatSource { greatest: false },
                    fame.great_source,
                    &self.lines().great_source,
                ),
                _ => (FindKey::Place, 0, &self.lines().source),
            };
            let measure = river.stem.len() as u32;
            let base = measure * u32::from(fame.source_a_hex) + u32::from(prize);
            let find = Find {
                text: fill(line, &[("measure", measure)]),
                measure,
                hexes: river.stem.clone(),
                ..self.find(key, Category::Source, river.name.clone(), base)
            };
            if self.society.has_published(&find) {
                self.report(ReportKind::Intelligence, &self.lines().source_in_print, &[]);
            }
            self.record(find);
        }
    }

    fn notice_lake(&mut self, here: &Known) {
        let fame = &self.content().fame;
        let hexes = self.known_lake(here.tile.hex);
        if hexes.len() < fame.smallest_lake.get().into() {
            return;
        }
        let measure = hexes.len() as u32;
        let base = measure * u32::from(fame.lake_a_hex);
        let lake = Find {
            hexes,
            ..self.landmark(Category::Lake, "lake", base, measure, &self.lines().lake)
        };
        let is_published = self.society.has_published(&lake);
        match self.expedition.finds.iter_mut().find(|own| own.is_same_as(&lake)) {
            Some(own) if measure > own.measure && !is_published => {
                *own = Find { name: own.name.clone(), ..lake }
            }
            Some(_) => {}
            None => self.record(lake),
        }
    }

    /// The known lake hexes joined to `hex`.
    fn known_lake(&self, hex: Hex) -> Vec<Hex> {
        let outlook = self.outlook();
        let is_lake = |hex: &Hex| {
            self.knowledge
                .get(*hex)
                .is_some_and(|known| outlook.water_role(&known.tile) == WaterRole::Lake)
        };
        let mut lake: Vec<Hex> = Some(hex).into_iter().filter(is_lake).collect();
        let mut next = 0;
        while next < lake.len() && lake.len() < self.content().fame.largest_lake.into() {
            let shore = Direction::ALL.map(|side| side.of(lake[next]));
            let new: Vec<Hex> =
                shore.into_iter().filter(|hex| is_lake(hex) && !lake.contains(hex)).collect();
            lake.extend(new);
            next += 1;
        }
        lake
    }

    fn notice_heights(&mut self, here: &Known) {
        let (fame, lines) = (&self.content().fame, self.lines());
        if let Some(RiverFeature::Waterfall(height)) =
            here.tile.reach.and_then(|reach| reach.feature)
        {
            let base = fame.of_falls(height.0);
            self.record(self.landmark(
                Category::Falls,
                "falls",
                base,
                height.0.into(),
                &lines.falls,
            ));
        }
        if let Some(height) = here.tile.peak {
            let base = fame.of_peak(height.0);
            let peak = self.landmark(Category::Peak, "peak", base, height.0.into(), &lines.peak);
            self.sight(peak, fame.peak_days);
        }
    }

    fn notice_wonder(&mut self) {
        let at = self.expedition.at;
        self.knowledge.rumours.retain(|rumour| rumour.hex != at);
        let site = self.country.wonders.iter().find(|site| site.hex == at);
        if let Some((id, wonder)) =
            site.and_then(|site| self.content().wonders.get_key_value(&site.wonder))
        {
            let key = FindKey::Wonder(id.clone());
            let find = self.find(key, Category::Wonder, wonder.name.clone(), wonder.fame.into());
            self.sight(Find { text: wonder.text.clone(), ..find }, wonder.days);
        }
    }

    fn look_for_discovery(&mut self) {
        let content = self.content();
        let points = i32::from(content.fame.discovery_chance)
            + i32::from(self.expedition.pace.effect(content).discovery);
        let chance = Percent::of(points * (100 + self.outlook().party().stat(Stat::Science)) / 100);
        if self.happens("discovery", chance)
            && let Some((find, days)) =
                self.draw_discovery(|outlook, discovery| outlook.meets(&discovery.when))
        {
            self.sight(find, days);
        }
    }

    /// Makes a discovery without study, from this kind of country if any is left there.
    pub fn discover(&mut self, category: Category) {
        let drawn = self
            .draw_discovery(|outlook, one| one.category == category && outlook.meets(&one.when))
            .or_else(|| self.draw_discovery(|_, one| one.category == category));
        match drawn {
            Some((find, _)) => self.record(find),
            None => self.report(ReportKind::Camp, &self.lines().already_described, &[]),
        }
    }

    fn draw_discovery(
        &mut self,
        fits: impl Fn(&Outlook, &Discovery) -> bool,
    ) -> Option<(Find, u8)> {
        let mut dice = self.dice("which discovery");
        let (content, outlook) = (self.content(), self.outlook());
        let is_claimed = |id: &String| {
            outlook.is_claimed(|key| matches!(key, FindKey::Discovery(other) if other == id))
        };
        let pool: Vec<_> = content
            .discoveries
            .iter()
            .filter(|(id, one)| fits(&outlook, one) && !is_claimed(id))
            .collect();
        let weight = |(_, one): &(_, &Discovery)| -> u32 {
            if outlook.favour(one.category) > 0 {
                content.fame.favoured_weight.get().into()
            } else {
                1
            }
        };
        let &(id, discovery) = draw(&pool, weight, &mut dice)?;
        let key = FindKey::Discovery(id.clone());
        let find = Find {
            text: discovery.text.clone(),
            price: discovery.price.map(Funds::of),
            ..self.find(key, discovery.category, discovery.name.clone(), discovery.fame.into())
        };
        Some((find, discovery.days))
    }
}
