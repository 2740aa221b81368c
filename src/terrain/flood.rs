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
