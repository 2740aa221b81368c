//! What every continent promises, read from the map as it stands once it is explored.

use bevy::ecs::world::World;
use headwaters::rules::{Rules, WaterRole};
use headwaters::terrain::{ChunkMap, Direction, Map, Tile, Width, flood};
use hexx::Hex;

use super::laws::explore;
use super::scene::{begun, role, tiles};

/// The figures of one continent.
struct Survey {
    length: usize,
    from_ports: u32,
    /// Which sixth of the compass holds the source, seen from the middle of the land.
    sector: usize,
    percent_to_sea: usize,
}

fn survey(seed: u64) -> Survey {
    let (case, explorers) = (format!("seed {seed}"), 1 + seed as u8 % 6);
    let mut world = begun(&Rules::base(), "continent", seed, explorers);
    let map = Map::of(&world);
    let blank = map.land().filter(|&hex| map.entity(hex).is_none()).count();
    assert!(blank.abs_diff(1450 + 50 * usize::from(explorers)) < 150, "{case}: {blank} blank");
    assert!(map.filled().iter().all(|&hex| map.inland(hex) == 0), "{case}: the interior is known");
    explore(&mut world, seed, &case);

    let map = Map::of(&world);
    let tiles: ChunkMap<Tile> = tiles(&world).into_iter().map(|tile| (tile.hex, tile)).collect();
    let outfall =
        |tile: &Tile| Some(tile.reach?.flows_to.is_some_and(|to| !map.is_land(to.of(tile.hex))));
    let mouths = tiles.iter().filter(|(_, tile)| outfall(tile) == Some(true));
    let mut stems: Vec<Vec<Tile>> = mouths.map(|(hex, _)| longest_way_up(&tiles, hex)).collect();
    stems.sort_by_key(|stem| std::cmp::Reverse(stem.len()));
    let great = stems.iter().filter(|stem| stem[0].reach.unwrap().width == Width::Great).count();
    assert!(great >= 3 && map.ports().len() >= 5, "{case}");

    let greatest = &stems[0];
    let source = greatest.last().unwrap().hex;
    assert!(greatest.len() > stems[1].len(), "{case}: two rivers are the greatest");
    assert_eq!(map.rivers().iter().find(|it| it.greatest).unwrap().stem.last(), Some(&source));
    let forks = greatest.iter().filter(|tile| is_even_fork(tile)).count();
    assert!(forks >= 2, "{case}: {forks} forks of equal width");

    Survey {
        length: greatest.len(),
        from_ports: map.ports().iter().map(|it| it.hex.unsigned_distance_to(source)).min().unwrap(),
        sector: sector(map, source),
        percent_to_sea: 100 * stems.len() / (stems.len() + inland_ends(&world, &tiles)),
    }
}

fn longest_way_up(tiles: &ChunkMap<Tile>, hex: Hex) -> Vec<Tile> {
    let tile = *tiles.get(hex).unwrap();
    let inflows = Direction::ALL.into_iter().zip(tile.reach.unwrap().inflows);
    let ways =
        inflows.filter(|(_, it)| it.is_some()).map(|(side, _)| longest_way_up(tiles, side.of(hex)));
    [vec![tile], ways.max_by_key(Vec::len).unwrap_or_default()].concat()
}

/// Two streams would be no puzzle: the forks must carry a canoe.
fn is_even_fork(tile: &Tile) -> bool {
    let widths: Vec<Width> = tile.reach.unwrap().inflows.into_iter().flatten().collect();
    widths.len() == 2 && widths[0] == widths[1] && widths[0] > Width::Stream
}

fn inland_ends(world: &World, tiles: &ChunkMap<Tile>) -> usize {
    let ends = tiles.iter().filter(|(_, tile)| tile.reach.is_some_and(|it| it.flows_to.is_none()));
    ends.filter(|(_, tile)| role(world, tile) != WaterRole::Sea).count()
}

fn sector(map: &Map, hex: Hex) -> usize {
    let offset = map.land().map(|land| hex - land).sum::<Hex>();
    let (east, south) =
        (offset.x as f64 * 0.75_f64.sqrt(), offset.y as f64 + offset.x as f64 / 2.0);
    (east.atan2(-south).to_degrees() / 60.0).round().rem_euclid(6.0) as usize
}

fn check_continents(count: u64) {
    let surveys: Vec<Survey> = (0..count).map(survey).collect();
    let shortest = surveys.iter().map(|it| it.length).min().unwrap();
    let nearest = surveys.iter().map(|it| it.from_ports).min().unwrap();
    let to_sea = surveys.iter().map(|it| it.percent_to_sea).min().unwrap();
    let sectors = [0, 1, 2, 3, 4, 5].map(|i| surveys.iter().filter(|it| it.sector == i).count());
    println!(
        "{count} continents: greatest river {shortest} hexes or more, source {nearest} or more \
         from every port, {to_sea}% or more of rivers reach the sea, sources by sector {sectors:?}"
    );
    assert!(shortest >= 30 && nearest >= 14 && to_sea > 50);
    assert!(sectors.iter().all(|&sources| sources as u64 * 3 <= count));
}

#[test]
fn continents_keep_their_promises() {
    check_continents(90);
}

#[test]
#[ignore = "takes minutes"]
fn long_ten_thousand_continents_keep_their_promises() {
    check_continents(10_000);
}

#[test]
fn a_gulf_is_neither_left_blank_nor_filled_with_land() {
    for (seed, explorers) in [(4, 1), (327, 4)] {
        let world = begun(&Rules::base(), "continent", seed, explorers);
        let map = Map::of(&world);
        let is_open_sea =
            |hex: Hex| hex.length() <= 70 && !map.is_land(hex) && map.entity(hex).is_none();
        let ocean = flood(Hex::new(70, 0), &mut ChunkMap::default(), is_open_sea);
        assert_eq!(ocean.len(), Hex::ZERO.range(70).filter(|&hex| is_open_sea(hex)).count());
        assert!(map.land().filter(|&hex| map.inland(hex) > 0).count() < 1750);
    }
}

#[test]
fn the_smaller_scenarios_always_have_room_for_their_river() {
    for (scenario, seed) in ["short", "guided"].iter().flat_map(|it| (0..300).map(move |i| (it, i)))
    {
        let world = begun(&Rules::base(), scenario, seed, 1);
        assert!(Map::of(&world).rivers()[0].greatest);
    }
}
