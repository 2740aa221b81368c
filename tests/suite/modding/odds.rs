//! `headwaters odds`, and the solver behind it.

use headwaters::rules::{Rules, long_run, long_run_f64};
use serde_json::Value;

use super::{ELEVATION, NO_WATER, VEGETATION, WATER, exact_shares, line_of_hexes, rules_with};
use crate::program::{folder_of, headwaters, succeeds};

#[test]
fn the_base_tables_have_their_stated_shares() {
    let rules = Rules::base();
    let elevation = "valleys 1/7, lowlands 3/14, plains 2/7, hills 3/14, mountains 1/7";
    assert_eq!(exact_shares(&rules, "elevation"), elevation);
    let vegetation = "dense 1/8, forest 1/4, grassland 1/4, scrubland 1/4, barren 1/8";
    assert_eq!(exact_shares(&rules, "vegetation"), vegetation);
}

#[test]
fn json_gives_exact_shares_and_marks_the_sampled() {
    let rivers = folder_of(&[(WATER, "d100,any\n1-99,Dry\n100,River")]);
    let output = succeeds(headwaters().args(["odds", "--json", "--mod"]).arg(rivers.path()));
    let json: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(json["elevation"]["mountains"], 2.0 / 14.0);
    assert_eq!(json["sampled"], serde_json::json!(["water"]));
    let water = json["water"].as_object().unwrap().values().map(|share| share.as_f64().unwrap());
    assert!((water.sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn the_chart_shows_what_a_mod_changes() {
    let table = "d6,Hills,Mesas\nHills,1-4,5-6\nMesas,1,2-6";
    let folder = folder_of(&[(ELEVATION, table), NO_WATER]);
    let chart = succeeds(headwaters().args(["odds", "--mod"]).arg(folder.path()));
    for line in [
        "Hills       33.3%  1/3  was  21.4%  █",
        "Mesas       66.7%  2/3  new",
        "Valleys      gone  was  14.3%",
        "Vegetation (exact, as in the base game)",
    ] {
        assert!(chart.contains(line), "no {line:?} in:\n{chart}");
    }
}

#[test]
fn a_layer_that_reads_both_its_source_and_another_layer_is_solved_jointly() {
    let table = "d6 by elevation,Mountains,Valleys,any\n1-3,same,same,same\n4-6,up,down,same";
    let rules = rules_with(&[NO_WATER, (VEGETATION, table)]);
    let (layer, hexes) = (rules.vegetation(), line_of_hexes(&rules, 200_000));
    for (kind, share) in long_run_f64(&rules, layer).unwrap() {
        let count = hexes.iter().filter(|hex| hex[layer.slot] == kind).count();
        assert!((count as f64 / hexes.len() as f64 - share).abs() < 0.015, "{kind:?}");
    }
}

#[test]
fn shares_that_depend_on_early_luck_have_no_exact_answer() {
    let two_traps = "d6,Hills,Plains,Valleys\nHills,1-6,,\nPlains,1,2-5,6\nValleys,,,1-6";
    let rules = rules_with(&[(ELEVATION, two_traps)]);
    assert_eq!(long_run(&rules, rules.elevation()), None);
    let one_trap = rules_with(&[(ELEVATION, "d6,Hills,Plains\nHills,1-6,\nPlains,1,2-6")]);
    assert_eq!(exact_shares(&one_trap, "elevation"), "plains 0, hills 1");
}
