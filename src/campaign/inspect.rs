//! What an explorer can tell of one hex: what is there, or the odds of what will be.

use bevy::ecs::prelude::*;
use hexx::Hex;

use super::{Known, Outlook, Percent, Seat};
use crate::rules::{HexKinds, KindId, Layer, Ruleset, Slot, WaterRole};
use crate::terrain::{self, Direction, Provenance, Seed};

/// Only so many combinations of the layers that other layers are keyed on are followed.
const MOST_COMBINATIONS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Inspection {
    Known {
        known: Known,
        description: String,
        /// The dice that made it, unless they would tell of a hex that this explorer does not know.
        provenance: Option<Provenance>,
        forage: Percent,
        thirsty: bool,
    },
    /// The table odds from its known neighbours. There are none where it has no such neighbour.
    Blank(Vec<LayerOdds>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LayerOdds {
    pub slot: Slot,
    /// The likeliest first.
    pub kinds: Vec<(KindId, f64)>,
}

pub fn inspect(world: &World, seat: Seat, hex: Hex) -> Option<Inspection> {
    let outlook = Outlook::of(world, seat)?;
    let Some(&known) = outlook.knowledge.get(hex) else {
        return Some(Inspection::Blank(outlook.odds_of_blank(hex)));
    };
    let is_known = |hex: Hex| outlook.knowledge.get(hex).is_some();
    Some(Inspection::Known {
        known,
        description: terrain::describe(outlook.rules, world.get_resource::<Seed>()?, &known.tile),
        provenance: terrain::explain(world, hex).filter(|made| made.source.is_none_or(is_known)),
        forage: outlook.forage(Some(&known)),
        thirsty: outlook.is_thirsty(&known),
    })
}

impl Outlook<'_> {
    /// Each known neighbour on land is as likely as another to be a blank hex's source.
    pub fn odds_of_blank(&self, hex: Hex) -> Vec<LayerOdds> {
        let neighbours =
            Direction::ALL.into_iter().filter_map(|side| self.knowledge.get(side.of(hex)));
        let sources: Vec<HexKinds> = neighbours
            .map(|known| known.tile)
            .filter(|tile| self.water_role(tile) != WaterRole::Sea)
            .map(|tile| tile.kinds())
            .collect();
        let share = 1.0 / sources.len() as f64;
        let mut paths: Vec<Path> = sources
            .into_iter()
            .map(|source| Path { source, here: source, chance: share })
            .collect();

        let mut layers = Vec::new();
        for layer in self.rules.layers.iter().filter(|_| share.is_finite()) {
            let branches: Vec<Path> = paths.iter().flat_map(|path| path.branches(layer)).collect();
            if !layer.hidden {
                layers.push(LayerOdds::sum(layer, &branches));
            }
            if is_a_key(self.rules, layer) {
                paths = branches;
                paths.sort_by(|a, b| b.chance.total_cmp(&a.chance));
                paths.truncate(MOST_COMBINATIONS);
            }
        }
        layers.sort_by_key(|odds| odds.slot);
        layers
    }
}

fn is_a_key(rules: &Ruleset, layer: &Layer) -> bool {
    rules.layers.iter().any(|other| other.keys().any(|key| key == layer.slot))
}

/// One way in which the rolls so far may have fallen.
#[derive(Clone, Copy)]
struct Path {
    source: HexKinds,
    here: HexKinds,
    chance: f64,
}

impl Path {
    fn branches(self, layer: &Layer) -> impl Iterator<Item = Self> {
        layer.odds(&self.source, &self.here).into_iter().map(move |(kind, chance)| {
            let mut branch = Self { chance: self.chance * chance, ..self };
            branch.here[layer.slot] = kind;
            branch
        })
    }
}

impl LayerOdds {
    fn sum(layer: &Layer, paths: &[Path]) -> Self {
        let chance = |kind| {
            paths.iter().filter(|path| path.here[layer.slot] == kind).map(|path| path.chance).sum()
        };
        let mut kinds: Vec<(KindId, f64)> =
            layer.declared().map(|kind| (kind, chance(kind))).collect();
        kinds.retain(|&(_, chance)| chance > 0.0);
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { slot: layer.slot, kinds }
    }
}
