//! Maps to test on.

use bevy::ecs::world::World;
use headwaters::export::json::{self, MapError, MapFile, Rolls};
use headwaters::rules::{Package, RuleFiles, Rules, WaterRole};
use headwaters::terrain::{self, FillOrder, Filler, Map, MapPlan, Region, Scout, Tile};
use hexx::Hex;

pub const ORDERS: [FillOrder; 3] = [FillOrder::Random, FillOrder::Rings, FillOrder::Walk];

pub fn package(files: &[(&str, &str)]) -> Package {
    let mut package = Package::named("test");
    files.iter().for_each(|(path, text)| package.insert(path, text.as_bytes()));
    package
}

pub fn modded(files: &[(&str, &str)]) -> Rules {
    Rules::from_files(RuleFiles::base().with(package(files))).unwrap_or_else(|it| panic!("{it}"))
}

pub fn begun(rules: &Rules, scenario: &str, seed: u64, explorers: u8) -> World {
    let mut world = World::new();
    let plan = MapPlan { scenario: Some(scenario.to_owned()), explorers, start: None };
    terrain::begin(&mut world, rules, seed.into(), plan)
        .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    world
}

pub fn endless(rules: &Rules, seed: u64, radius: u32, order: FillOrder) -> World {
    let mut world = begun(rules, "endless", seed, 1);
    extend(&mut world, radius, order);
    world
}

pub fn extend(world: &mut World, radius: u32, order: FillOrder) {
    Filler::within(Region::Radius(radius), order).finish(world);
}

/// Runs the frontier system for parties at these hexes.
pub fn look(world: &mut World, parties: &[Hex], sight: u8) {
    let scouts: Vec<_> =
        world.spawn_batch(parties.iter().map(|&hex| Scout { hex, sight })).collect();
    terrain::frontier(world);
    for scout in scouts {
        world.despawn(scout);
    }
}

/// Oldest first.
pub fn tiles(world: &World) -> Vec<Tile> {
    Map::of(world).filled().iter().map(|&hex| terrain::tile(world, hex).unwrap()).collect()
}

pub fn role(world: &World, tile: &Tile) -> WaterRole {
    world.resource::<Rules>().water()[tile.water].role
}

pub fn saved(world: &World, rolls: Rolls) -> String {
    let mut bytes = Vec::new();
    json::write(world, rolls, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn opened(file: impl AsRef<[u8]>) -> Result<World, MapError> {
    let mut world = World::new();
    MapFile::parse(file.as_ref())?.open(&mut world, &[])?;
    Ok(world)
}
