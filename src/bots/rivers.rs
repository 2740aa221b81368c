//! Reading the rivers on the map: where each one's source is still to be looked for.

use hexx::Hex;

use super::mind::{Mind, share};
use crate::campaign::FindKey;
use crate::rules::content::Category;
use crate::terrain::Width;

/// The hexes that a river of each width is thought to run on for, above the last one known.
const fn hexes_beyond(width: Width) -> u32 {
    match width {
        Width::Stream => 2,
        Width::River => 7,
        Width::Great => 18,
    }
}

/// Where to go next to trace a river.
#[derive(Clone, Copy)]
pub struct Lead {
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
    pub fn port_leads(&self) -> Vec<Lead> {
        self.society.ports.iter().filter_map(|port| self.lead_from(port.hex)).collect()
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
        let lead = self.climb(mouth, width, 1).lead?;
        let (fame, length) = (&self.content().fame, lead.length + lead.beyond);
        let prize = if width == Width::Great { self.great_prize() } else { 0 };
        let base = length * u32::from(fame.source_a_hex) + prize;
        let worth = self.worth_of_find(Category::Source, base, lead.hex);
        (length >= fame.shortest_river.into()).then_some(Lead { worth, ..lead })
    }

    /// The prize to be expected of a great river that nobody has traced.
    fn great_prize(&self) -> u32 {
        let fame = &self.content().fame;
        let (lesser, greatest) = (u32::from(fame.great_source), u32::from(fame.greatest_source));
        if self.is_claimed(|key| *key == FindKey::GreatSource { greatest: true }) {
            return lesser;
        }
        let mouths = self.society.ports.iter().filter_map(|port| self.knowledge.get(port.hex));
        let great = mouths
            .filter(|mouth| mouth.tile.reach.is_some_and(|reach| reach.width == Width::Great));
        let untraced =
            great.filter(|mouth| !self.is_charted_claim(Category::Source, mouth.tile.hex));
        let chance = share((100 / untraced.count().max(1)) as f32);
        lesser + (chance * greatest.saturating_sub(lesser) as f32) as u32
    }

    fn climb(&self, hex: Hex, width: Width, length: u32) -> Branch {
        let lead = |beyond| Some(Lead { hex, length, beyond, worth: 0.0 });
        let Some(known) = self.knowledge.get(hex) else {
            return Branch { known_length: length, is_open: true, lead: lead(hexes_beyond(width)) };
        };
        let settled = self.knowledge.forks.iter().find(|fork| fork.hex == hex);
        let sides = self
            .branches(hex)
            .filter(|&(side, _)| settled.is_none_or(|fork| fork.main_branch == side));
        let branches: smallvec::SmallVec<[(Width, Branch); 2]> = sides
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
