//! Recognises river systems in stretches that were not rolled as one.

use hexx::Hex;

use super::Stretch;
use crate::rules::Ruleset;
use crate::terrain::{Direction, Map};

impl Map {
    /// Makes one system of all that flows to each mouth. No water may flow in a loop.
    pub(super) fn group_rivers(&mut self, rules: &Ruleset) {
        let is_mouth =
            |it: &&Stretch| it.flows_to.is_none_or(|to| self.stretch(to.of(it.hex)).is_none());
        let mouths: Vec<Stretch> =
            self.drainage.stretches.iter().filter(is_mouth).copied().collect();
        self.drainage.rivers.clear();
        for mouth in mouths {
            let (mut system, mut next) = (vec![mouth], 0);
            while let Some(&stretch) = system.get(next) {
                system.extend(self.feeders(stretch.hex));
                next += 1;
            }
            let river = self.drainage.rivers.len() as u32;
            for stretch in system.into_iter().rev() {
                let above = self.longest_feeder(stretch.hex).map_or(0, |above| above.upstream);
                self.set_stretch(Stretch { upstream: above.saturating_add(1), river, ..stretch });
            }
            let stem = std::iter::successors(Some(mouth), |below| self.longest_feeder(below.hex));
            let stem = stem.map(|stretch| stretch.hex).collect();
            self.add_river(rules, stem, None, 0);
        }
    }

    fn feeders(&self, hex: Hex) -> impl Iterator<Item = Stretch> {
        Direction::ALL.into_iter().filter_map(move |side| {
            self.stretch(side.of(hex)).copied().filter(|it| it.flows_to == Some(side.opposite()))
        })
    }

    fn longest_feeder(&self, hex: Hex) -> Option<Stretch> {
        self.feeders(hex).max_by_key(|stretch| stretch.upstream)
    }
}
