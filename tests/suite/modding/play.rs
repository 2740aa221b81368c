//! Mods that reshape the terrain still fill maps and play whole campaigns.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{ELEVATION, VEGETATION};
use crate::program::{folder_of, headwaters, refuses, succeeds};

fn hexes(folder: &Path, extent: [&str; 2]) -> Vec<Value> {
    let out = folder_of(&[]);
    let map = out.path().join("map.json");
    let mut generate = headwaters();
    succeeds(
        generate
            .args(["generate", "--seed", "5", "--mod"])
            .arg(folder)
            .args(extent)
            .arg("-o")
            .arg(&map),
    );
    let mut map: Value = serde_json::from_slice(&fs::read(map).unwrap()).unwrap();
    serde_json::from_value(map["hexes"].take()).unwrap()
}

fn kinds_in(hexes: &[Value], layer: &str) -> BTreeSet<String> {
    let on_land = hexes.iter().filter(|hex| hex["water"] != "sea");
    on_land.map(|hex| hex[layer].as_str().unwrap().to_owned()).collect()
}

fn assert_plays(folder: &Path, scenario: &str, games: u32) {
    let mut simulate = headwaters();
    simulate.args(["simulate", "--json", "--seed", "5", "--explorers", "river,naturalist"]);
    simulate.args(["--scenario", scenario, "--games", &games.to_string(), "--mod"]).arg(folder);
    let report: Value = serde_json::from_str(&succeeds(&mut simulate)).unwrap();
    assert_eq!((&report["games"], &report["unfinished"]), (&games.into(), &0.into()), "{report}");
    for explorer in report["explorers"].as_array().unwrap() {
        assert!(explorer["expeditions"].as_u64().unwrap() >= games.into(), "{report}");
    }
}

fn fitted(kinds: &[&str]) -> String {
    let shares: Vec<_> = kinds.iter().map(|kind| format!("{kind}=1")).collect();
    succeeds(headwaters().args(["fit", "--stay", "0.4", "--shares", &shares.join(",")]))
}

#[test]
fn three_elevations_and_nine_both_generate_and_play() {
    let nine =
        ["summits", "mountains", "crags", "hills", "downs", "plains", "flats", "valleys", "pits"];
    for kinds in [&["high", "middle", "low"][..], &nine] {
        let folder = folder_of(&[(ELEVATION, &fitted(kinds))]);
        let expected: BTreeSet<_> = kinds.iter().map(|&kind| kind.to_owned()).collect();
        assert_eq!(kinds_in(&hexes(folder.path(), ["--radius", "40"]), "elevation"), expected);
        let continent = hexes(folder.path(), ["--scenario", "continent"]);
        assert!(kinds_in(&continent, "elevation").is_subset(&expected));
        assert_plays(folder.path(), "short", 2);
    }
}

#[test]
fn a_table_alone_replaces_every_vegetation_kind_and_plays() {
    let kinds = ["ash", "fungus", "glass"];
    let folder = folder_of(&[(VEGETATION, &fitted(&kinds))]);
    let found = kinds_in(&hexes(folder.path(), ["--scenario", "short"]), "vegetation");
    assert_eq!(found, kinds.map(str::to_owned).into());
    assert_plays(folder.path(), "short", 2);
}

#[test]
fn the_shipped_mods_play() {
    for name in headwaters::rules::shipped_mods() {
        assert_plays(&name, "short", 2);
    }
}

#[test]
#[ignore = "plays 120 whole campaigns"]
fn long_the_shipped_mods_play_the_continent() {
    for name in headwaters::rules::shipped_mods() {
        assert_plays(&name, "continent", 40);
    }
}

#[test]
fn generate_names_the_file_line_and_cause_of_a_broken_table() {
    for (row, cause) in [
        ("Plains,1-5,7-12", "gap: d12 has no result for 6"),
        ("Plains,1-7,7-12", "overlap: `1-7` and `7-12`"),
        ("Plains,1-6,7-12\nPlanes,1-6,7-12", "unknown kind `Planes`"),
    ] {
        let table = format!("d12,Hills,Plains\nHills,1-6,7-12\n{row}");
        let folder = folder_of(&[(ELEVATION, &table)]);
        let mut generate = headwaters();
        generate.current_dir(&folder);
        generate.args(["generate", "--seed", "1", "--radius", "3", "--mod", ".", "-o", "map.json"]);
        let (message, line) = (refuses(&mut generate), table.lines().count());
        assert!(message.contains(&format!("elevation.csv:{line}:")), "{message}");
        assert!(message.contains(cause), "{message}");
        assert!(!folder.path().join("map.json").exists());
    }
}
