//! Recognises and names what spans several hexes: rivers, lakes, and ranges with their peaks.

use hexx::Hex;
use rustc_hash::FxHashSet;

use super::index::Cell;
use super::{ChunkMap, Label, LabelKind, Map, RiverFeature, Width, flood, names};
use crate::rules::{Ruleset, WaterRole};

/// The labels of all that is filled. A name follows from the oldest hex of what it names, so it
/// stays as the map grows.
pub(super) fn labels(map: &Map, rules: &Ruleset) -> Vec<Label> {
    let mut finder = Finder { map, rules, taken: FxHashSet::default(), labels: Vec::new() };
    finder.rivers();
    finder.lakes_and_ranges();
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

    fn lakes_and_ranges(&mut self) {
        let (map, landscape) = (self.map, &self.rules.landscape);
        let is_range = |cell: &Cell| Some(cell.elevation) == landscape.summit && !cell.is_lake();
        let mut seen = ChunkMap::default();
        for &oldest in map.filled() {
            let cell = map.index.cells.at(oldest);
            if cell.is_lake() {
                let lake = flood(oldest, &mut seen, |hex| {
                    map.index.filled(hex).is_some_and(|it| it.is_lake())
                });
                if lake.len() >= landscape.settings.named_lake.max(1) as usize {
                    self.name(LabelKind::Lake, oldest, lake);
                }
            } else if is_range(&cell) && cell.role != WaterRole::Sea {
                let range = flood(oldest, &mut seen, |hex| {
                    map.index.filled(hex).is_some_and(|it| is_range(&it))
                });
                if range.len() >= landscape.settings.named_range.max(1) as usize {
                    self.range(oldest, &range);
                }
            }
        }
    }

    fn range(&mut self, oldest: Hex, range: &[Hex]) {
        self.name(LabelKind::Range, oldest, spine(range));

        let peaks =
            range.iter().filter_map(|&hex| Some((self.map.tile(self.rules, hex)?.peak?, hex)));
        if let Some((_, highest)) = peaks.max_by_key(|&(metres, _)| metres) {
            self.name(LabelKind::Peak, highest, vec![highest]);
        }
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

/// The line along which a range is lettered: from the end of its flood to the hex farthest away.
fn spine(range: &[Hex]) -> Vec<Hex> {
    let end = range[range.len() - 1];
    let other_end = range.iter().copied().max_by_key(|hex| hex.distance_to(end)).unwrap_or(end);
    let line: Vec<Hex> = end.line_to(other_end).collect();
    let mut spine: Vec<Option<Hex>> = vec![None; line.len()];
    for &hex in range {
        let step = hex.unsigned_distance_to(end) as usize;
        let astray = |hex: Hex| hex.distance_to(line[step]);
        if spine[step].is_none_or(|best| astray(hex) < astray(best)) {
            spine[step] = Some(hex);
        }
    }
    spine.into_iter().flatten().collect()
}
