//! The kind that a mod's own layer starts with, and leaves unmarked.

use headwaters::rules::KindId;

use super::{layer, rules_with};

#[test]
fn it_is_the_kind_that_means_nothing_or_else_the_likeliest() {
    let kinds = "[town.city]\n[town.village]\n[town.nothing]\n[town.farms]";
    for (rows, settings, expected) in [
        ("1,City\n2,Village\n3-6,Nothing", "", "nothing"),
        ("1-4,City\n5,Village\n6,Nothing", "", "nothing"),
        ("1,City\n2,Village\n3-6,Farms", "", "farms"),
        ("1-2,City\n3-6,roll on country", "", "farms"),
        ("1,City\n2,Village\n3-6,Nothing", "[layer.town]\nstart = \"Village\"", "village"),
    ] {
        let rules = rules_with(&[
            ("tables/town.csv", &format!("d6,any\n{rows}")),
            ("tables/sub/country.csv", "d4,any\n1,Village\n2-4,Farms"),
            ("terrain.toml", &format!("{kinds}\n{settings}")),
        ]);
        let town = layer(&rules, "town");
        assert_eq!(town[town.start].id, expected, "{rows}");
        assert_eq!(town.start, KindId(0), "which the hexes of an older map hold");
        assert_eq!(town[town.find("city").unwrap()].name, "City");
    }
}
