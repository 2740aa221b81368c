//! The newest hexes: in the index already, so that the next hex sees them, and not yet entities.

use bevy::ecs::bundle::NoBundleEffect;
use bevy::ecs::prelude::*;

use super::{Discards, Elevation, Extras, Map, Origin, Position, Record, Vegetation, Water};
use crate::rules::Ruleset;

/// Their coordinates are the last of the index's order.
pub(super) struct Batch {
    hexes: Vec<(Elevation, Vegetation, Water, Origin)>,
    /// None unless a mod adds layers.
    extras: Option<Vec<Extras>>,
}

impl Batch {
    pub fn new(rules: &Ruleset) -> Self {
        Self { hexes: Vec::new(), extras: (rules.extra_layers().len() > 0).then(Vec::new) }
    }

    pub fn reserve(&mut self, hexes: usize) {
        self.hexes.reserve(hexes);
    }

    #[inline]
    pub fn push(&mut self, record: &Record) {
        self.hexes.push(record.bundle());
        if let Some(extras) = &mut self.extras {
            extras.push(record.extras());
        }
    }

    pub fn spawn(self, world: &mut World) {
        if self.hexes.is_empty() {
            return;
        }
        let index = &mut world.resource_mut::<Map>().into_inner().index;
        let (order, mut entities) =
            (std::mem::take(&mut index.order), std::mem::take(&mut index.entities));
        let hexes = order[entities.len()..].iter().copied().map(Position).zip(self.hexes);
        match self.extras {
            None => embody(world, hexes, false, &mut entities),
            Some(extras) => embody(world, hexes.zip(extras), true, &mut entities),
        }
        let index = &mut world.resource_mut::<Map>().into_inner().index;
        (index.order, index.entities) = (order, entities);
    }
}

fn embody(
    world: &mut World,
    mut hexes: impl ExactSizeIterator<Item: Bundle<Effect: NoBundleEffect>>,
    with_extras: bool,
    entities: &mut Vec<Entity>,
) {
    let reused = Discards::take(world, hexes.len(), with_extras);
    if !reused.is_empty() {
        world.insert_batch(reused.iter().copied().zip(&mut hexes));
        entities.extend(reused);
    }
    entities.extend(world.spawn_batch(hexes));
}
