//! Gives a rolled course its heights, widths, features and lakes, and reserves its hexes.

use hexx::Hex;
use rand::RngExt;

use super::Stretch;
use super::course::Course;
use crate::rules::{Feature, Gradient, HexKinds, KindId, Slot, WaterRole};
use crate::tables::name_hash;
use crate::terrain::index::Cell;
use crate::terrain::mapper::Mapper;
use crate::terrain::{Direction, Metres, RiverFeature, Sides, Width};

/// What a course must agree with.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// The kinds from which its elevations start to be rolled.
    pub from: HexKinds,
    /// The river kind of its hexes.
    pub water: KindId,
    /// A node that stays a river, and whose elevation is given if that is Some.
    pub fixed: Option<(usize, Option<KindId>)>,
    /// The flow that enters the top of the stem from a river already on the map.
    pub inflow: u32,
    /// The flow from which it is a great river.
    pub great_flow: u32,
}

impl Mapper<'_> {
    pub(super) fn terms(&self, from: HexKinds) -> Terms {
        let great_flow = self.rules.landscape.settings.great_flow;
        Terms { from, water: self.water(WaterRole::River), fixed: None, inflow: 0, great_flow }
    }

    /// Returns the number of the new river system.
    pub(super) fn reserve(&mut self, course: &Course, terms: Terms) -> u32 {
        let joined = course.outfall.map(|side| side.of(course.nodes[0].hex));
        let joined = joined.and_then(|hex| self.map.stretch(hex).copied());
        let basin = joined.map(|joined| self.map.rivers()[joined.river as usize].basin);
        let stem = course.hexes().take(course.stem).collect();
        let river = self.map.add_river(self.rules, stem, basin, course.throw);
        // The river that is joined keeps its width, so none wider may enter it.
        let widest = joined.filter(|it| it.flows_to.is_some()).map_or(Width::Great, |it| it.width);
        let floor = joined.map(|joined| self.map.index.cells.at(joined.hex).elevation);

        let elevations = self.elevations(course, &terms, floor);
        for (i, (node, flow)) in course.nodes.iter().zip(course.flows()).enumerate() {
            let flows_to = match i {
                0 => course.outfall,
                _ => Direction::between(node.hex, course.nodes[node.below].hex),
            };
            let gradient = match flows_to {
                None => Gradient::End,
                Some(_) if elevations[i] == elevations[node.below] => Gradient::Level,
                Some(_) => Gradient::Drop,
            };
            let mut dice = self.map.dice(node.hex, course.throw);
            let rolled = self.rules.landscape.features.roll(gradient, &mut dice);
            let stays_river = terms.fixed.is_some_and(|(fixed, _)| fixed == i);
            let (water, role) = match rolled {
                Feature::Lake if !stays_river && self.has_room_for_lake(node.hex) => {
                    (self.water(WaterRole::Lake), WaterRole::Lake)
                }
                _ if flows_to.is_none() => (self.water(WaterRole::Marsh), WaterRole::Marsh),
                _ => (terms.water, WaterRole::River),
            };
            self.map.index.reserve(node.hex, elevations[i], water, role);

            let flow = flow.saturating_add(if i < course.stem { terms.inflow } else { 0 });
            // Nothing falls at a source, and a mouth is a harbour.
            let has_feature = role == WaterRole::River && flow > 1 && !self.is_shore(node.hex);
            self.map.set_stretch(Stretch {
                hex: node.hex,
                flows_to,
                width: self.width(flow, &terms).min(widest),
                feature: if has_feature { self.feature(rolled, node.hex) } else { None },
                gradient,
                upstream: node.above as u16 + 1,
                river,
            });
            if role == WaterRole::Lake {
                self.spread_lake(node.hex, course.throw);
            }
        }
        river
    }

    /// Rolls the elevation table once for each hex, as a chain, and deals the results out from the
    /// mouth up, lowest first. Water so runs downhill, and the map keeps the table's shares.
    fn elevations(&self, course: &Course, terms: &Terms, floor: Option<KindId>) -> Vec<KindId> {
        let nodes = &course.nodes;
        let mut kinds = terms.from;
        let first = terms.fixed.map_or(0, |(node, _)| node);
        let chain = nodes[first..].iter().chain(&nodes[..first]).map(|node| {
            kinds = self.roll_elevation(&kinds, node.hex, course.throw);
            kinds[Slot::ELEVATION]
        });
        let mut rolled: Vec<KindId> = chain.collect();
        rolled.sort_unstable_by_key(|&kind| (self.height(kind), kind));

        // This rises with every step upstream, and faster towards any source.
        let mut ranked: Vec<usize> = (0..nodes.len()).collect();
        ranked.sort_unstable_by_key(|&i| (nodes[i].depth as i32 - nodes[i].above as i32, i));
        let mut elevations = rolled.clone();
        for (i, kind) in ranked.into_iter().zip(rolled) {
            elevations[i] = kind;
        }

        let lower = |a, b| if self.height(a) <= self.height(b) { a } else { b };
        let higher = |a, b| if self.height(a) >= self.height(b) { a } else { b };
        if let Some((fixed, Some(elevation))) = terms.fixed {
            // A fixed node is on the stem, where those below it come first.
            for below in &mut elevations[..fixed] {
                *below = lower(*below, elevation);
            }
            elevations[fixed] = elevation;
        }
        elevations[0] = floor.map_or(elevations[0], |floor| higher(elevations[0], floor));
        for (i, node) in nodes.iter().enumerate() {
            elevations[i] = higher(elevations[i], elevations[node.below]);
        }
        elevations
    }

    /// Rolls the layers as far as elevation, whose table may be keyed on those before it.
    pub(super) fn roll_elevation(&self, source: &HexKinds, hex: Hex, throw: u32) -> HexKinds {
        let (mut here, mut dice) = (*source, self.map.dice(hex, throw));
        for layer in &self.rules.layers {
            here[layer.slot] = layer.roll(source, &here, &mut dice);
            if layer.slot == Slot::ELEVATION {
                break;
            }
        }
        here
    }

    fn width(&self, flow: u32, terms: &Terms) -> Width {
        if flow >= terms.great_flow {
            Width::Great
        } else if flow >= self.rules.landscape.settings.canoe_flow {
            Width::River
        } else {
            Width::Stream
        }
    }

    fn feature(&self, rolled: Feature, hex: Hex) -> Option<RiverFeature> {
        const FALL: u64 = name_hash("rivers/fall");
        match rolled {
            Feature::Cataract => Some(RiverFeature::Cataract),
            Feature::Gorge => Some(RiverFeature::Gorge),
            Feature::Ford => Some(RiverFeature::Ford),
            Feature::Waterfall => {
                let dice = &self.rules.landscape.settings.fall_metres;
                Some(RiverFeature::Waterfall(Metres::rolled(
                    dice,
                    &mut self.map.dice(hex, 0).rng(FALL),
                )))
            }
            Feature::None | Feature::Lake | Feature::Marsh => None,
        }
    }

    fn has_room_for_lake(&self, hex: Hex) -> bool {
        !self.is_shore(hex) && !self.map.index.cells.around(hex).iter().any(Cell::is_lake)
    }

    /// Floods blank hexes beside a lake on a course. The river crosses the lake in that one hex,
    /// so the lake has one outlet.
    fn spread_lake(&mut self, first: Hex, throw: u32) {
        const LAKE: u64 = name_hash("rivers/lake");
        let mut rng = self.map.dice(first, throw).rng(LAKE);
        let size = self.rules.landscape.settings.lake_size.roll(&mut rng).max(1) as usize;
        let Cell { elevation, water, role, .. } = self.map.index.cells.at(first);
        let mut lake = vec![first];
        for _ in 0..size * 6 {
            if lake.len() == size {
                break;
            }
            let beside = lake[rng.random_range(0..lake.len() as u32) as usize];
            let hex = Direction::North.turned(rng.random_range(0..6)).of(beside);
            let lakes = Sides::matching(&self.map.index.cells.around(hex), Cell::is_lake);
            let fits = self.is_blank(hex)
                && !self.is_shore(hex)
                && lakes.iter().all(|side| lake.contains(&side.of(hex)));
            if fits {
                self.map.index.reserve(hex, elevation, water, role);
                lake.push(hex);
            }
        }
    }
}
