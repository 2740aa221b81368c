//! The whole state of the terrain, out of a world and back into one.

use bevy::ecs::world::World;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::begin::install;
use super::hidden::kinds_from;
use super::mapper::Mapper;
use super::{
    Annotation, Annotations, Hidden, Law, Map, Origin, Record, Seed, TerrainError, clear, limits,
};
use crate::rules::{KindId, Rules};

/// Hexes are kept a column a field, which is quick to read and packs well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    seed: Seed,
    q: Vec<i32>,
    r: Vec<i32>,
    /// A column for each layer.
    kinds: Vec<Vec<KindId>>,
    origins: Vec<u16>,
    hidden: Hidden,
    annotations: Vec<([i32; 2], Annotation)>,
}

impl Snapshot {
    pub fn of(world: &World) -> Self {
        let rules = world.resource::<Rules>();
        let annotations = world.resource::<Annotations>().iter();
        let mut snapshot = Self {
            seed: world.resource::<Seed>().clone(),
            q: Vec::new(),
            r: Vec::new(),
            kinds: vec![Vec::new(); rules.layers.len()],
            origins: Vec::new(),
            hidden: Hidden::of(Map::of(world), rules),
            annotations: annotations.map(|(hex, it)| (hex.to_array(), it.clone())).collect(),
        };
        for Record { hex, kinds, origin } in records(world) {
            snapshot.q.push(hex.x);
            snapshot.r.push(hex.y);
            snapshot.origins.push(origin.code());
            for (column, layer) in snapshot.kinds.iter_mut().zip(rules.layers_by_slot()) {
                column.push(kinds[layer.slot]);
            }
        }
        snapshot
    }

    /// Replaces whatever map `world` holds. `rules` must number kinds as those it was taken under.
    pub fn restore(&self, world: &mut World, rules: &Rules) -> Result<(), TerrainError> {
        let count = self.q.len();
        let lengths = self.kinds.iter().map(Vec::len).chain([self.r.len(), self.origins.len()]);
        if lengths.into_iter().any(|length| length != count) {
            return Err(TerrainError::Damaged("its lists of hexes differ in length"));
        }
        let mut listed = Vec::new();
        let records = (0..count).map(|i| {
            listed.clear();
            listed.extend(self.kinds.iter().map(|column| column[i]));
            Ok(Record {
                hex: Hex::new(self.q[i], self.r[i]),
                kinds: kinds_from(rules, &listed)?,
                origin: Origin::from_code(self.origins[i])?,
            })
        });
        restore(world, rules, self.seed.clone(), &self.hidden, records)?;
        let mut annotations = world.resource_mut::<Annotations>();
        for (place, annotation) in &self.annotations {
            annotations.set(limits::place(*place)?, annotation.clone());
        }
        Ok(())
    }
}

/// The hex entities, oldest first.
pub fn records(world: &World) -> impl Iterator<Item = Record> {
    Map::of(world).index.entities.iter().filter_map(|&entity| Record::of(world.entity(entity)))
}

/// Replaces whatever map `world` holds with one from a file, or with none if that breaks a law.
pub fn restore(
    world: &mut World,
    rules: &Rules,
    seed: Seed,
    hidden: &Hidden,
    records: impl ExactSizeIterator<Item = Result<Record, TerrainError>>,
) -> Result<(), TerrainError> {
    let map = hidden.to_map(rules, seed.value())?;
    install(world, rules, seed, map);
    let restored = Mapper::run(world, |mapper| {
        mapper.read(records)?;
        if mapper.map.has_course_without_bed() {
            return Err(TerrainError::Damaged("a hidden river crosses a hex not reserved for it"));
        }
        Ok(mapper.map.check_laws(rules)?)
    });
    restored.inspect_err(|_| clear(world))
}

impl Mapper<'_> {
    pub(super) fn read(
        &mut self,
        records: impl ExactSizeIterator<Item = Result<Record, TerrainError>>,
    ) -> Result<(), TerrainError> {
        let count = records.len().max(self.map.drainage.stretches.len());
        let mut sources = Vec::new();
        for record in records {
            let record = record?;
            limits::admit(&self.map.index.cells, record.hex, count)?;
            if !limits::can_fill(record.hex) {
                return Err(limits::TOO_FAR);
            } else if self.map.ordinal(record.hex).is_some() {
                return Err(TerrainError::Damaged("a hex is listed twice"));
            }
            let source = record.origin.source.map(|side| side.of(record.hex));
            // A hex that was rolled again in the atlas may come before its source.
            sources.extend(source.filter(|&source| self.map.ordinal(source).is_none()));
            self.add(&record, |_| ());
        }
        let mut sources = sources.into_iter();
        Ok(sources
            .try_for_each(|hex| Law::SourceTouches.at(hex, self.map.ordinal(hex).is_some()))?)
    }
}
