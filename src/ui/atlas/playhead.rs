//! How much of the map is showing. Winding back hides the newest hexes, and changes nothing.

use bevy::ecs::prelude::*;
use hexx::Hex;
use rustc_hash::FxHashMap;

use crate::rules::{KindId, Rules, Slot, WaterRole};
use crate::terrain::{Chart, ChunkPos, Finish, Label, Map, Marker, Tile, WorldChart};

#[derive(Resource, Default)]
pub struct Playhead {
    shown: usize,
    shown_in_chunk: FxHashMap<ChunkPos, i32>,
    /// For each slot and kind, the land hexes showing.
    tally: Vec<[i32; 256]>,
    land: i32,
}

impl Playhead {
    /// The number of hexes showing.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Of the land that is showing, from 0 to 1.
    pub fn share(&self, slot: Slot, kind: KindId) -> f64 {
        let count = self.tally.get(slot.index()).map_or(0, |tally| tally[usize::from(kind.0)]);
        f64::from(count) / f64::from(self.land.max(1))
    }

    /// Costs only as much as the hexes that it passes.
    pub fn wind(&mut self, map: &Map, rules: &Rules, to: usize) {
        let to = to.clamp(fewest(map), map.filled().len());
        let change = if to > self.shown { 1 } else { -1 };
        self.tally.resize(rules.layers.len(), [0; 256]);
        let passed = &map.filled()[to.min(self.shown)..to.max(self.shown)];
        for tile in passed.iter().filter_map(|&hex| map.tile(rules, hex)) {
            *self.shown_in_chunk.entry(ChunkPos::of(tile.hex)).or_default() += change;
            if rules.water()[tile.water].role != WaterRole::Sea {
                self.land += change;
                let kinds = tile.kinds();
                for slot in rules.layers.iter().map(|layer| layer.slot) {
                    self.tally[slot.index()][usize::from(kinds[slot].0)] += change;
                }
            }
        }
        self.shown = to;
    }
}

/// A map begins with its seed hex or its coast, and winds back no further.
pub fn fewest(map: &Map) -> usize {
    map.coast().count().min(map.filled().len())
}

pub fn is_wound_back(world: &World) -> bool {
    world.resource::<Playhead>().shown < Map::of(world).filled().len()
}

/// The newest hex that is showing.
pub fn newest(world: &World) -> Hex {
    Map::of(world).filled()[world.resource::<Playhead>().shown - 1]
}

/// The map as it stood at the playhead.
#[derive(Clone, Copy)]
pub struct ChartSoFar<'w> {
    whole: WorldChart<'w>,
    map: &'w Map,
    head: &'w Playhead,
}

impl<'w> ChartSoFar<'w> {
    pub fn of(world: &'w World) -> Self {
        Self { whole: WorldChart::of(world), map: Map::of(world), head: world.resource() }
    }

    pub fn shows(&self, hex: Hex) -> bool {
        self.map.ordinal(hex).is_some_and(|ordinal| (ordinal as usize) < self.head.shown)
    }
}

impl Chart for ChartSoFar<'_> {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        let is_whole = self.head.shown == self.map.filled().len();
        (is_whole || self.shows(hex)).then(|| self.whole.tile(hex))?
    }

    fn finish(&self, hex: Hex) -> Finish {
        self.whole.finish(hex)
    }

    fn chunks(&self) -> Vec<ChunkPos> {
        let mut chunks = self.whole.chunks();
        chunks.retain(|chunk| self.head.shown_in_chunk.get(chunk).is_some_and(|&shown| shown > 0));
        chunks
    }

    fn revision(&self, chunk: ChunkPos) -> u64 {
        let shown = self.head.shown_in_chunk.get(&chunk).map_or(0, |&shown| shown as u64);
        self.whole.revision(chunk) ^ shown.rotate_right(11)
    }

    fn labels(&self) -> Vec<Label> {
        let mut labels = self.whole.labels();
        labels.retain(|label| label.hexes.iter().all(|&hex| self.shows(hex)));
        labels
    }

    fn markers(&self) -> Vec<Marker> {
        self.whole.markers().into_iter().filter(|marker| self.shows(marker.hex)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terrain::{self, FillOrder, Filler, MapPlan, Seed};

    fn grown_and_wound(hexes: usize, stops: &[usize]) -> World {
        let (mut world, rules, mut head) = (World::new(), Rules::base(), Playhead::default());
        terrain::begin(&mut world, &rules, Seed::new("7"), MapPlan::default()).unwrap();
        Filler::new(FillOrder::Random).fill(&mut world, hexes - 1);
        stops.iter().for_each(|&stop| head.wind(Map::of(&world), &rules, stop));
        world.insert_resource(head);
        world
    }

    #[test]
    fn a_map_wound_back_shows_and_counts_what_it_did_at_the_time() {
        let (then, now) = (grown_and_wound(400, &[400]), grown_and_wound(9000, &[9000, 0, 400]));
        let (chart_then, chart_now) = (ChartSoFar::of(&then), ChartSoFar::of(&now));
        assert_eq!(chart_then.chunks(), chart_now.chunks());
        let kinds = |chart: ChartSoFar, hex| chart.tile(hex).as_ref().map(Tile::kinds);
        assert!(Hex::ZERO.range(60).all(|hex| kinds(chart_then, hex) == kinds(chart_now, hex)));
        let rules = Rules::base();
        let shares = |world: &World| -> Vec<f64> {
            let share = |&kind| world.resource::<Playhead>().share(Slot::ELEVATION, kind);
            rules.elevation().in_play().iter().map(share).collect()
        };
        assert_eq!(shares(&then), shares(&now));
        assert!((shares(&now).iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
