//! Odd mods, and that the game can be played under them.

use headwaters::campaign::submit;
use headwaters::tables::keyed_rng;
use headwaters::terrain::{FillOrder, Map};

use super::scene::{endless, modded, tiles};
use crate::campaign::game::Game;
use crate::campaign::random_play::legal_command;

pub type Files = &'static [(&'static str, &'static str)];

pub const NO_WATER: Files = &[("tables/water.csv", "d12,any\n1-12,Dry")];

pub const THREE_ELEVATIONS: Files = &[(
    "tables/elevation.csv",
    "d6,Mountains,Hills,Plains\nMountains,1-3,4-6,\nHills,1-2,3-4,5-6\nPlains,,1-2,3-6",
)];

pub const NINE_ELEVATIONS: Files = &[
    (
        "tables/elevation.csv",
        "d6,any\n1-2,up\n3-4,same\n5,down\n6,Mountains or Hills or Plains or Lowlands or Valleys \
         or Peaks or Roof or Sinks or Chasms",
    ),
    (
        "terrain.toml",
        "[elevation.peaks]\nheight = 5\n[elevation.roof]\nheight = 6\n\
         [elevation.sinks]\nheight = -1\n[elevation.chasms]\nheight = -2",
    ),
];

pub const MORE_LAYERS: Files = &[
    ("tables/climate.csv", "d6,Hot,Cold\nHot,1-4,5-6\nCold,1-2,3-6"),
    ("tables/ore.csv", "d6,Tin,Gold\nTin,1-5,6\nGold,1-3,4-6"),
    ("terrain.toml", "[layer.ore]\nhidden = true"),
];

pub const ODD: &[Files] = &[
    NO_WATER,
    THREE_ELEVATIONS,
    NINE_ELEVATIONS,
    MORE_LAYERS,
    &[("tables/elevation.csv", "d6,any\n1-6,Plains")],
    &[("tables/elevation.csv", "d6,any\n1-3,Mountains\n4-6,Valleys")],
    &[("tables/water.csv", "d6,any\n1-6,River")],
    &[("tables/water.csv", "d6,any\n1-4,Lake\n5,River\n6,Dry")],
    &[("tables/water.csv", "d6,any\n1-3,up\n4-6,down")],
    &[("tables/rivers/course.csv", "d20,Course\n1-15,Left\n16-20,Right")],
    &[("tables/rivers/course.csv", "d20,Course\n1-20,Straight")],
    &[("tables/rivers/course.csv", "d20,Course\n1-20,Tributary")],
    &[("tables/rivers/feature.csv", "d20,any\n1-20,Lake")],
    &[(
        "tables/terrain.csv",
        "d8,any\n1-2,Forest\n3,Hills\n4,Marsh\n5,Lake\n6,Mountains\n7-8,same",
    )],
    &[(
        "rivers.toml",
        "[landscape]\nupstream_length = 0\ndownstream_length = 60\nshortest_river = 0\n\
         canoe_flow = 0\ngreat_flow = 0\nlake_size = 40",
    )],
];

#[test]
fn three_elevations_and_nine_generate_and_play() {
    for (files, count) in [(THREE_ELEVATIONS, 3), (NINE_ELEVATIONS, 9)] {
        let rules = modded(files);
        let tiles = tiles(&endless(&rules, 1, 20, FillOrder::Random));
        let mut kinds: Vec<_> = tiles.iter().map(|tile| tile.elevation).collect();
        kinds.sort();
        kinds.dedup();
        assert_eq!(kinds.len(), count);

        let mut game = Game::afield(&rules, "continent", 1);
        let coast = Map::of(&game.0).filled().len();
        let (mut rng, mut most) = (keyed_rng(&[]), coast);
        for _ in 0..150 {
            let command = legal_command(&game.outlook(), &mut rng);
            submit(&mut game.0, command).unwrap();
            most = most.max(Map::of(&game.0).filled().len());
        }
        assert!(most > coast);
    }
}
