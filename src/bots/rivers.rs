//! Reading the rivers on the map: where each one's source is still to be looked for.

use hexx::Hex;
use smallvec::SmallVec;

use super::mind::Mind;
use crate::campaign::FindKey;
use crate::rules::content::Category;
use crate::tables::Dice;
use crate::terrain::Width;

/// The hexes that a river of each width is thought to run on for, above the last one known.
const fn hexes_beyond(width: Width) -> u32 {
    match width {
        Width::Stream => 2,
        Width::River => 7,
        Width::Great => 12,
    }
}

/// Where to go next to trace a river.
#[derive(Clone, Copy)]
pub struct Lead {
    pub mouth: Hex,
    pub hex: Hex,
    /// The hexes from the mouth to here.
    pub length: u32,
    /// The hexes thought to lie between here and the source.
    pub beyond: u32,
    /// What the source would be worth.
    pub worth: f32,
}

/// What is known of the river above a hex.
#[derive(Clone, Copy)]
struct Branch {
    known_length: u32,
    /// Whether it runs off the edge of the known map.
    is_open: bool,
    lead: Option<Lead>,
}

impl Mind<'_, '_> {
    /// The rivers that reach the sea at a port.
    pub fn port_leads(&self) -> &[Lead] {
        let ports = self.society.ports.iter();
        self.leads.get_or_init(|| ports.filter_map(|port| self.lead_from(port.hex)).collect())
    }

    /// Where the known river through `hex` ends, unless it leaves the known map first.
    pub fn mouth_of(&self, mut hex: Hex) -> Option<Hex> {
        loop {
            let below = self.knowledge.get(hex)?.tile.reach?.flows_to.map(|side| side.of(hex));
            match below.filter(|&below| self.society.inland(below).is_some()) {
                Some(below) => hex = below,
                None => return Some(hex),
            }
        }
    }

    pub fn lead_from(&self, mouth: Hex) -> Option<Lead> {
        let width = self.knowledge.get(mouth)?.tile.reach?.width;
        if self.is_charted_claim(Category::Source, mouth) {
            return None;
        }
        let mut lead = self.climb(mouth, width, 1).lead?;
        let is_great = width == Width::Great && self.society.port_at(mouth).is_some();
        let (usual_length, prize) =
            if is_great { self.great_river(mouth).unwrap_or_default() } else { (0, 0) };
        if lead.beyond > 0 {
            let beyond = usual_length.saturating_sub(lead.length);
            lead.beyond = if self.knowledge.river_lengths.contains_key(&mouth) {
                beyond.max(1)
            } else {
                beyond.max(lead.beyond)
            };
        }
        let (fame, length) = (&self.content().fame, lead.length + lead.beyond);
        let base = length * u32::from(fame.source_a_hex) + prize;
        let worth = self.worth_of_find(Category::Source, base, lead.hex);
        (length >= fame.shortest_river.into()).then_some(Lead { mouth, worth, ..lead })
    }

    /// The length and the prize to be expected of a great river that nobody has traced.
    fn great_river(&self, mouth: Hex) -> Option<(u32, u32)> {
        let (fame, reports) = (&self.content().fame, &self.knowledge.river_lengths);
        let scenario = self.rules.scenarios.get(self.society.scenario())?;
        let may_be_greatest = |mouth: Hex| {
            let is_great = self
                .knowledge
                .get(mouth)
                .and_then(|known| known.tile.reach)
                .is_some_and(|reach| reach.width == Width::Great);
            is_great
                && reports
                    .get(&mouth)
                    .is_none_or(|&length| length as i32 >= scenario.greatest_length.min())
                && !self.is_charted_claim(Category::Source, mouth)
        };
        let is_won = self.is_claimed(|key| *key == FindKey::GreatSource { greatest: true });
        let chance = match reports.get(&mouth) {
            _ if is_won || !may_be_greatest(mouth) => 0.0,
            Some(_) => 1.0,
            None => {
                1.0 / self
                    .society
                    .ports
                    .iter()
                    .filter(|port| may_be_greatest(port.hex))
                    .count()
                    .max(1) as f32
            }
        };
        let expected =
            |greatest: f32, lesser: f32| (chance * greatest + (1.0 - chance) * lesser) as u32;
        let mean = |dice: &Dice| (dice.min() + dice.max()) as f32 / 2.0;
        let length = expected(mean(&scenario.greatest_length), mean(&scenario.great_length));
        let prize = expected(fame.greatest_source.into(), fame.great_source.into());
        Some((reports.get(&mouth).copied().unwrap_or(length), prize))
    }

    fn climb(&self, hex: Hex, width: Width, length: u32) -> Branch {
        let lead = |beyond| Some(Lead { mouth: hex, hex, length, beyond, worth: 0.0 });
        let Some(known) = self.knowledge.get(hex) else {
            return Branch { known_length: length, is_open: true, lead: lead(hexes_beyond(width)) };
        };
        let settled = self.knowledge.forks.iter().find(|fork| fork.hex == hex);
        let sides = self
            .branches(hex)
            .filter(|&(side, _)| settled.is_none_or(|fork| fork.main_branch == side));
        let branches: SmallVec<[(Width, Branch); 2]> = sides
            .map(|(side, width)| (width, self.climb(side.of(hex), width, length + 1)))
            .collect();
        let Some(known_length) = branches.iter().map(|(_, branch)| branch.known_length).max()
        else {
            return Branch {
                known_length: length,
                is_open: false,
                lead: lead(0).filter(|_| !known.visited),
            };
        };
        // The source lies up the longest branch, so one that has been seen to end sooner is out.
        let live = || {
            let possible =
                branches.iter().filter(|(_, one)| one.is_open || one.known_length == known_length);
            possible.filter_map(|&(width, one)| Some((width, one.lead?)))
        };
        let likeliest = live().max_by_key(|(width, lead)| (*width, lead.length + lead.beyond));
        let lead = likeliest.and_then(|(widest, above)| {
            let is_doubtful = live().filter(|&(width, _)| width == widest).count() > 1;
            let surveys = is_doubtful && self.skill.surveys && self.is_unsettled_fork(hex);
            if surveys { lead(above.length + above.beyond - length) } else { Some(above) }
        });
        Branch { known_length, is_open: branches.iter().any(|(_, one)| one.is_open), lead }
    }
}
