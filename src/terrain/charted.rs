//! Makes a whole map of one that holds only what someone saw, such as a campaign's export.

use std::cell::Cell;

use bevy::ecs::world::World;
use hexx::Hex;

use super::begin::install;
use super::land::Landmass;
use super::mapper::Mapper;
use super::{
    Annotation, Annotations, ChunkMap, Flow, Label, LabelKind, Map, Metres, Port, Record, Seed,
    TerrainError, clear, default_start, flood,
};
use crate::rules::{Rules, Ruleset, WaterRole};

/// More land than any scenario's coast holds.
const OPEN_LAND: u32 = 250_000;

pub struct Charted {
    pub records: Vec<Record>,
    /// Those out of filled hexes, and those that enter the map from blank ones.
    pub flows: Vec<Flow>,
    pub peaks: Vec<(Hex, Metres)>,
    pub labels: Vec<Label>,
}

impl Charted {
    /// Replaces whatever map `world` holds, or leaves none if this one breaks a law.
    pub fn adopt(self, world: &mut World, rules: &Rules, seed: Seed) -> Result<(), TerrainError> {
        let map = Map { seed: seed.value(), start: default_start(rules), ..Map::default() };
        install(world, rules, seed, map);
        let adopted = Mapper::run(world, |mapper| {
            mapper.read(self.records.into_iter().map(Ok))?;
            mapper.map.land = mapper.map.enclosed_land();
            mapper.map.keep_peaks(rules, &self.peaks);
            mapper.resume_rivers(&self.flows)
        });
        adopted.inspect_err(|_| clear(world))?;
        self.labels.into_iter().for_each(|label| keep_name(world, label));
        Ok(())
    }
}

impl Map {
    /// None unless the charted sea closes round the land.
    fn enclosed_land(&self) -> Option<Landmass> {
        let is_sea = |hex: Hex| self.index.cells.at(hex).role == WaterRole::Sea;
        self.filled().iter().find(|&&hex| is_sea(hex))?;
        let (mut land, room) = (ChunkMap::default(), Cell::new(OPEN_LAND));
        let is_land = |hex| !is_sea(hex) && room.replace(room.get().saturating_sub(1)) > 0;
        for &hex in self.filled() {
            flood(hex, &mut land, is_land);
        }
        (room.get() > 0 && !land.is_empty()).then(|| Landmass::new(&land))
    }

    fn keep_peaks(&mut self, rules: &Ruleset, peaks: &[(Hex, Metres)]) {
        let charted: ChunkMap<Metres> = peaks.iter().copied().collect();
        let differing = self.filled().iter().filter_map(|&hex| {
            let peak = charted.get(hex).copied();
            (self.tile(rules, hex)?.peak != peak).then_some((hex.to_array(), peak))
        });
        self.charted_peaks = differing.collect();
    }
}

/// Ranges are named afresh, since more of them may come to light.
fn keep_name(world: &mut World, Label { text, kind, hexes }: Label) {
    let mut map = world.resource_mut::<Map>();
    let Some(&hex) = hexes.first().filter(|&&hex| map.ordinal(hex).is_some()) else { return };
    match kind {
        LabelKind::Port => map.ports.push(Port { hex, name: text }),
        LabelKind::River => {
            if let Some(river) = map.stretch(hex).map(|stretch| stretch.river) {
                map.drainage.rivers[river as usize].name = text;
            }
        }
        LabelKind::Range => {}
        _ => {
            let mut annotations = world.resource_mut::<Annotations>();
            let label = match annotations.get(hex) {
                Some(Annotation { label, .. }) => format!("{label}, {text}"),
                None => text,
            };
            annotations.set(hex, Annotation { label, ..Annotation::default() });
        }
    }
}
