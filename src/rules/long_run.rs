//! The exact share of each kind on a large map, worked out from the tables alone.
//!
//! Each hex is rolled from one source, so the line of its sources back to the seed is a Markov chain.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::{HexKinds, KindId, Layer, Ruleset, Slot, WaterRole};
use crate::tables::settled_shares;

const MAX_STATES: usize = 255;
const MAX_COMBINATIONS: usize = 70_000;

/// The share of each kind in play. None where no solution applies: the layer follows rivers, its
/// shares depend on early luck, or it is keyed on too many combinations of kinds.
pub fn long_run(rules: &Ruleset, layer: &Layer) -> Option<Vec<(KindId, BigRational)>> {
    let layers = with_its_keys(rules, layer);
    if layers.iter().any(|layer| layer.slot == Slot::WATER && layer.produces(WaterRole::River)) {
        return None;
    }
    // A state is the part of a hex that the next hex's rolls can depend on.
    let remembered: Vec<_> = layers.iter().filter(|layer| layer.reads_source()).collect();
    let state_of = |kind_in: &dyn Fn(&Layer) -> KindId| {
        let mut state = HexKinds::default();
        remembered.iter().for_each(|layer| state[layer.slot] = kind_in(layer));
        state
    };
    let mut states = IndexSet::from([state_of(&|layer| layer.start)]);
    let (mut chain, mut results) = (Vec::new(), Vec::new());
    let mut allowance = MAX_COMBINATIONS;
    while let Some(&source) = states.get_index(chain.len()) {
        let (mut next_states, mut next_kinds) = (BTreeMap::new(), BTreeMap::new());
        for (hex, chance) in hexes_from(&source, &layers, &mut allowance)? {
            let state = states.insert_full(state_of(&|layer| hex[layer.slot])).0;
            *next_states.entry(state).or_insert_with(BigRational::zero) += &chance;
            *next_kinds.entry(hex[layer.slot]).or_insert_with(BigRational::zero) += chance;
        }
        if states.len() > MAX_STATES {
            return None;
        }
        chain.push(next_states.into_iter().collect());
        results.push(next_kinds);
    }
    let settled = settled_shares(&chain)?;
    let share = |kind: KindId| {
        let from_each = settled.iter().zip(&results);
        from_each.filter_map(|(state, kinds)| Some(state * kinds.get(&kind)?)).sum()
    };
    Some(layer.in_play().iter().map(|&kind| (kind, share(kind))).collect())
}

/// As [`long_run`], rounded.
pub fn long_run_f64(rules: &Ruleset, layer: &Layer) -> Option<Vec<(KindId, f64)>> {
    long_run(rules, layer)?.into_iter().map(|(kind, share)| Some((kind, share.to_f64()?))).collect()
}

/// In rolling order.
fn with_its_keys<'a>(rules: &'a Ruleset, layer: &Layer) -> Vec<&'a Layer> {
    let mut needed = BTreeSet::from([layer.slot]);
    for layer in rules.layers.iter().rev() {
        if needed.contains(&layer.slot) {
            needed.extend(layer.keys());
        }
    }
    rules.layers.iter().filter(|layer| needed.contains(&layer.slot)).collect()
}

/// Every hex that `layers` can roll from `source`, with its chance.
fn hexes_from(
    source: &HexKinds,
    layers: &[&Layer],
    allowance: &mut usize,
) -> Option<Vec<(HexKinds, BigRational)>> {
    let fraction = |ways: u64, all: u64| BigRational::new(ways.into(), all.into());
    let mut hexes = vec![(HexKinds::default(), BigRational::one())];
    for layer in layers {
        for (mut hex, so_far) in std::mem::take(&mut hexes) {
            for (kind, chance) in layer.chances(source, &hex, fraction) {
                *allowance = allowance.checked_sub(1)?;
                hex[layer.slot] = kind;
                hexes.push((hex, chance * &so_far));
            }
        }
    }
    Some(hexes)
}
