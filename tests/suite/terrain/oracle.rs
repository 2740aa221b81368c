//! The six laws, stated afresh from what anyone can see of a map.

use bevy::ecs::world::World;
use headwaters::rules::{Rules, WaterRole};
use headwaters::terrain::{self, ChunkMap, Direction, Map, Tile, flood};
use hexx::Hex;

use super::scene::{role, tiles};

/// Laws 1 to 5, and the game's own check of the water that is still hidden.
pub fn assert_lawful(world: &World, case: &str) {
    let rules = world.resource::<Rules>();
    let tiles: ChunkMap<Tile> = tiles(world).into_iter().map(|tile| (tile.hex, tile)).collect();
    let is_lake = |hex| tiles.get(hex).is_some_and(|it| role(world, it) == WaterRole::Lake);
    let below = |hex| Some(tiles.get(hex)?.reach?.flows_to?.of(hex));
    let height = |tile: &Tile| rules.elevation()[tile.elevation].height;

    // For each lake hex, where its lake's water goes.
    let (mut seen, mut outlets) = (ChunkMap::default(), ChunkMap::default());
    for hex in tiles.hexes() {
        let lake = flood(hex, &mut seen, is_lake);
        let ways: Vec<Hex> = lake.iter().filter_map(|&it| below(it)).collect();
        let ways: Vec<Hex> = ways.into_iter().filter(|&it| !is_lake(it)).collect();
        assert!(ways.len() <= 1, "{case}: the lake at {hex:?} has outlets {ways:?}");
        for part in lake {
            let level = |hex| tiles.get(hex).unwrap().elevation;
            assert_eq!(level(part), level(hex), "{case}: the lake at {hex:?} slopes");
            outlets.insert(part, ways.first().copied());
        }
    }

    for (hex, tile) in tiles.iter() {
        if let Some(source) = terrain::source(world, hex) {
            assert_eq!(source.distance_to(hex), 1, "{case}: the source of {hex:?}");
            let source =
                tiles.get(source).unwrap_or_else(|| panic!("{case}: {hex:?} has no source"));
            assert_ne!(role(world, source), WaterRole::Sea, "{case}: {hex:?} is rolled from sea");
        }
        let flows = below(hex).is_some();
        assert!(flows || role(world, tile) != WaterRole::River, "{case}: {hex:?} stands still");
        let Some(next) = below(hex).and_then(|next| tiles.get(next)) else { continue };
        assert!(height(next) <= height(tile), "{case}: {hex:?} flows uphill");
        let is_dry = matches!(role(world, next), WaterRole::Dry | WaterRole::Spring);
        assert!(!is_dry, "{case}: {hex:?} flows onto dry land");
        let side = Direction::between(next.hex, hex).unwrap();
        assert!(next.reach.unwrap().inflows[side as usize].is_some(), "{case}: {hex:?} vanishes");
        let onward = |&hex: &Hex| outlets.get(hex).copied().unwrap_or_else(|| below(hex));
        let mut way = std::iter::successors(Some(hex), onward);
        assert_eq!(way.nth(tiles.len() + 1), None, "{case}: {hex:?} flows in a loop");
    }
    assert_eq!(Map::of(world).check_laws(rules), Ok(()), "{case}");
}

/// Law 6, and the part of law 1 that is about time.
#[derive(Default)]
pub struct Witness(ChunkMap<Tile>);

impl Witness {
    /// Notes the hexes that are new since it last looked.
    pub fn note(&mut self, world: &World, case: &str) {
        for &hex in &Map::of(world).filled()[self.0.len()..] {
            let source = terrain::source(world, hex);
            assert!(source.is_none_or(|it| self.0.contains(it)), "{case}: {hex:?} came too soon");
            self.0.insert(hex, terrain::tile(world, hex).unwrap());
        }
    }

    pub fn forget(&mut self, hexes: &[Hex]) {
        for &hex in hexes {
            self.0.remove(hex);
        }
    }

    pub fn assert_unchanged(&self, world: &World, case: &str) {
        for (hex, &tile) in self.0.iter() {
            assert_eq!(terrain::tile(world, hex), Some(tile), "{case}: a filled hex changed");
        }
    }
}
