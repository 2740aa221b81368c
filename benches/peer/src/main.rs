//! Prints the nanoseconds a hex that civ_map_generator's terrain stages take on its default map.

#[path = "../../terrain/clock.rs"]
mod clock;

use civ_map_generator::map_generator::Generator;
use civ_map_generator::map_generator::fractal::Fractal;
use civ_map_generator::map_parameters::{MapParametersBuilder, WorldGrid};

const MAPS: u64 = 10;
const HEXES: usize = 4160;

fn main() {
    let seconds: f64 = (0..MAPS).map(terrain_stages).sum();
    println!("{}", seconds * 1e9 / MAPS as f64 / HEXES as f64);
}

/// The stages of `Generator::generate`, as far as `add_features`. Loading its rules is not timed.
fn terrain_stages(seed: u64) -> f64 {
    let parameters = MapParametersBuilder::new(WorldGrid::default()).seed(seed).build();
    let mut map = Fractal::new(&parameters);
    let seconds = clock::seconds(|| {
        map.generate_terrain_types(&parameters);
        map.shift_terrain_types();
        map.recalculate_areas(&parameters);
        map.generate_lakes(&parameters);
        map.generate_base_terrains(&parameters);
        map.expand_coasts(&parameters);
        map.add_rivers();
        map.add_lakes(&parameters);
        map.recalculate_areas(&parameters);
        map.add_features(&parameters);
    });
    assert_eq!(map.into_inner().terrain_type_list.len(), HEXES);
    seconds
}
