//! Refuses a snapshot that play could not have made, before any rule trips over it.

use bevy::ecs::world::World;

use super::Problem;
use crate::campaign::Snapshot;
use crate::rules::Rules;

pub(super) fn restore(snapshot: Snapshot, world: &mut World, rules: &Rules) -> Result<(), Problem> {
    snapshot.restore(world, rules).map_err(Problem::corrupt)
}
