//! A whole campaign as plain data, for saves.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{Country, Seats};
use super::{Expedition, Explorer, Journal, Knowledge, Society, clear, play};
use crate::rules::Rules;
use crate::terrain::{self, TerrainError};

/// All the state of a campaign but its rules. Restoring it continues the game exactly.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    society: Society,
    country: Country,
    explorers: Vec<(Explorer, Expedition, Knowledge, Journal)>,
    terrain: terrain::Snapshot,
}

impl Snapshot {
    /// `None` where `world` holds no campaign.
    pub fn of(world: &World) -> Option<Self> {
        let explorer = |&entity: &Entity| {
            let entity = world.get_entity(entity).ok()?;
            Some((
                entity.get::<Explorer>()?.clone(),
                entity.get::<Expedition>()?.clone(),
                entity.get::<Knowledge>()?.clone(),
                entity.get::<Journal>()?.clone(),
            ))
        };
        Some(Self {
            society: world.get_resource::<Society>()?.clone(),
            country: world.get_resource::<Country>()?.clone(),
            explorers: world
                .get_resource::<Seats>()?
                .0
                .iter()
                .map(explorer)
                .collect::<Option<_>>()?,
            terrain: terrain::Snapshot::of(world),
        })
    }

    /// Takes the place of any map or campaign that `world` holds.
    pub fn restore(self, world: &mut World, rules: &Rules) -> Result<(), TerrainError> {
        clear(world);
        self.terrain.restore(world, rules)?;
        let seats = Seats(world.spawn_batch(self.explorers).collect());
        world.insert_resource(seats);
        world.insert_resource(self.society);
        world.insert_resource(self.country);
        play::install(world);
        Ok(())
    }
}
