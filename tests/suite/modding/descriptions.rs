//! Which column of a table of descriptions a hex is given.

use headwaters::terrain::{Seed, Tile, describe};
use hexx::Hex;

use super::rules_with;

/// Whether each of dense, forest and barren land is said to be "Green."
fn are_green(table: &str) -> [bool; 3] {
    let rules = rules_with(&[
        ("terrain.toml", "[vegetation.forest]\nname = 'Old woods'\naliases = ['Weald']"),
        ("tables/descriptions/vegetation.csv", table),
    ]);
    ["dense", "forest", "barren"].map(|id| {
        let tile = Tile {
            hex: Hex::ZERO,
            elevation: rules.elevation().start,
            vegetation: rules.vegetation().find(id).unwrap(),
            water: rules.water().start,
            extras: Default::default(),
            reach: None,
            peak: None,
        };
        describe(&rules, &Seed::new("7"), &tile).contains("Green.")
    })
}

#[test]
fn any_name_of_a_kind_heads_its_column() {
    for name in ["forest", "Old woods", "Weald"] {
        let table = format!("d2,{name},any\n1 to 2,Green.,Bare.");
        assert_eq!(are_green(&table), [false, true, false], "{name}");
    }
}

#[test]
fn a_lone_column_describes_its_own_kind_or_else_all() {
    assert_eq!(are_green("d2,Forest\n1 to 2,Green."), [false, true, false]);
    assert_eq!(are_green("d2,Description\n1 to 2,Green."), [true; 3]);
}
