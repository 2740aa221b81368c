//! Where the peoples of the land live. All of it follows from the seed, so it outlasts erasure.

use hexx::Hex;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{NationId, Relation, Village};
use crate::rules::Ruleset;
use crate::tables::{keyed_rng, name_hash};
use crate::terrain::{Seed, Terrain};

/// Dice that belong to a place, and fall the same for whoever comes there.
pub fn place_rng(seed: &Seed, purpose: &str, place: Hex) -> Xoshiro256PlusPlus {
    keyed_rng(&[seed.value(), name_hash(purpose), place.x as u64, place.y as u64])
}

/// Each cell of a coarse grid holds one nation's seat, and a hex belongs to the nearest seat.
pub fn nation_at(rules: &Ruleset, seed: &Seed, hex: Hex) -> NationId {
    let width = i32::from(rules.content.peoples.country_width.get());
    let cell = Hex::new(hex.x.div_euclid(width), hex.y.div_euclid(width));
    let distance = |cell: &Hex| {
        let mut rng = place_rng(seed, "nation seat", *cell);
        let offset = Hex::new(rng.random_range(0..width), rng.random_range(0..width));
        hex.distance_to(*cell * width + offset)
    };
    NationId(cell.range(1).min_by_key(distance).unwrap_or(cell))
}

pub fn village_at(rules: &Ruleset, seed: &Seed, terrain: &Terrain, hex: Hex) -> Option<Village> {
    let peoples = &rules.content.peoples;
    let on_river = terrain.hidden_reach(hex).is_some();
    let chance = if on_river { peoples.river_village_chance } else { peoples.village_chance };
    let mut rng = place_rng(seed, "village", hex);
    let settled = rng.random_range(0..100u8) < chance
        && terrain.is_land(hex)
        && terrain.ports().iter().all(|port| port.hex.distance_to(hex) > 1);
    settled.then(|| Village {
        name: rules.names.roll("village", &mut rng),
        nation: nation_at(rules, seed, hex),
    })
}

/// A nation as a stranger first finds it.
pub fn first_relation(rules: &Ruleset, seed: &Seed, nation: NationId, met_at: Hex) -> Relation {
    let mut rng = place_rng(seed, "nation", nation.0);
    let content = &rules.content;
    let custom = content.customs.values().choose(&mut rng);
    Relation {
        nation,
        name: rules.names.roll("nation", &mut rng),
        aim: content.aims.keys().choose(&mut rng).cloned().unwrap_or_default(),
        custom: custom.map(|custom| custom.text.clone()).unwrap_or_default(),
        goodwill: custom.map_or(0, |custom| custom.goodwill.into()),
        met_at,
        visited: false,
    }
}
