//! The six laws, over seeds, fill orders, parties, erasure and odd mods.

use bevy::ecs::world::World;
use headwaters::rules::Rules;
use headwaters::tables::keyed_rng;
use headwaters::terrain::{Direction, Filler, Map, MapPlan, Region, begin, erase, source};
use hexx::Hex;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::mods::ODD;
use super::oracle::{Witness, assert_lawful};
use super::scene::{ORDERS, begun, look, modded};

/// Parties wander out from the ports and then close on one another, losing maps as they go. Then
/// the rest is filled, in an order that the seed picks.
pub fn explore(world: &mut World, seed: u64, case: &str) {
    let mut rng = keyed_rng(&[seed]);
    let map = Map::of(world);
    let region = if map.is_bounded() { Region::Everywhere } else { Region::Radius(22) };
    let mut parties: Vec<Hex> = map.ports().iter().cycle().take(4).map(|port| port.hex).collect();
    let coast = map.filled().len();
    let mut witness = Witness::default();
    witness.note(world, case);
    for week in 0..60 {
        for i in 0..parties.len() {
            let (party, other) = (parties[i], parties[(i + 1) % parties.len()]);
            let aim = if week < 25 { Direction::ALL[i + i / 2].offset() * 30 } else { other };
            let steps = Direction::ALL.map(|side| side.of(party));
            let steps = steps.into_iter().filter(|&step| Map::of(world).is_land(step));
            parties[i] =
                steps.min_by_key(|it| it.distance_to(aim) + rng.random_range(0..3)).unwrap();
        }
        look(world, &parties, rng.random_range(1..=3));
        witness.note(world, case);
        if week % 15 == 14 {
            witness.assert_unchanged(world, case);
            let explored = &Map::of(world).filled()[coast..];
            let centre = *explored.choose(&mut rng).unwrap_or(&Hex::ZERO);
            let is_lost = |hex: &Hex| hex.distance_to(centre) < 6 && !parties.contains(hex);
            let lost: Vec<Hex> = explored.iter().copied().filter(is_lost).collect();
            erase(world, &lost);
            witness.forget(&lost);
            assert_lawful(world, case);
        }
    }
    let (before, mut filler) =
        (Map::of(world).filled().len(), Filler::within(region, ORDERS[seed as usize % 3]));
    while filler.fill(world, 50) > 0 {
        witness.note(world, case);
    }
    assert!(Map::of(world).filled()[before..].iter().all(|&hex| source(world, hex).is_some()));
    witness.assert_unchanged(world, case);
    assert_lawful(world, case);
    assert!(Map::of(world).land().all(|hex| Map::of(world).entity(hex).is_some()), "{case}");
}

#[test]
fn the_laws_hold_in_every_scenario() {
    let rules = Rules::base();
    for scenario in rules.scenarios.keys() {
        for seed in 0..24 {
            let mut world = begun(&rules, scenario, seed, 1 + seed as u8 % 6);
            explore(&mut world, seed, &format!("{scenario}, seed {seed}"));
        }
    }
}

#[test]
fn rivers_that_only_turn_left_are_lawful_but_too_short_for_a_continent() {
    let rules = modded(&[("tables/rivers/course.csv", "d20,Course\n1-20,Left")]);
    explore(&mut begun(&rules, "endless", 1, 1), 1, "always left");
    let plan = MapPlan { scenario: Some("continent".to_owned()), ..MapPlan::default() };
    let refusal = begin(&mut World::new(), &rules, 1.into(), plan).unwrap_err();
    assert!(refusal.to_string().contains("course table"));
}

#[test]
fn the_laws_hold_under_odd_mods() {
    for files in ODD {
        let rules = modded(files);
        for (seed, scenario) in (0..6).zip(["endless", "continent"].iter().cycle()) {
            let mut world = begun(&rules, scenario, seed, 1);
            explore(&mut world, seed, &format!("{scenario}, seed {seed}, {files:?}"));
        }
    }
}
