//! `headwaters generate`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::program::{folder_of, headwaters, refuses, succeeds};

pub fn generate(folder: &Path, args: &str) -> Command {
    let mut command = headwaters();
    command.current_dir(folder).arg("generate").args(args.split(' '));
    command
}

fn hexes(path: &Path) -> Vec<Value> {
    let map: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!((&map["format"], &map["version"]), (&json!("headwaters-map"), &json!(1)));
    map["hexes"].as_array().unwrap().clone()
}

#[test]
fn each_extent_fills_its_hexes() {
    let folder = folder_of(&[]);
    let extents = [
        ("--radius 0", 1),
        ("--radius 5", 91),
        ("--size 7x4", 28),
        ("--size 1x9", 9),
        ("--size 9x1", 9),
    ];
    for (extent, count) in extents {
        for order in ["random", "rings", "walk"] {
            let args = format!("--seed 1 {extent} --order {order} -o m.json");
            assert_eq!(succeeds(&mut generate(folder.path(), &args)), "");
            assert_eq!(hexes(&folder.path().join("m.json")).len(), count, "{args}");
        }
    }
}

#[test]
fn start_places_the_seed_hex_and_explain_keeps_the_rolls() {
    let folder = folder_of(&[]);
    let args = "--seed x --radius 12 --start Hills,dense,marsh --explain -o m.json";
    succeeds(&mut generate(folder.path(), args));
    let hexes = hexes(&folder.path().join("m.json"));
    let fields = ["q", "r", "elevation", "vegetation", "water", "source", "rolls"];
    let seed_hex = fields.map(|field| &hexes[0][field]);
    assert_eq!(json!(seed_hex), json!([0, 0, "hills", "dense", "marsh", null, null]));
    for die in ["source_d12", "source_d10", "vegetation"] {
        assert!(hexes[1..].iter().all(|hex| hex["rolls"][die].is_u64()));
    }
    let overridden = |hex: &&Value| hex["rolls"]["elevation"].is_null();
    assert!(hexes[1..].iter().filter(overridden).count() > 0);
    assert!(hexes[1..].iter().filter(overridden).all(|hex| hex["water"] != "dry"));
}

#[test]
fn from_copies_or_extends_a_map_by_its_own_rules() {
    let folder = folder_of(&[("sand/tables/vegetation.csv", "d6,any\n1-6,Barren")]);
    let path = |name| folder.path().join(name);
    succeeds(&mut generate(folder.path(), "--mod sand --seed 1 --radius 6 --explain -o a.json"));
    for copy in ["--from a.json -o b.json", "--from a.json --mod sand -o b.json"] {
        succeeds(&mut generate(folder.path(), copy));
        assert!(fs::read(path("a.json")).unwrap() == fs::read(path("b.json")).unwrap());
    }
    succeeds(&mut generate(folder.path(), "--from b.json --radius 10 -o b.json"));
    let extended = hexes(&path("b.json"));
    assert!(extended.len() == 331 && extended.starts_with(&hexes(&path("a.json"))));
    assert!(extended.iter().all(|hex| hex["vegetation"] == "barren"));
}

#[test]
fn bad_input_is_refused_with_its_cause_and_writes_nothing() {
    let folder = folder_of(&[
        ("gap/tables/elevation.csv", "d6,Hills,Plains\nHills,1-3,4-6\nPlains,1-2,4-6"),
        ("overlap/tables/elevation.csv", "d6,Hills,Plains\nHills,1-3,4-6\nPlains,1-4,4-6"),
        ("unknown/tables/elevation.csv", "d6,any\n1-3,Hills\n4-6,Plians"),
        ("notes.json", "{}"),
        (
            "one.json",
            r#"{"format": "headwaters-map", "version": 1, "hexes": [
                {"q": 0, "r": 0, "elevation": "hills", "vegetation": "forest", "water": "dry"}]}"#,
        ),
    ]);
    let faults = [
        ("--radius 3 --mod gap", "elevation.csv:3"),
        ("--radius 3 --mod overlap", "elevation.csv:3"),
        ("--radius 3 --mod unknown", "elevation.csv:3"),
        ("--radius 3 --start hills,forest", "ELEVATION,VEGETATION,WATER"),
        ("--radius 3 --start hills,jungle,dry", "no vegetation `jungle`"),
        ("--radius 3 --start hills,forest,sea", "cannot be sea"),
        ("--scenario atlantis", "choose one of: continent"),
        ("--radius 4294967295", "20 million"),
        ("--size 4400x4400", "2 GiB"),
        ("--from notes.json", "notes.json: this is not a map"),
        ("--from one.json --scenario atlantis", "no scenario `atlantis`"),
        ("--radius 3 -o m.doc", "m.doc"),
        ("--from missing.json", "missing.json"),
    ];
    for (args, cause) in faults {
        let message = refuses(&mut generate(folder.path(), &format!("--seed 1 {args} -o m.json")));
        assert!(message.contains(cause), "{args}: {message}");
        assert!(!folder.path().join("m.json").exists());
    }
    for usage in
        ["-o m.json", "--radius 3", "--size 0x3 -o m.json", "--radius 1 --size 2x2 -o m.json"]
    {
        assert_eq!(generate(folder.path(), usage).output().unwrap().status.code(), Some(2));
    }
}
