//! Fills a region hex by hex, in a chosen order, as many at a time as the caller likes.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;
use hexx::Hex;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::mapper::Mapper;
use super::{Direction, MAX_HEXES, Map, Region};
use crate::tables::{keyed_rng, name_hash, pick};

/// Hexes rolled between spawns: enough to spread the cost, and few enough to stay in cache.
const BATCH: usize = 8192;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum FillOrder {
    /// Any blank hex that touches the map
    #[default]
    Random,
    /// Outward, ring by ring
    Rings,
    /// Round a wandering party
    Walk,
}

#[derive(Clone, Debug)]
pub struct Filler {
    order: FillOrder,
    region: Region,
    /// Blank hexes that touch the map, oldest first. A walk leaves filled ones among them.
    edge: VecDeque<Hex>,
    /// The length of `edge` when it was last swept.
    swept_length: usize,
    /// Where a walk's party stands.
    party: Option<Hex>,
    rng: Xoshiro256PlusPlus,
    /// The map's revision when this last filled it. Any other means that `edge` is out of date.
    left_at: Option<u64>,
}

impl Filler {
    pub fn new(order: FillOrder) -> Self {
        Self::within(Region::Everywhere, order)
    }

    pub fn within(region: Region, order: FillOrder) -> Self {
        Self {
            order,
            region,
            edge: VecDeque::new(),
            swept_length: 0,
            party: None,
            rng: keyed_rng(&[]),
            left_at: None,
        }
    }

    /// Fills up to `count` more hexes, and returns how many. The map is the same however a fill is
    /// split into calls.
    pub fn fill(&mut self, world: &mut World, count: usize) -> usize {
        let count = count.min(MAX_HEXES.saturating_sub(Map::of(world).filled().len()));
        let mut filled = 0;
        while filled < count {
            let batch = BATCH.min(count - filled);
            let done = Mapper::run(world, |mapper| self.fill_batch(mapper, batch));
            filled += done;
            if done < batch {
                break;
            }
        }
        filled
    }

    /// Fills all that is left of a bounded land or region.
    pub fn finish(&mut self, world: &mut World) -> usize {
        self.fill(world, usize::MAX)
    }

    fn fill_batch(&mut self, mapper: &mut Mapper, count: usize) -> usize {
        if self.left_at != Some(mapper.map.revision()) {
            self.survey(mapper.map);
        }
        if self.order == FillOrder::Walk {
            self.sweep(mapper.map);
        }
        mapper.expect(count);
        let mut filled = 0;
        while filled < count
            && let Some(hex) = self.next(mapper.map)
        {
            let (edge, region) = (&mut self.edge, self.region);
            let exposed = |next| {
                if region.contains(next) {
                    edge.push_back(next);
                }
            };
            filled += usize::from(mapper.map.is_land(hex) && mapper.fill(hex, exposed));
        }
        self.left_at = Some(mapper.map.revision());
        filled
    }

    /// Drops the filled hexes from the newest part of the edge, whose cells are still in the cache.
    fn sweep(&mut self, map: &Map) {
        let newest = self.edge.split_off(self.swept_length.min(self.edge.len()));
        self.edge.extend(newest.into_iter().filter(|&hex| map.ordinal(hex).is_none()));
        self.swept_length = self.edge.len();
    }

    /// Finds the edge of a map that was begun, opened or edited by someone else.
    fn survey(&mut self, map: &Map) {
        let touching = map.index.cells.iter().filter(|(hex, cell)| {
            !cell.is_filled() && !cell.touching.is_empty() && self.region.contains(*hex)
        });
        let mut edge: Vec<Hex> = touching.map(|(hex, _)| hex).collect();
        if edge.is_empty() && map.ordinal(Hex::ZERO).is_none() {
            edge.push(Hex::ZERO);
        }
        edge.sort_by_key(|hex| hex.length());
        self.edge = edge.into();
        self.party = None;
        self.rng = keyed_rng(&[map.seed, name_hash("fill order"), map.filled().len() as u64]);
    }

    #[inline]
    fn next(&mut self, map: &Map) -> Option<Hex> {
        match self.order {
            FillOrder::Random => {
                let place = pick(&mut self.rng, self.edge.len() as u32);
                self.edge.swap_remove_back(place as usize)
            }
            FillOrder::Rings => self.edge.pop_front(),
            FillOrder::Walk => self.walk(map),
        }
    }

    /// The party looks all round, then steps towards blank land. Where there is none it goes back
    /// to the last that it saw.
    fn walk(&mut self, map: &Map) -> Option<Hex> {
        let region = self.region;
        let is_open = |hex: Hex| region.contains(hex) && map.is_land(hex);
        let blank_beside = |hex: Hex| {
            let blank = map.index.cells.at(hex).touching.others();
            blank.iter().map(|side| side.of(hex)).find(|&next| is_open(next))
        };
        if let Some(party) = self.party {
            if let Some(blank) = blank_beside(party) {
                return Some(blank);
            }
            let first = Direction::North.turned(pick(&mut self.rng, 6) as i32);
            let steps = first.and_nearest().into_iter().map(|side| side.of(party));
            let onward = steps
                .filter(|&step| is_open(step))
                .find_map(|step| Some((step, blank_beside(step)?)));
            if let Some((step, blank)) = onward {
                self.party = Some(step);
                return Some(blank);
            }
        }
        self.party = std::iter::from_fn(|| self.edge.pop_back())
            .find(|&hex| map.ordinal(hex).is_none() && is_open(hex));
        self.party
    }
}
