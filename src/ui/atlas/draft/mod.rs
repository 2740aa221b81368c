//! The map on the atlas's table. It is kept as a [`Story`], so that undoing an edit and regrowing
//! under new rules are the same thing: telling the story again.

mod grower;
mod story;
#[cfg(test)]
mod tests;
mod wanderers;

use bevy::ecs::prelude::*;
use thiserror::Error;

use crate::rules::{Faults, RuleFiles, Rules};
use crate::terrain::{Map, TerrainError};
use grower::Grower;
pub use grower::Growth;
pub use story::{Beginning, Deed, Edit, Recipe, Refusal, Story};
pub use wanderers::Wanderer;

#[derive(Resource)]
pub struct Draft {
    story: Story,
    undone: Vec<Story>,
    earlier: Vec<Story>,
    /// The length of `earlier` when a letter of a seed was last typed.
    typed_at: Option<usize>,
    /// Present while the story's last deed is growth that can carry on.
    grower: Option<Grower>,
    /// The game's rules, which a map that was opened need not share.
    game_rules: Rules,
    /// Those that the map in the world was made under.
    map_rules: Rules,
}

/// Why a map cannot be made again. It is as it was.
#[derive(Debug, Error)]
pub enum RegrowError {
    #[error(transparent)]
    Terrain(#[from] TerrainError),
    #[error("the map that is open cannot take these rules.\n{0}")]
    Rules(#[from] Faults),
}

impl Draft {
    /// Puts the map into `world`.
    pub fn new(world: &mut World, beginning: Beginning) -> Result<Self, TerrainError> {
        let (story, game_rules) = (Story::new(beginning), world.resource::<Rules>().clone());
        story.tell(world, &game_rules)?;
        let map_rules = world.resource::<Rules>().clone();
        let (undone, earlier) = (Vec::new(), Vec::new());
        Ok(Self { story, undone, earlier, typed_at: None, grower: None, game_rules, map_rules })
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn game_rules(&self) -> &Rules {
        &self.game_rules
    }

    /// Whether someone else has replaced the world's rules since the map was made.
    pub fn is_behind(&self, world: &World) -> bool {
        !self.map_rules.is(world.resource())
    }

    pub fn wanderers(&self) -> Vec<&Wanderer> {
        match &self.grower {
            Some(Grower::Wanderers(wanderers)) => wanderers.parties().collect(),
            _ => Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Marks a point that undoing comes back to.
    pub fn checkpoint(&mut self) {
        self.earlier.push(self.story.clone());
    }

    /// Adds at least `count` hexes, or all that are left. Says whether there were any.
    pub fn grow(&mut self, world: &mut World, growth: Growth, count: usize) -> bool {
        let before = Map::of(world).filled().len();
        match self.story.deeds.last() {
            Some(Deed::Grow(last, _)) if *last == growth && self.grower.is_some() => {
                self.story.deeds.pop();
            }
            _ => self.grower = None,
        }
        self.grower.get_or_insert_with(|| Grower::new(growth, world)).grow(world, before + count);
        let after = Map::of(world).filled().len();
        self.story.deeds.push(Deed::Grow(growth, after));
        self.undone.clear();
        after > before
    }

    /// All the typing on one hex is undone in one step.
    pub fn edit(&mut self, world: &mut World, edit: Edit) -> Result<(), Refusal> {
        // Even an edit that is refused makes a grower look at the map afresh.
        self.grower = None;
        edit.apply(world)?;
        match (self.story.deeds.last(), &edit) {
            (Some(Deed::Edit(Edit::Annotate(last, _))), Edit::Annotate(hex, _)) if last == hex => {
                self.story.deeds.pop();
            }
            _ => self.checkpoint(),
        }
        self.story.deeds.push(Deed::Edit(edit));
        self.undone.clear();
        Ok(())
    }

    /// Puts another map on the table. Undoing brings this one back.
    pub fn replace(&mut self, world: &mut World, story: Story) -> Result<usize, RegrowError> {
        let old = self.story.clone();
        let refused = self.retell(world, story, self.game_rules.clone())?;
        self.earlier.push(old);
        self.undone.clear();
        Ok(refused)
    }

    /// Follows [`Self::replace`] by a typed seed, so that its letters are undone in one step.
    pub fn join_letters(&mut self) {
        let seed = |story: &Story| match &story.beginning {
            Beginning::Rolled(recipe) => Some(recipe.seed.to_string()),
            Beginning::Opened { .. } => None,
        };
        let seeds = self.earlier.last().and_then(seed).zip(seed(&self.story));
        let carries_on = seeds.is_some_and(|(old, new)| strsim::levenshtein(&old, &new) == 1);
        if carries_on && self.typed_at == Some(self.earlier.len() - 1) {
            self.earlier.pop();
        }
        self.typed_at = Some(self.earlier.len());
    }

    pub fn undo(&mut self, world: &mut World) -> Result<usize, RegrowError> {
        self.typed_at = None;
        let Some(story) = self.earlier.last().cloned() else { return Ok(0) };
        let left = self.story.clone();
        let refused = self.retell(world, story, self.game_rules.clone())?;
        self.earlier.pop();
        self.undone.push(left);
        Ok(refused)
    }

    pub fn redo(&mut self, world: &mut World) -> Result<usize, RegrowError> {
        let Some(story) = self.undone.last().cloned() else { return Ok(0) };
        let left = self.story.clone();
        let refused = self.retell(world, story, self.game_rules.clone())?;
        self.undone.pop();
        self.earlier.push(left);
        Ok(refused)
    }

    /// Puts the map back into a world that it was cleared from, under the rules that hold there.
    pub fn resume(&mut self, world: &mut World) -> Result<usize, RegrowError> {
        self.retell(world, self.story.clone(), world.resource::<Rules>().clone())
    }

    /// Regrows the same seed under the rules that have been put into `world`. The hexes that came
    /// from a file stay as they are.
    pub fn follow_rules(&mut self, world: &mut World) -> Result<usize, RegrowError> {
        let (new, mut story) = (world.resource::<Rules>().clone(), self.story.clone());
        if let Beginning::Opened { rules, .. } = &mut story.beginning {
            world.insert_resource(self.map_rules.clone());
            let old = std::mem::replace(&mut self.game_rules, new.clone());
            let has = |rules: &Rules, name| rules.files.mods().iter().any(|it| it.name == name);
            let kept = (rules.files.mods().iter())
                .filter(|own| has(&new, own.name.as_str()) || !has(&old, own.name.as_str()));
            let files = kept.cloned().fold(RuleFiles::base(), RuleFiles::with);
            *rules = Map::of(world).reloaded(rules, files.updated(new.files.mods()))?;
        }
        self.retell(world, story, new)
    }

    /// Gives the number of edits that were refused this time.
    fn retell(
        &mut self,
        world: &mut World,
        story: Story,
        rules: Rules,
    ) -> Result<usize, RegrowError> {
        let told = story.tell(world, &rules);
        self.game_rules = rules;
        let (telling, outcome) = match told {
            Ok(telling) => {
                self.story = story;
                (telling, Ok(()))
            }
            Err(error) => (self.story.tell(world, &self.map_rules)?, Err(error)),
        };
        (self.grower, self.map_rules) = (telling.grower, world.resource::<Rules>().clone());
        Ok(outcome.map(|()| telling.refused)?)
    }
}
