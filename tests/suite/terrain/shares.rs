//! What large maps are made of.

use headwaters::rules::{Rules, WaterRole};
use headwaters::terrain::{Direction, RiverFeature, Tile, Width};

use super::mods::NO_WATER;
use super::scene::{ORDERS, endless, modded, role, tiles};

/// 101,017 hexes.
const RADIUS: u32 = 183;

fn percent<T>(all: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    100.0 * all.iter().filter(|it| counts(it)).count() as f64 / all.len() as f64
}

/// The most points by which an elevation's share differs from 2:3:4:3:2.
fn elevation_error(rules: &Rules, tiles: &[Tile]) -> f64 {
    let shares = rules.elevation().in_play().iter().zip([2.0, 3.0, 4.0, 3.0, 2.0]);
    let error = |(&kind, share)| percent(tiles, |tile| tile.elevation == kind) - share / 0.14_f64;
    shares.map(error).map(f64::abs).fold(0.0, f64::max)
}

#[test]
fn without_water_elevations_keep_the_tables_shares() {
    let rules = modded(NO_WATER);
    for order in ORDERS {
        let world = endless(&rules, 1, RADIUS, order);
        let tiles = tiles(&world);
        assert!(tiles.iter().all(|tile| role(&world, tile) == WaterRole::Dry));
        let error = elevation_error(&rules, &tiles);
        println!("{order:?}: elevations within {error:.2} points");
        assert!(error <= 1.5);
    }
}

#[test]
fn a_default_map_has_all_its_water_and_no_favoured_direction() {
    use WaterRole::*;
    let rules = Rules::base();
    for order in ORDERS {
        let world = endless(&rules, 1, RADIUS, order);
        let tiles = tiles(&world);
        let share = |wanted| percent(&tiles, |tile| role(&world, tile) == wanted);
        let reaches: Vec<_> = tiles.iter().filter_map(|tile| tile.reach).collect();
        let flows: Vec<_> = reaches.iter().filter_map(|reach| reach.flows_to).collect();
        let directions = Direction::ALL.map(|side| percent(&flows, |&to| to == side));
        let error = elevation_error(&rules, &tiles);
        let rivers = share(River);
        println!("{order:?}: rivers {rivers:.1}%, elevations within {error:.2}, {directions:.1?}");
        assert!((6.0..=16.0).contains(&rivers));
        assert!(error <= 3.0);
        assert!(directions.iter().all(|share| (13.0..=20.0).contains(share)));
        assert!([Dry, Spring, Marsh, Lake].into_iter().all(|water| share(water) > 0.0));

        let features: Vec<_> = reaches.iter().filter_map(|reach| reach.feature).collect();
        for feature in [RiverFeature::Cataract, RiverFeature::Gorge, RiverFeature::Ford] {
            assert!(features.contains(&feature));
        }
        assert!(features.iter().any(|it| matches!(it, RiverFeature::Waterfall(_))));
        assert!(reaches.iter().any(|reach| reach.width == Width::Great));
        assert!(reaches.iter().all(|it| it.inflows.iter().flatten().all(|&from| from <= it.width)));
    }
}
