//! The seed hex, the source hex, and the dice that make a hex.

use bevy::ecs::world::World;
use headwaters::rules::{Rules, WaterRole};
use headwaters::terrain::*;
use hexx::Hex;

use super::scene::{ORDERS, begun, endless, extend, look, modded, role, tiles};

/// Clockwise from north, as the map format states them.
const COMPASS: [[i32; 2]; 6] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];

#[test]
fn every_filled_neighbour_is_the_source_equally_often_clockwise_from_north() {
    for bits in 1..64_u8 {
        let numbered: Vec<_> = (0..6).filter(|i| bits >> i & 1 == 1).map(|i| COMPASS[i]).collect();
        let mut chosen = vec![0; numbered.len()];
        for (d12, d10) in (1..=12).flat_map(|d12| (1..=10).map(move |d10| (d12, d10))) {
            let throw = |die| if die == SourceDie::D12 { d12 } else { d10 };
            let side = Sides::from_bits(bits).source(throw).unwrap();
            let count = numbered.len() as u32;
            let number = if count == 5 { (d10 - 1) / 2 } else { (d12 - 1) / (12 / count) };
            assert_eq!(side.offset().to_array(), numbered[number as usize], "{bits:06b}");
            chosen[number as usize] += 1;
        }
        assert_eq!(chosen, vec![120 / numbered.len(); numbered.len()]);
    }
}

#[test]
fn the_seed_hex_is_an_entity_with_the_chosen_kinds() {
    let (rules, mut world) = (Rules::base(), World::new());
    for water in ["dry", "spring", "marsh", "lake", "river"] {
        let start = Some(format!("Mountains, barren,{water}").parse().unwrap());
        begin(&mut world, &rules, 1.into(), MapPlan { start, ..MapPlan::default() }).unwrap();
        let mut hexes = world.query::<(&Position, &Elevation, &Vegetation, &Water)>();
        let (position, elevation, vegetation, kind) = hexes.single(&world).unwrap();
        assert_eq!(position.0, Hex::ZERO);
        assert_eq!(rules.elevation()[elevation.0].id, "mountains");
        assert_eq!(rules.vegetation()[vegetation.0].id, "barren");
        assert_eq!(rules.water()[kind.0].id, water);
    }
}

#[test]
fn the_dice_shown_are_those_that_made_the_hex() {
    // The article's table: for each source from valleys up, the faces that go up and go down.
    let steps =
        [(1..=6, 0..=0), (1..=4, 9..=12), (1..=3, 10..=12), (1..=4, 9..=12), (0..=0, 7..=12)];
    let rules = Rules::base();
    let world = endless(&rules, 5, 20, FillOrder::Random);
    let height = |hex| rules.elevation()[tile(&world, hex).unwrap().elevation].height;
    let mut checked = 0;
    for &hex in &Map::of(&world).filled()[1..] {
        let story = explain(&world, hex).unwrap();
        let source = story.source.unwrap();
        let chooser = story.dice[..2].iter().find(|die| die.used).map_or(1, |die| die.face as u32);
        let is_hit = |it: &&Neighbour| (it.faces.0..=it.faces.1).contains(&chooser);
        assert_eq!(story.neighbours.iter().find(is_hit).unwrap().side.of(hex), source);
        assert_eq!(story.dice.len(), 7);
        if let Some(die) = story.die(Purpose::Elevation).filter(|die| die.used) {
            let (up, down) = &steps[height(source) as usize];
            let step = i16::from(up.contains(&die.face)) - i16::from(down.contains(&die.face));
            assert_eq!(height(hex), height(source) + step);
            checked += 1;
        }
    }
    assert!(checked > 900);
}

#[test]
fn the_frontier_follows_a_party_without_end_in_every_direction() {
    let mut world = begun(&Rules::base(), "endless", 2, 1);
    for step in 0..300 {
        look(&mut world, &Direction::ALL.map(|side| side.offset() * step), 1);
    }
    let map = Map::of(&world);
    assert!(Direction::ALL.iter().all(|side| map.entity(side.offset() * 300).is_some()));
    assert!(map.filled()[1..].iter().all(|&hex| source(&world, hex).is_some()));
    assert_eq!(world.query::<&Elevation>().iter(&world).count(), Map::of(&world).filled().len());
}

#[test]
fn a_fill_is_the_same_however_it_is_split() {
    for order in ORDERS {
        let mut world = begun(&Rules::base(), "endless", 3, 1);
        let mut filler = Filler::within(Region::Radius(15), order);
        while filler.fill(&mut world, 7) > 0 {}
        assert_eq!(tiles(&world), tiles(&endless(&Rules::base(), 3, 15, order)));
    }
}

#[test]
fn adding_a_layer_changes_no_other_roll() {
    let climate = modded(&[("tables/climate.csv", "d6,Hot,Cold\nHot,1-4,5-6\nCold,1-2,3-6")]);
    let standard = |rules| {
        let tiles = tiles(&endless(rules, 4, 15, FillOrder::Random)).into_iter();
        tiles.map(|tile| Tile { extras: Default::default(), ..tile }).collect::<Vec<_>>()
    };
    assert_eq!(standard(&climate), standard(&Rules::base()));
}

#[test]
fn an_erased_hex_is_rolled_anew_and_keeps_only_its_water() {
    let mut world = endless(&Rules::base(), 6, 20, FillOrder::Rings);
    let before = tiles(&world);
    let lost: Vec<Hex> = Hex::ZERO.range(12).collect();
    erase(&mut world, &lost);
    assert!(lost.iter().all(|&hex| tile(&world, hex).is_none()));
    assert!(Hex::ZERO.ring(13).all(|hex| source(&world, hex).is_none_or(|it| it.length() > 12)));
    Filler::within(Region::Radius(20), FillOrder::Random).finish(&mut world);

    let (wet, dry): (Vec<Tile>, Vec<Tile>) = (before.into_iter())
        .filter(|old| old.hex.length() <= 12)
        .partition(|old| role(&world, old) != WaterRole::Dry);
    let now = |old: &Tile| tile(&world, old.hex).unwrap();
    assert!(wet.iter().any(|old| old.reach.is_some()));
    for old in wet {
        let new = now(&old);
        assert_eq!((new.water, new.elevation), (old.water, old.elevation));
        assert_eq!(new.reach.and_then(|it| it.flows_to), old.reach.and_then(|it| it.flows_to));
    }
    assert!(dry.iter().filter(|old| now(old).elevation != old.elevation).count() > dry.len() / 2);
}

#[test]
fn every_hex_has_a_description_and_landmarks_have_names() {
    let world = endless(&Rules::base(), 7, 40, FillOrder::Random);
    for tile in tiles(&world) {
        assert!(describe(world.resource::<Rules>(), world.resource(), &tile).ends_with('.'));
    }
    let labels = WorldChart::of(&world).labels();
    for kind in [LabelKind::River, LabelKind::Lake, LabelKind::Range, LabelKind::Peak] {
        assert!(labels.iter().any(|it| it.kind == kind && !it.text.is_empty()), "{kind:?}");
    }
}

#[test]
fn a_map_keeps_its_names_as_it_grows() {
    let names = |world: &World| -> Vec<String> {
        WorldChart::of(world).labels().into_iter().map(|label| label.text).collect()
    };
    for seed in 0..24 {
        let mut world = endless(&Rules::base(), seed, 10, FillOrder::Random);
        let mut lost = names(&world);
        extend(&mut world, 16, FillOrder::Random);
        let kept = names(&world);
        lost.retain(|name| !kept.contains(name));
        assert_eq!(lost, [""; 0], "seed {seed}");
    }
}
