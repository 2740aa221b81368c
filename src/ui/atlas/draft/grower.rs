//! The ways in which a map grows by itself.

use bevy::ecs::world::World;

use super::wanderers::Wanderers;
use crate::terrain::{FillOrder, Filler, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Fill(FillOrder),
    Expeditions,
}

pub enum Grower {
    Filler(Filler),
    Wanderers(Wanderers),
}

impl Grower {
    pub fn new(growth: Growth, world: &World) -> Self {
        match growth {
            Growth::Fill(order) => Self::Filler(Filler::new(order)),
            Growth::Expeditions => Self::Wanderers(Wanderers::new(Map::of(world))),
        }
    }

    /// Stops short where the land runs out. The map is the same however the growth is split.
    pub fn grow(&mut self, world: &mut World, until: usize) {
        match self {
            Self::Filler(filler) => {
                let wanted = until.saturating_sub(Map::of(world).filled().len());
                filler.fill(world, wanted);
            }
            Self::Wanderers(wanderers) => wanderers.reveal(world, until),
        }
    }
}
