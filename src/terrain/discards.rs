//! Hex entities that no map has any more: the next map takes them over, or they go a few at a time.
//!
//! Bevy notes each component of each entity despawned in a frame, and never gives that memory back.
//! A million hexes at once would cost the window 160 MB.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;

use super::Extras;

const AT_ONCE: usize = 16_384;

/// Oldest first. A world without frames has none, and despawns at once.
#[derive(Resource, Default)]
pub struct Discards(VecDeque<Entity>);

impl Discards {
    /// Runs in every frame.
    pub fn sweep(world: &mut World) {
        let waiting = &mut world.resource_mut::<Self>().0;
        let newest = waiting.split_off(waiting.len().saturating_sub(AT_ONCE));
        despawn(world, newest.into());
    }

    pub(super) fn add(world: &mut World, entities: Vec<Entity>) {
        match world.get_resource_mut::<Self>().filter(|_| entities.len() > AT_ONCE) {
            Some(mut discards) => discards.0.extend(entities),
            None => despawn(world, entities),
        }
    }

    /// Up to `count` entities that have a new hex's components, to be overwritten.
    pub(super) fn take(world: &mut World, count: usize, with_extras: bool) -> Vec<Entity> {
        let Some(Self(waiting)) = world.get_resource() else { return Vec::new() };
        let fits = |&&entity: &&Entity| world.entity(entity).contains::<Extras>() == with_extras;
        let count = waiting.iter().take(count).take_while(fits).count();
        world.resource_mut::<Self>().0.drain(..count).collect()
    }
}

/// Newest first, so that no despawn has to move another entity into its place.
fn despawn(world: &mut World, entities: Vec<Entity>) {
    entities.into_iter().rev().for_each(|entity| _ = world.despawn(entity));
}
