//! True reports of hidden things: which branch is the longer, where a source or a wonder lies.

use hexx::Hex;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::turn::{Turn, Values};
use crate::campaign::nation::place_rng;
use crate::campaign::outlook::fill;
use crate::campaign::state::WonderSite;
use crate::campaign::*;
use crate::rules::content::Subject;
use crate::terrain::Direction;

impl Turn<'_> {
    pub fn hear_report(&mut self, subject: Subject) {
        let (text, nothing) = match subject {
            Subject::Rivers => (self.tell_of_rivers(), &self.lines().no_rivers),
            Subject::Wonders => (self.tell_of_wonder(), &self.lines().no_wonder),
        };
        self.write(ReportKind::Intelligence, text.unwrap_or_else(|| nothing.clone()));
    }

    /// How far off a hex is and in which direction, in words.
    pub fn whereabouts(&self, hex: Hex) -> String {
        let (at, distance) = (self.expedition.at, self.expedition.at.distance_to(hex));
        let miss = |side: &Direction| (at + side.offset() * distance).distance_to(hex);
        let direction = Direction::ALL.into_iter().min_by_key(miss).unwrap_or(Direction::North);
        let values: Values = &[("hexes", &distance), ("direction", &direction.name())];
        fill(&self.lines().whereabouts, values)
    }

    /// Tells of the longest river near by, if possible one still to be traced: its forks hereabouts, and how far off its source is.
    fn tell_of_rivers(&mut self) -> Option<String> {
        let (content, terrain, at) = (self.content(), self.terrain, self.expedition.at);
        let near =
            at.range(content.peoples.river_reach.into()).filter_map(|hex| terrain.river(hex));
        let outlook = self.outlook();
        let (is_untraced, river) = near
            .filter(|river| river.stem.len() >= content.fame.shortest_river.into())
            .map(|river| {
                (river.stem.last().is_some_and(|&it| !outlook.is_claimed_source(it)), river)
            })
            .max_by_key(|(is_untraced, river)| (*is_untraced, river.stem.len()))?;
        let is_known_here = |hex: Hex| hex.distance_to(at) <= content.peoples.report_reach.into();
        let mut forks = 0;
        for pair in river.stem.windows(2).filter(|pair| is_known_here(pair[0])) {
            let branches = terrain
                .hidden_reach(pair[0])
                .map_or(0, |reach| reach.inflows.iter().flatten().count());
            if branches > 1 {
                self.settle_fork(pair[0], Direction::between(pair[0], pair[1])?);
                forks += 1;
            }
        }
        let &source = river.stem.last()?;
        if river.great {
            self.knowledge.river_lengths.insert(river.stem[0], river.stem.len() as u32);
        }
        let nearest =
            (0..river.stem.len()).min_by_key(|&index| river.stem[index].distance_to(at))?;
        let line = if is_known_here(source) {
            if is_untraced {
                let name = river.name.clone();
                self.hear_rumour(Rumour { hex: source, of: RumourOf::Source, name });
            }
            &self.lines().source_near
        } else {
            &self.lines().source_far
        };
        let values: Values = &[
            ("river", &river.name),
            ("length", &river.stem.len()),
            ("above", &(river.stem.len() - 1 - nearest)),
            ("forks", &forks),
            ("where", &self.whereabouts(source)),
        ];
        Some(fill(line, values))
    }

    fn settle_fork(&mut self, hex: Hex, main_branch: Direction) {
        self.knowledge.forks.retain(|fork| fork.hex != hex);
        self.knowledge.forks.push(Fork { hex, main_branch });
    }

    fn hear_rumour(&mut self, rumour: Rumour) {
        if rumour.hex != self.expedition.at && !self.knowledge.rumours.contains(&rumour) {
            self.knowledge.rumours.push(rumour);
        }
    }

    pub fn survey_fork(&mut self, stakes: &Stakes) {
        let (terrain, at) = (self.terrain, self.expedition.at);
        let is_clear = self.roll(stakes, Purpose::Survey) == Some(true);
        self.camp(stakes);
        let stem = terrain.river(at).map_or(&[][..], |river| &river.stem);
        let inflows = terrain.hidden_reach(at).map_or([None; 6], |reach| reach.inflows);
        let branches = Direction::ALL.into_iter().filter(|&side| inflows[side as usize].is_some());
        let longest = branches
            .max_by_key(|side| (stem.contains(&side.of(at)), terrain.upstream_length(side.of(at))));
        match longest.filter(|_| is_clear) {
            Some(branch) => {
                self.settle_fork(at, branch);
                self.report(
                    ReportKind::Intelligence,
                    &self.lines().surveyed,
                    &[("direction", &branch.name())],
                );
            }
            None => self.report(ReportKind::Camp, &self.lines().survey_unclear, &[]),
        }
    }

    fn tell_of_wonder(&mut self) -> Option<String> {
        let nation = self.expedition.country;
        let placed = self.country.wonders.iter().find(|site| site.nation == nation).cloned();
        let site = placed.or_else(|| self.place_wonder(nation))?;
        let wonder = self.content().wonders.get(&site.wonder)?;
        self.hear_rumour(Rumour { hex: site.hex, of: RumourOf::Wonder, name: wonder.name.clone() });
        let report = fill(&wonder.report, &[("nation", self.relation_or_first(nation).name)]);
        Some(fill(
            &self.lines().wonder_told,
            &[("report", report), ("where", self.whereabouts(site.hex))],
        ))
    }

    /// A wonder lies off the beaten track, and further from the coast than those who tell of it.
    fn place_wonder(&mut self, nation: NationId) -> Option<WonderSite> {
        let (content, terrain, at) = (self.content(), self.terrain, self.expedition.at);
        let mut rng = place_rng(self.seed, "wonder", nation.0);
        if rng.random_range(0..100u8) >= content.peoples.wonder_chance {
            return None;
        }
        let sites = &mut self.country.wonders;
        let unplaced =
            content.wonders.keys().filter(|&id| sites.iter().all(|site| site.wonder != *id));
        let wonder = unplaced.choose(&mut rng)?.clone();
        let is_free = |hex: &Hex| {
            terrain.is_land(*hex)
                && self.society.port_at(*hex).is_none()
                && sites.iter().all(|site| site.hex != *hex)
        };
        let mut ring: Vec<Hex> =
            at.ring(content.peoples.wonder_reach.get().into()).filter(is_free).collect();
        ring.sort_by_key(|&hex| std::cmp::Reverse(terrain.inland(hex)));
        let &hex = ring[..ring.len().div_ceil(3)].choose(&mut rng)?;
        sites.push(WonderSite { nation, hex, wonder });
        sites.last().cloned()
    }
}
