//! Pinned seeds. A change here changes every map and breaks the replay of every saved game.

use std::fs;

use super::generate::generate;
use crate::program::{folder_of, succeeds};

/// The arguments of `generate`, and the CRC-32 of the hexes that it lists.
const CATALOGUE: [(&str, u32); 6] = [
    ("--seed 1 --radius 20", 0x0763_e2bf),
    ("--seed 7 --size 40x30 --order rings --explain", 0x5cb8_d341),
    ("--seed Zambezi --radius 20 --order walk --start mountains,barren,river", 0x61d0_7638),
    ("--seed 1 --scenario continent", 0x0d5d_2875),
    ("--seed 2 --scenario short --order walk", 0x849c_4aca),
    ("--seed 3 --scenario guided", 0x4027_1506),
];

#[test]
fn separate_processes_give_the_pinned_bytes() {
    let folder = folder_of(&[]);
    let run = |args: &str| {
        succeeds(&mut generate(folder.path(), &format!("{args} -o m.json")));
        fs::read_to_string(folder.path().join("m.json")).unwrap()
    };
    let found = CATALOGUE.map(|(args, _)| {
        let file = run(args);
        assert!(run(args) == file, "{args}");
        let (hexes, _) = file.split_once("\"annotations\"").unwrap();
        (args, crc32fast::hash(hexes.as_bytes()))
    });
    assert_eq!(found, CATALOGUE);
}
