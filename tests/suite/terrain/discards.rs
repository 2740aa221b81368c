//! A large map that is replaced in a world with frames.

use bevy::ecs::prelude::*;
use headwaters::rules::Rules;
use headwaters::terrain::{self, Discards, FillOrder, Filler, MapPlan, Position, Record};

fn grow(world: &mut World, rules: &Rules, seed: u64, hexes: usize) -> Vec<Record> {
    terrain::begin(world, rules, seed.into(), MapPlan::default()).unwrap();
    Filler::new(FillOrder::Rings).fill(world, hexes - 1);
    terrain::records(world).collect()
}

fn hex_entities(world: &mut World) -> usize {
    world.query::<&Position>().iter(world).count()
}

#[test]
fn a_new_map_takes_over_the_old_ones_entities_and_the_rest_are_swept_away() {
    let (base, layered) = (Rules::base(), Rules::load(&["hexcrawl".into()]).unwrap());
    assert!(layered.extra_layers().len() > 0);
    for (old, new, left) in
        [(&base, &base, 40_000), (&layered, &base, 45_000), (&base, &layered, 45_000)]
    {
        let mut world = World::new();
        world.init_resource::<Discards>();
        grow(&mut world, old, 1, 40_000);
        assert!(grow(&mut world, new, 2, 5_000) == grow(&mut World::new(), new, 2, 5_000));
        assert_eq!(hex_entities(&mut world), left);
        (0..3).for_each(|_| Discards::sweep(&mut world));
        assert_eq!(hex_entities(&mut world), 5_000);
    }
}
