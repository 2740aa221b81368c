//! Recognises and names what spans several hexes: rivers, lakes, and ranges with their peaks.

use hexx::Hex;
use rustc_hash::FxHashSet;

use super::ranges::{ranges, spine};
use super::{ChunkMap, Label, LabelKind, Map, RiverFeature, Width, flood, names};
use crate::rules::Ruleset;

/// The labels of all that is filled. Each follows from the hexes in the order they were filled, so
/// it stays as the map grows.
pub(super) fn labels(map: &Map, rules: &Ruleset) -> Vec<Label> {
    let mut finder = Finder { map, rules, taken: FxHashSet::default(), labels: Vec::new() };
    finder.rivers();
    finder.lakes();
    finder.ranges();
    finder.falls();
    finder.labels
}

struct Finder<'a> {
    map: &'a Map,
    rules: &'a Ruleset,
    taken: FxHashSet<String>,
    labels: Vec<Label>,
}

impl Finder<'_> {
    /// Past this many names, a map is too large for two alike to confuse.
    const DISTINCT_NAMES: usize = 200;
    /// In hexes.
    const PROMINENCE: u32 = 5;

    fn rivers(&mut self) {
        let shortest = self.rules.landscape.settings.named_river as usize;
        for river in self.map.rivers() {
            let seen = river.stem.split(|&hex| self.map.ordinal(hex).is_none());
            let longest = seen.max_by_key(|run| run.len()).unwrap_or_default();
            if longest.len() >= if river.great { 3 } else { shortest.max(1) } {
                let (text, hexes) = (river.name.clone(), longest.to_vec());
                self.labels.push(Label { text, kind: LabelKind::River, hexes });
            }
        }
    }

    fn lakes(&mut self) {
        let (map, fewest) = (self.map, self.rules.landscape.settings.named_lake.max(1));
        let is_lake = |hex| map.index.filled(hex).is_some_and(|it| it.is_lake());
        let mut seen = ChunkMap::default();
        for &oldest in map.filled().iter().filter(|&&hex| is_lake(hex)) {
            let lake = flood(oldest, &mut seen, is_lake);
            if lake.len() >= fewest as usize {
                self.name(LabelKind::Lake, oldest, lake);
            }
        }
    }

    fn ranges(&mut self) {
        for range in ranges(self.map, self.rules) {
            self.name(LabelKind::Range, range[0], spine(&range));
            for hex in range {
                if self.is_prominent(hex) {
                    self.name(LabelKind::Peak, hex, vec![hex]);
                }
            }
        }
    }

    /// Whether a peak stands here that was the highest for miles when it was first seen.
    fn is_prominent(&self, hex: Hex) -> bool {
        let peak = |hex| self.map.tile(self.rules, hex)?.peak;
        let Some(height) = peak(hex) else { return false };
        let older = |other: &Hex| self.map.ordinal(*other) < self.map.ordinal(hex);
        hex.range(Self::PROMINENCE).filter(older).all(|other| peak(other) < Some(height))
    }

    /// Only those that would stop a canoe.
    fn falls(&mut self) {
        for stretch in &self.map.drainage.stretches {
            if matches!(stretch.feature, Some(RiverFeature::Waterfall(_)))
                && stretch.width > Width::Stream
                && self.map.ordinal(stretch.hex).is_some()
            {
                self.name(LabelKind::Falls, stretch.hex, vec![stretch.hex]);
            }
        }
    }

    fn name(&mut self, kind: LabelKind, key: Hex, hexes: Vec<Hex>) {
        let text =
            names::unused(self.rules, self.map.seed, kind, key, |name| self.taken.contains(name));
        if self.taken.len() < Self::DISTINCT_NAMES {
            self.taken.insert(text.clone());
        }
        self.labels.push(Label { text, kind, hexes });
    }
}
