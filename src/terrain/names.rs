//! The names of places and the descriptions of hexes, from their tables.

use hexx::Hex;

use super::{LabelKind, Seed, Tile, hex_key};
use crate::rules::{Ruleset, WaterRole};
use crate::tables::{KeyedDice, keyed_rng, name_hash};

/// How often a name that is taken is rolled again before it is used all the same.
const TRIES: u64 = 8;

/// A name for the river, lake, range, peak, falls or port that `hex` stands for.
pub(super) fn unused(
    rules: &Ruleset,
    seed: u64,
    kind: LabelKind,
    hex: Hex,
    is_taken: impl Fn(&str) -> bool,
) -> String {
    let table = match kind {
        LabelKind::River => "river",
        LabelKind::Lake => "lake",
        LabelKind::Range => "range",
        LabelKind::Peak => "peak",
        LabelKind::Falls => "falls",
        LabelKind::Port => "port",
        LabelKind::Place => "village",
        LabelKind::Nation => "nation",
    };
    let roll = |draw| {
        rules.names.roll(table, &mut keyed_rng(&[seed, hex_key(hex), name_hash(table), draw]))
    };
    (0..TRIES).map(roll).find(|name| !is_taken(name)).unwrap_or_else(|| roll(0))
}

/// A sentence for each layer that has a table of descriptions for this hex's kind.
pub fn describe(rules: &Ruleset, seed: &Seed, tile: &Tile) -> String {
    let kinds = tile.kinds();
    let at_sea = rules.water()[tile.water].role == WaterRole::Sea;
    let mut dice = KeyedDice::new(&[seed.value(), hex_key(tile.hex)]);
    let sentences: Vec<&str> = rules
        .layers
        .iter()
        .filter(|layer| !layer.hidden && (!at_sea || layer.slot == rules.water().slot))
        .filter_map(|layer| {
            let table = rules.words(&format!("descriptions/{}", layer.id))?;
            let column = table.column(&layer[kinds[layer.slot]].id)?;
            Some(table.results()[table.roll(column, &mut dice)].as_str())
        })
        .collect();
    sentences.join(" ")
}
