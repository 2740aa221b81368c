//! Gathers the hexes of the highest elevation into ranges.

use hexx::Hex;

use super::{ChunkMap, Direction, Map};
use crate::rules::{Ruleset, WaterRole};

/// Those large enough for a name. Two that grow together stay apart, and a range keeps its first
/// hex, so that no name is lost or changed when the map is extended.
pub(super) fn ranges(map: &Map, rules: &Ruleset) -> Vec<Vec<Hex>> {
    let fewest = rules.landscape.settings.named_range.max(1) as usize;
    let is_high = |hex: &Hex| {
        let cell = map.index.cells.at(*hex);
        Some(cell.elevation) == rules.landscape.summit
            && !matches!(cell.role, WaterRole::Lake | WaterRole::Sea)
    };
    let mut groups: Vec<Vec<Hex>> = Vec::new();
    let mut group_of = ChunkMap::<u32>::default();
    for hex in map.filled().iter().copied().filter(is_high) {
        let beside =
            Direction::ALL.map(|side| group_of.get(side.of(hex)).map(|&group| group as usize));
        let largest = beside.into_iter().flatten().max_by_key(|&group| groups[group].len());
        let joined = largest.unwrap_or_else(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        let mut newcomers = vec![hex];
        for other in beside.into_iter().flatten() {
            if other != joined && groups[other].len() < fewest {
                newcomers.append(&mut groups[other]);
            }
        }
        for hex in newcomers {
            group_of.insert(hex, joined as u32);
            groups[joined].push(hex);
        }
    }
    groups.retain(|group| group.len() >= fewest);
    groups
}

/// The line along which a range is lettered, from one end of it to the other.
pub(super) fn spine(range: &[Hex]) -> Vec<Hex> {
    let farthest_from =
        |from: Hex| range.iter().copied().max_by_key(|hex| hex.distance_to(from)).unwrap_or(from);
    let end = farthest_from(range[0]);
    let line: Vec<Hex> = end.line_to(farthest_from(end)).collect();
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
