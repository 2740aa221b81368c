//! How a map came to be: its beginning, and all that was done to it. Telling it again remakes it.

use std::sync::Arc;

use bevy::ecs::world::World;
use hexx::Hex;
use thiserror::Error;

use super::grower::{Grower, Growth};
use crate::rules::{Rules, Slot};
use crate::terrain::{
    self, Annotation, Annotations, EditRefusal, Map, MapPlan, Seed, Snapshot, Start, TerrainError,
    TypedDice,
};
use crate::ui::atlas::files::Source;

/// More than the window spawns before its last resource.
const SPARE_ENTITIES: u32 = 16_384;

#[derive(Clone)]
pub struct Story {
    pub beginning: Beginning,
    pub deeds: Vec<Deed>,
}

#[derive(Clone)]
pub enum Beginning {
    Rolled(Recipe),
    /// A map from a file, with the rules that number its kinds.
    Opened {
        snapshot: Arc<Snapshot>,
        rules: Rules,
        source: Option<Source>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub seed: Seed,
    /// None for an endless map.
    pub scenario: Option<String>,
    pub start: Option<Start>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Grows the map until it has this many hexes.
    Grow(Growth, usize),
    Edit(Edit),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Roll(Hex, TypedDice),
    Reroll(Hex, TypedDice),
    /// The kind goes by its id, which outlives a change of rules.
    Paint(Hex, Slot, String),
    Annotate(Hex, Annotation),
    /// Erases all but this many of the oldest hexes.
    Keep(usize),
}

#[derive(Debug, PartialEq, Error)]
pub enum Refusal {
    #[error(transparent)]
    Edit(#[from] EditRefusal),
    #[error("the rules no longer have `{0}`")]
    KindGone(String),
}

/// What is left over from telling a story.
pub struct Telling {
    /// The grower of the last deed, which can carry on from there.
    pub grower: Option<Grower>,
    /// The edits that these rules refused.
    pub refused: usize,
}

impl Story {
    pub fn new(beginning: Beginning) -> Self {
        Self { beginning, deeds: Vec::new() }
    }

    /// Replaces the map in `world`. One that was opened keeps its own rules.
    pub fn tell(&self, world: &mut World, rules: &Rules) -> Result<Telling, TerrainError> {
        // Bevy gives each resource an array as long as its entity's number. With low numbers kept
        // back, those that come after a million hexes do not take 4 MB each.
        let spare: Vec<_> = world.entity_allocator().alloc_many(SPARE_ENTITIES).collect();
        let told = self.make(world, rules);
        world.entity_allocator_mut().free_many(&spare);
        told
    }

    fn make(&self, world: &mut World, rules: &Rules) -> Result<Telling, TerrainError> {
        match &self.beginning {
            Beginning::Rolled(recipe) => {
                terrain::begin(world, rules, recipe.seed.clone(), recipe.plan(rules))?;
            }
            Beginning::Opened { snapshot, rules, .. } => snapshot.restore(world, rules)?,
        }
        let mut telling = Telling { grower: None, refused: 0 };
        for deed in &self.deeds {
            telling.grower = None;
            match deed {
                Deed::Grow(growth, until) => {
                    telling.grower.insert(Grower::new(*growth, world)).grow(world, *until);
                }
                Deed::Edit(edit) => telling.refused += usize::from(edit.apply(world).is_err()),
            }
        }
        Ok(telling)
    }

    pub fn has_edits(&self) -> bool {
        self.deeds.iter().any(|deed| matches!(deed, Deed::Edit(_)))
    }
}

impl Recipe {
    pub fn endless(seed: Seed) -> Self {
        Self { seed, scenario: None, start: None }
    }

    /// Leaves out the choices that these rules no longer offer.
    fn plan(&self, rules: &Rules) -> MapPlan {
        let is_offered = |start: &Start| {
            rules.elevation().find(&start.elevation).is_some()
                && rules.vegetation().find(&start.vegetation).is_some()
                && rules.water().find(&start.water).is_some()
        };
        MapPlan {
            scenario: self.scenario.clone().filter(|id| rules.scenarios.contains_key(id)),
            explorers: 1,
            start: self.start.clone().filter(is_offered),
        }
    }
}

impl Edit {
    pub fn apply(&self, world: &mut World) -> Result<(), Refusal> {
        match self {
            Self::Roll(hex, typed) => terrain::roll_hex(world, *hex, *typed)?,
            Self::Reroll(hex, typed) => terrain::reroll(world, *hex, *typed)?,
            Self::Paint(hex, slot, id) => {
                let layer = world.resource::<Rules>().layers.iter().find(|it| it.slot == *slot);
                let kind = layer.and_then(|layer| layer.find(id));
                let kind = kind.ok_or_else(|| Refusal::KindGone(id.clone()))?;
                terrain::paint(world, *hex, *slot, kind)?;
            }
            Self::Annotate(hex, annotation) => {
                Map::of(world).ordinal(*hex).ok_or(EditRefusal::Blank)?;
                world.resource_mut::<Annotations>().set(*hex, annotation.clone());
            }
            Self::Keep(count) => {
                let later = Map::of(world).filled().get(*count..).unwrap_or_default().to_vec();
                terrain::erase(world, &later);
                let mut annotations = world.resource_mut::<Annotations>();
                later.into_iter().for_each(|hex| annotations.set(hex, Annotation::default()));
            }
        }
        Ok(())
    }
}
