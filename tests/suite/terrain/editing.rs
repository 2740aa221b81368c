//! A game master's edits: what the laws allow, and that a refusal changes nothing.

use bevy::ecs::world::World;
use headwaters::export::json::Rolls;
use headwaters::rules::{Rules, Slot, WaterRole};
use headwaters::tables::keyed_rng;
use headwaters::terrain::*;
use hexx::Hex;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::oracle::assert_lawful;
use super::scene::{begun, endless, extend, opened, role, saved, tiles};

fn paint_as(world: &mut World, hex: Hex, slot: Slot, name: &str) -> Result<(), EditRefusal> {
    let kind = world.resource::<Rules>().layer(slot).find(name).unwrap();
    paint(world, hex, slot, kind)
}

fn broken_law(outcome: Result<(), EditRefusal>) -> Law {
    match outcome {
        Err(EditRefusal::Unlawful(violation)) => violation.law,
        other => panic!("{other:?}"),
    }
}

#[test]
fn typed_dice_make_the_hex() {
    let rules = Rules::base();
    let mut world = begun(&rules, "endless", 1, 1);
    let north = Hex::new(0, -1);
    roll_hex(&mut world, north, [None, None, Some(2), Some(12), Some(12), None, None]).unwrap();
    let made = tile(&world, north).unwrap();
    assert_eq!(rules.elevation()[made.elevation].id, "hills");
    assert_eq!(rules.vegetation()[made.vegetation].id, "scrubland");
    assert_eq!(rules.water()[made.water].id, "spring");
    assert!(explain(&world, north).unwrap().die(Purpose::Elevation).unwrap().typed);

    // Clockwise from north, this hex has the seed hex and then the new one.
    let next = Hex::new(1, -1);
    roll_hex(&mut world, next, [Some(6), None, None, None, None, None, None]).unwrap();
    assert_eq!(source(&world, next), Some(Hex::ZERO));
    reroll(&mut world, next, [Some(7), None, None, None, None, None, None]).unwrap();
    assert_eq!(source(&world, next), Some(north));
}

#[test]
fn a_refusal_says_why() {
    let mut world = endless(&Rules::base(), 1, 25, FillOrder::Random);
    let none = TypedDice::default();
    assert_eq!(roll_hex(&mut world, Hex::ZERO, none), Err(EditRefusal::Filled));
    assert_eq!(reroll(&mut world, Hex::new(26, 0), none), Err(EditRefusal::Blank));
    assert_eq!(broken_law(roll_hex(&mut world, Hex::new(40, 0), none)), Law::SourceTouches);
    let thirteen = roll_hex(&mut world, Hex::new(26, 0), [Some(13); 7]).unwrap_err();
    assert_eq!(thirteen.to_string(), "the source roll is d12, which cannot give 13");
    assert_eq!(paint_as(&mut world, Hex::ZERO, Slot::WATER, "sea"), Err(EditRefusal::Coast));

    let valleys = Rules::base().elevation().find("valleys").unwrap();
    let is_lower_river = |it: &Tile| {
        it.elevation == valleys
            && role(&world, it) == WaterRole::River
            && it.reach.unwrap().width > Width::Stream
    };
    let river = tiles(&world).into_iter().find(is_lower_river).unwrap().hex;
    let raised = paint_as(&mut world, river, Slot::ELEVATION, "mountains");
    assert_eq!(broken_law(raised), Law::Downhill);
    assert_eq!(broken_law(paint_as(&mut world, river, Slot::WATER, "dry")), Law::EndsInWater);
    assert_eq!(paint_as(&mut world, river, Slot::VEGETATION, "barren"), Ok(()));
}

fn edit_at_random(world: &mut World, rng: &mut impl Rng) -> (Hex, Result<(), EditRefusal>) {
    let rules = world.resource::<Rules>().clone();
    let hex = Hex::new(rng.random_range(-7..=7), rng.random_range(-7..=7));
    let typed = [(); 7].map(|()| rng.random_bool(0.3).then(|| rng.random_range(1..=12)));
    let layer = *[rules.elevation(), rules.water(), rules.water()].choose(rng).unwrap();
    let outcome = match rng.random_range(0..6) {
        0 => roll_hex(world, hex, typed),
        1 => reroll(world, hex, typed),
        _ => paint(world, hex, layer.slot, *layer.in_play().choose(rng).unwrap()),
    };
    (hex, outcome)
}

#[test]
fn any_run_of_edits_keeps_the_laws_and_can_be_saved() {
    let (mut made, mut refused) = (0, 0);
    for seed in 0..12 {
        let (mut rng, case) = (keyed_rng(&[seed]), format!("seed {seed}"));
        let mut world = begun(&Rules::base(), ["endless", "guided"][seed as usize % 2], seed, 1);
        extend(&mut world, 6, FillOrder::Random);
        for _ in 0..400 {
            let (before, snapshot) = (tiles(&world), Snapshot::of(&world));
            let (hex, outcome) = edit_at_random(&mut world, &mut rng);
            if outcome.is_err() {
                assert!(Snapshot::of(&world) == snapshot, "{case}: {outcome:?} at {hex:?}");
                refused += 1;
                continue;
            }
            made += 1;
            assert_lawful(&world, &case);
            for old in before.into_iter().filter(|old| old.hex != hex) {
                let new = tile(&world, old.hex).unwrap();
                assert_eq!(Tile { reach: old.reach, ..new }, old, "{case}");
            }
        }
        let file = saved(&world, Rolls::Kept);
        let mut reopened = opened(&file).unwrap_or_else(|error| panic!("{case}: {error}"));
        assert!(saved(&reopened, Rolls::Kept) == file, "{case}");
        extend(&mut reopened, 20, FillOrder::Walk);
        assert_lawful(&reopened, &case);
    }
    assert!(made > 1000 && refused > 1000, "{made} made, {refused} refused");
}
