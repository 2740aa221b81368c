//! Spawns the blank hexes that come into an expedition's sight, and erases those that are lost.

use bevy::ecs::prelude::*;
use hexx::Hex;

use super::mapper::Mapper;
use super::{Direction, Discards, Map, Origin};

/// Makes the land around an entity exist.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scout {
    pub hex: Hex,
    pub sight: u8,
}

/// An exclusive system, since each hex must see the one rolled just before it.
pub fn frontier(world: &mut World) {
    let mut scouts: Vec<Scout> = world.query::<&Scout>().iter(world).copied().collect();
    // The order of entities does not survive a save.
    scouts.sort_unstable_by_key(|scout| (scout.hex.to_array(), scout.sight));
    Mapper::run(world, |mapper| {
        for scout in scouts {
            mapper.fill_joined(scout.hex.spiral_range(0..=u32::from(scout.sight)));
        }
    });
}

impl Mapper<'_> {
    /// Fills hexes in order, but holds each back until it touches one to be rolled from.
    pub(super) fn fill_joined(&mut self, hexes: impl Iterator<Item = Hex>) {
        let mut waiting: Vec<Hex> = hexes.filter(|&hex| self.map.ordinal(hex).is_none()).collect();
        while !waiting.is_empty() {
            let before = waiting.len();
            waiting.retain(|&hex| {
                let waits =
                    self.map.index.cells.at(hex).touching.is_empty() && self.map.is_land(hex);
                if !waits {
                    self.fill(hex, |_| ());
                }
                waits
            });
            if waiting.len() == before {
                self.fill(waiting.remove(0), |_| ());
            }
        }
    }
}

/// Forgets these hexes: each is rolled anew when it is next seen, and keeps only its water.
pub fn erase(world: &mut World, hexes: &[Hex]) {
    for &hex in hexes {
        for child in remember_source(world, hex) {
            if let Some(mut origin) = world.get_mut::<Origin>(child) {
                origin.source = None;
            }
        }
    }
    let mut map = world.resource_mut::<Map>();
    hexes.iter().for_each(|&hex| map.forget(hex));
    let erased = map.index.erase(hexes);
    Discards::add(world, erased);
}

/// Before a hex changes, notes what it was for those that were rolled from it, and returns them.
pub(super) fn remember_source(world: &mut World, hex: Hex) -> Vec<Entity> {
    let neighbours = Direction::ALL.into_iter().map(|side| side.of(hex));
    let children: Vec<Hex> =
        neighbours.filter(|&child| super::source(world, child) == Some(hex)).collect();
    let mut map = world.resource_mut::<Map>();
    let kinds = map.index.kinds(hex);
    for child in &children {
        map.former_sources.entry(child.to_array()).or_insert(kinds);
    }
    children.into_iter().filter_map(|child| map.entity(child)).collect()
}
