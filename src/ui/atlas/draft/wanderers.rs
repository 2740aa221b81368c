//! Computer expeditions that never eat or go home: they follow rivers up, and make for blank land.

use std::collections::VecDeque;

use bevy::ecs::world::World;
use hexx::Hex;
use rand::rngs::Xoshiro256PlusPlus;

use crate::rules::Rules;
use crate::tables::{keyed_rng, name_hash, pick};
use crate::terrain::{self, ChunkMap, Direction, MAX_HEXES, Map, Scout};

const PARTIES: usize = 4;
const FURTHEST_SIGHT: i16 = 3;
/// A route that reaches twice this length is cut back to it.
const ROUTE_KEPT: usize = 300;

pub struct Wanderers {
    /// The one whose turn it is comes first.
    parties: VecDeque<Wanderer>,
    rng: Xoshiro256PlusPlus,
}

pub struct Wanderer {
    pub seat: usize,
    /// It stands on the last.
    pub route: Vec<Hex>,
    heading: Direction,
    /// The way through known land to the next blank, last step first.
    detour: Vec<Hex>,
}

impl Wanderers {
    pub fn new(map: &Map) -> Self {
        let ports = map.ports().iter().map(|port| port.hex);
        let party = |(seat, port)| {
            let heading = Direction::North.turned((seat * 6 / PARTIES) as i32);
            Wanderer { seat, route: vec![port], heading, detour: Vec::new() }
        };
        let starts = ports.chain(map.filled().last().copied().filter(|_| map.ports().is_empty()));
        Self {
            parties: starts.cycle().take(PARTIES).enumerate().map(party).collect(),
            rng: keyed_rng(&[name_hash("wanderers"), map.filled().len() as u64]),
        }
    }

    pub fn parties(&self) -> impl Iterator<Item = &Wanderer> {
        self.parties.iter()
    }

    /// The parties take a step each in turn, and the game's own frontier rolls what they see.
    pub fn reveal(&mut self, world: &mut World, until: usize) {
        let most_seen = Hex::range_count(FURTHEST_SIGHT as u32) as usize;
        let eyes = world.spawn_empty().id();
        let mut stuck = 0;
        while Map::of(world).filled().len() < until.min(MAX_HEXES - most_seen)
            && stuck < self.parties.len()
            && let Some(mut party) = self.parties.pop_front()
        {
            let walked = party.step(world, &mut self.rng);
            stuck = if walked { 0 } else { stuck + 1 };
            let scout = Scout { hex: party.hex(), sight: sight(world, party.hex()) };
            world.entity_mut(eyes).insert(scout);
            terrain::frontier(world);
            self.parties.push_back(party);
        }
        world.despawn(eyes);
    }
}

impl Wanderer {
    fn hex(&self) -> Hex {
        self.route[self.route.len() - 1]
    }

    /// False where no blank land is left within its reach.
    fn step(&mut self, world: &World, rng: &mut Xoshiro256PlusPlus) -> bool {
        let (map, here) = (Map::of(world), self.hex());
        let appeal = |side: Direction| {
            let (next, blanks) = (side.of(here), blanks_beside(map, side.of(here)));
            let reach =
                terrain::tile(world, next).filter(|_| blanks > 0 && map.is_land(next))?.reach;
            let is_upstream = reach.is_some_and(|reach| reach.flows_to == Some(side.opposite()));
            let lure = 8 * u32::from(is_upstream) + 2 * u32::from(side == self.heading);
            Some((blanks + lure + pick(rng, 4), side))
        };
        let best = Direction::ALL.into_iter().filter_map(appeal).max();
        if let Some((_, side)) = best {
            (self.heading, self.detour) = (side, vec![side.of(here)]);
        } else if self.detour.is_empty() {
            self.detour = way_to_blank(map, here);
        }
        if self.route.len() >= 2 * ROUTE_KEPT {
            self.route.drain(..ROUTE_KEPT);
        }
        self.detour.pop().map(|next| self.route.push(next)).is_some()
    }
}

fn sight(world: &World, hex: Hex) -> u8 {
    let elevations = world.resource::<Rules>().elevation();
    let beyond = terrain::tile(world, hex).map_or(0, |tile| elevations[tile.elevation].going.sight);
    beyond.saturating_add(1).clamp(1, FURTHEST_SIGHT) as u8
}

fn blanks_beside(map: &Map, hex: Hex) -> u32 {
    let is_blank = |&next: &Hex| map.is_land(next) && map.ordinal(next).is_none();
    hex.all_neighbors().into_iter().filter(is_blank).count() as u32
}

/// The shortest way over land to a hex that touches a blank one, last step first.
fn way_to_blank(map: &Map, from: Hex) -> Vec<Hex> {
    let (mut came_from, mut open) = (ChunkMap::default(), VecDeque::from([from]));
    while let Some(hex) = open.pop_front() {
        if blanks_beside(map, hex) > 0 {
            let back = std::iter::successors(Some(hex), |&hex| came_from.get(hex).copied());
            let way: Vec<Hex> = back.take_while(|&hex| hex != from).collect();
            return if way.is_empty() { vec![from] } else { way };
        }
        for next in hex.all_neighbors() {
            if map.is_land(next) && !came_from.contains(next) {
                came_from.insert(next, hex);
                open.push_back(next);
            }
        }
    }
    Vec::new()
}
