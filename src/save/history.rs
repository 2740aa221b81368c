//! How a campaign came to be as it is: its setup, then every command and change of rules.

use bevy::ecs::world::World;
use serde::{Deserialize, Serialize};

use super::Problem;
use crate::campaign::{self, Command, Setup, Snapshot};
use crate::rules::{Faults, Legend, RuleFiles, Rules, Ruleset};

#[derive(Clone)]
pub struct History {
    pub(super) opening: Opening,
    pub(super) entries: Vec<Entry>,
    /// Those that the entries end with.
    pub(super) rules: Rules,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Opening {
    pub setup: Setup,
    pub rules: Edition,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Command(Command),
    Rules(Box<Edition>),
}

/// One state of the rules, with the name of each kind that a snapshot numbers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Edition {
    files: RuleFiles,
    legend: Legend,
}

impl History {
    /// That of a campaign just started with this setup and these rules.
    pub fn new(setup: Setup, rules: &Rules) -> Self {
        let opening = Opening { setup, rules: Edition::of(rules) };
        Self { opening, entries: Vec::new(), rules: rules.clone() }
    }

    /// Adds a change of rules, where `world` no longer has those last seen.
    pub(super) fn follow_rules(&mut self, world: &World) {
        let changed = |rules: &&Rules| !std::ptr::eq::<Ruleset>(&***rules, &*self.rules);
        if let Some(rules) = world.get_resource::<Rules>().filter(changed) {
            let edition = Edition::of(rules);
            if edition != Edition::of(&self.rules) {
                self.entries.push(Entry::Rules(Box::new(edition)));
            }
            self.rules = rules.clone();
        }
    }
}

impl Edition {
    fn of(rules: &Ruleset) -> Self {
        Self { files: rules.files.clone(), legend: rules.legend() }
    }

    /// The rules that `world` has, where they are these: all that was made from them stays good.
    pub fn build(&self, world: &World) -> Result<Rules, Faults> {
        match world.get_resource::<Rules>() {
            Some(rules) if Self::of(rules) == *self => Ok(rules.clone()),
            _ => Rules::with_legend(self.files.clone(), &self.legend),
        }
    }
}

impl Entry {
    pub fn edition(&self) -> Option<&Edition> {
        match self {
            Self::Rules(edition) => Some(edition),
            Self::Command(_) => None,
        }
    }
}

/// Plays `entries` on the campaign in `world`, from the one at `first`.
pub(super) fn play(world: &mut World, entries: &[Entry], first: usize) -> Result<(), Problem> {
    for (number, entry) in (1_usize..).zip(entries).skip(first) {
        match entry {
            Entry::Command(command) => {
                let refused = |why| Problem::Astray(format!("entry {number} is refused: {why}"));
                campaign::submit(world, command.clone()).map_err(refused)?;
            }
            // Restoring checks that these rules fit the map, which a damaged save's may not.
            Entry::Rules(edition) => {
                let snapshot = Snapshot::of(world).ok_or(Problem::NoCampaign)?;
                let rules = edition.build(world)?;
                restore(snapshot, world, &rules)?;
            }
        }
    }
    Ok(())
}

/// Refuses a snapshot that play could not have made, before any rule trips over it.
pub(super) fn restore(snapshot: Snapshot, world: &mut World, rules: &Rules) -> Result<(), Problem> {
    snapshot.restore(world, rules).map_err(Problem::corrupt)?;
    campaign::audit(world).map_err(Problem::corrupt)
}
