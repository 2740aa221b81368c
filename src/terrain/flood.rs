//! Finds the hexes that are joined to one another.

use hexx::Hex;

use super::{ChunkMap, Direction};

/// The hexes that `belongs` accepts and that are joined to `start`, nearest first. Those in `seen`
/// are passed over, and those found are added to it.
pub fn flood(start: Hex, seen: &mut ChunkMap<()>, belongs: impl Fn(Hex) -> bool) -> Vec<Hex> {
    let mut found = Vec::new();
    let mut visit = |hex: Hex, found: &mut Vec<Hex>| {
        if !seen.contains(hex) && belongs(hex) {
            seen.insert(hex, ());
            found.push(hex);
        }
    };
    visit(start, &mut found);
    let mut next = 0;
    while let Some(&hex) = found.get(next) {
        next += 1;
        for side in Direction::ALL {
            visit(side.of(hex), &mut found);
        }
    }
    found
}

/// The hexes that `mass` closes round. `fringe` is all that touches it from without. A hole with
/// more than `longest_shore` of those is passed over.
pub(super) fn holes(fringe: &[Hex], longest_shore: usize, mass: impl Fn(Hex) -> bool) -> Vec<Hex> {
    let is_fringe = |hex: Hex| !mass(hex) && Direction::ALL.iter().any(|side| mass(side.of(hex)));
    let (mut shores, mut seen, mut holes) = (ChunkMap::default(), ChunkMap::default(), Vec::new());
    for &hex in fringe {
        let shore = flood(hex, &mut shores, is_fringe);
        // An outer shore has nothing to the east of its easternmost hex.
        let eastmost = shore.iter().max_by_key(|hex| hex.x);
        let is_inner = eastmost.is_some_and(|&hex| mass(Direction::NorthEast.of(hex)));
        if is_inner && shore.len() <= longest_shore {
            holes.extend(flood(hex, &mut seen, |hex| !mass(hex)));
        }
    }
    holes
}
