//! The shapes of published tables, typed in as printed.

use headwaters::rules::{HexKinds, Rules};
use headwaters::tables::{Dice, Roll, Roller, TableName};

use super::{
    ELEVATION, NO_WATER, VEGETATION, exact_shares, layer, line_of_hexes, odds_from, rules_with,
};

const BOOK: &str = "tables/terrain.csv";

fn ids(rules: &Rules, hex: &HexKinds) -> Vec<String> {
    rules.layers_by_slot().map(|layer| layer[hex[layer.slot]].id.clone()).collect()
}

#[test]
fn a_d20_matrix_with_a_source_a_column_and_a_result_that_keeps_the_source() {
    let table = "\
Wilderness terrain,,,,,
d20,Plain,Forest,Hills,Mountains,Marsh
Plain,1-10,1-2,1-3,1,1-4
Forest*,11-13,3-13,4-5,2,5-7
Hills**,14-16,14-16,6-14,3-8,-
Mountains,17,-,15-18,9-19,-
Marsh,18,17-18,-,-,8-17
Same as the last hex,19-20,19-20,19-20,20,18-20
* Often with clearings,,,,,
";
    let rules = rules_with(&[(BOOK, table)]);
    assert_eq!(odds_from(&rules, "terrain", "marsh"), "plains 20, forest 15, marsh 65");
    let mut seen: Vec<_> =
        line_of_hexes(&rules, 2000).iter().map(|h| ids(&rules, h).join(" ")).collect();
    seen.sort();
    seen.dedup();
    let expected = [
        "hills grassland dry hills",
        "lowlands grassland marsh marsh",
        "mountains scrubland dry mountains",
        "plains forest dry forest",
        "plains grassland dry plains",
    ];
    assert_eq!(seen, expected);
}

#[test]
fn same_as_the_last_hex() {
    let table = "d10,Terrain\n1-5,Same as the last hex\n6-7,Woods\n8,Swamp\n9-0,Desert or Hills";
    let rules = rules_with(&[(BOOK, table)]);
    assert_eq!(exact_shares(&rules, "terrain"), "woods 2/5, desert 1/5, hills 1/5, swamp 1/5");
    assert_eq!(exact_shares(&rules, "water"), "dry 4/5, marsh 1/5");
}

#[test]
fn a_cell_merged_across_every_source() {
    let table = "d10,Hills,Plains\n1-5,same as the last hex,\n6-10,Plains,Hills";
    let rules = rules_with(&[(ELEVATION, table)]);
    assert_eq!(odds_from(&rules, "elevation", "plains"), "hills 50, plains 50");
}

#[test]
fn a_2d6_shift_of_height_with_open_ends() {
    let table = "2d6,Change\n2 or less,down 2\n3-5,-1\n6-8,no change\n9-11,1\n12+,up 2";
    let rules = rules_with(&[(ELEVATION, table)]);
    let from_plains = "mountains 3, hills 25, plains 44, lowlands 25, valleys 3";
    assert_eq!(odds_from(&rules, "elevation", "plains"), from_plains);
    assert_eq!(odds_from(&rules, "elevation", "mountains"), "mountains 72, hills 25, plains 3");
}

#[test]
fn a_hex_flower_on_a_hidden_layer() {
    // Cell 1 is the centre and 2 to 7 ring it. A move off the edge stays put.
    let flower = "\
2d6,1,2,3,4,5,6,7
12,2,2,3,3,1,7,7
2-3,3,2,3,4,4,1,2
4-5,4,3,3,4,5,5,1
6-7,5,1,4,4,5,6,6
8-9,6,7,1,5,5,6,7
10-11,7,2,2,1,6,6,7
";
    let terrain =
        "flower,terrain\n1,Hills\n2,Mountains\n3,Forest\n4,Forest\n5,Plains\n6,Plains\n7,Desert";
    let hidden = "[layer.flower]\nhidden = true";
    let rules = rules_with(&[("tables/flower.csv", flower), (BOOK, terrain), ("a.toml", hidden)]);
    let order: Vec<_> = rules.layers.iter().map(|layer| (&*layer.id, layer.hidden)).collect();
    assert_eq!(order[..3], [("flower", true), ("terrain", true), ("elevation", false)]);
    assert_eq!(odds_from(&rules, "flower", "1"), "2 3, 3 8, 4 19, 5 31, 6 25, 7 14");
    for hex in line_of_hexes(&rules, 300) {
        let ids = ids(&rules, &hex);
        assert_eq!(ids[0] == "mountains", ids[3..].contains(&"2".to_owned()), "{ids:?}");
    }
}

#[test]
fn the_seed_hex_picks_the_book_kind_that_fits_it() {
    let rules = rules_with(&[(BOOK, "d6,any\n1-2,Plains\n3-4,Forest\n5-6,Mountains")]);
    let [plains, forest] = [rules.elevation().find("plains"), rules.vegetation().find("forest")];
    let seed = rules.seed_kinds(plains.unwrap(), forest.unwrap(), rules.water().start);
    assert_eq!(ids(&rules, &seed), ["plains", "forest", "dry", "forest"]);
}

#[test]
fn a_table_beside_the_book_table_still_rolls_its_layer() {
    let water = ("tables/water.csv", "d4,any\n1-3,Dry\n4,Spring");
    let rules = rules_with(&[(BOOK, "d6,any\n1-3,Plains\n4-6,Marsh"), water]);
    assert_eq!(exact_shares(&rules, "water"), "dry 3/4, spring 1/4");
}

#[test]
fn a_table_keyed_on_another_layer_of_the_same_hex() {
    let table = "d4,Mountains,Valleys,any\n1,Barren,Dense,Forest\n2-4,Barren,Forest,Grassland";
    let expected = "dense 1/28, forest 2/7, grassland 15/28, barren 1/7";
    for table in [table.to_owned(), table.replace("d4", "d4 by elevation")] {
        let rules = rules_with(&[NO_WATER, (VEGETATION, &table)]);
        assert_eq!(exact_shares(&rules, "vegetation"), expected);
    }
}

#[test]
fn a_look_up_with_no_dice_either_way_round() {
    let tall = "Elevation,Vegetation\nMountains,Barren\nany,Forest";
    for table in [tall, "Elevation,Mountains,any\nVegetation,Barren,Forest"] {
        let rules = rules_with(&[(VEGETATION, table)]);
        assert_eq!(exact_shares(&rules, "vegetation"), "forest 6/7, barren 1/7");
    }
}

#[test]
fn new_heights_fall_between_their_neighbours_in_the_table() {
    let names =
        ["Summits", "Mountains", "Crags", "Hills", "Downs", "Plains", "Flats", "Valleys", "Pits"];
    let row = |name: &str| format!("{name},1,2,3,4,5,6,7,8,9\n");
    let table = format!("d9,{}\n{}", names.join(","), names.map(row).concat());
    let rules = rules_with(&[(ELEVATION, &table)]);
    let elevation = rules.elevation();
    let heights = names.map(|name| elevation[elevation.find(name).unwrap()].height);
    assert_eq!(heights, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

/// Dice that a game master types in, with a record of the cells that they hit.
struct Typed(Vec<i32>, Vec<Roll>);

impl Roller for Typed {
    fn throw(&mut self, _: &TableName, _: u32, _: &Dice) -> i32 {
        self.0.remove(0)
    }

    fn record(&mut self, roll: impl FnOnce() -> Roll) {
        self.1.push(roll());
    }
}

#[test]
fn a_result_may_be_another_table_and_every_cell_hit_is_recorded() {
    for reference in ["wilds", "Roll on the Wilds table", "tables/wilds.csv"] {
        let table = format!("d6,any\n1-3,Grassland\n4-6,{reference}");
        let wilds = ("tables/wilds.csv", "d4,Result\n1-2,Dense or Forest\n3-4,Barren");
        let rules = rules_with(&[(VEGETATION, &table), wilds]);
        assert_eq!(rules.layers.len(), 3);
        let shares = "dense 1/8, forest 1/8, grassland 1/2, barren 1/4";
        assert_eq!(exact_shares(&rules, "vegetation"), shares);

        let (layer, hex) = (layer(&rules, "vegetation"), HexKinds::default());
        let mut dice = Typed(vec![5, 1, 2], Vec::new());
        assert_eq!(layer[layer.roll(&hex, &hex, &mut dice)].id, "forest");
        let hits: Vec<_> =
            dice.1.iter().map(|roll| (&*roll.table, &*roll.faces, &*roll.result)).collect();
        let wilds = [("wilds", "1 to 2", "Dense or Forest"), ("wilds", "2", "Forest")];
        assert_eq!(hits, [[("vegetation", "4 to 6", reference)].as_slice(), &wilds].concat());
    }
}
