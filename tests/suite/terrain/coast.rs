//! A coast that a modder has drawn.

use headwaters::rules::{RuleFiles, Rules};
use headwaters::terrain::{Map, MapPlan, TerrainError, Width, begin, tile};
use hexx::Hex;

use super::laws::explore;
use super::scene::{begun, modded, package};

const SCENARIO: &str =
    "[scenario.isle]\ncoast = \"isle.txt\"\ngreat_rivers = 1\ngreatest_length = 7";

const ISLE: &str = "\
....########
..############
.##############
P##############
.##############
.#############M
..############
...##########
.....#####
";

fn land(drawing: &str) -> Vec<Hex> {
    let rules = modded(&[("isle.toml", SCENARIO), ("isle.txt", drawing)]);
    Map::of(&begun(&rules, "isle", 1, 1)).land().collect()
}

fn fault(drawing: &str) -> String {
    let files = RuleFiles::base().with(package(&[("isle.toml", SCENARIO), ("isle.txt", drawing)]));
    Rules::from_files(files).err().unwrap().0[0].summary()
}

#[test]
fn the_land_port_and_mouth_are_where_they_were_drawn() {
    let rules = modded(&[("isle.toml", SCENARIO), ("isle.txt", ISLE)]);
    for seed in 0..6 {
        let mut world = begun(&rules, "isle", seed, 1);
        let map = Map::of(&world);
        assert_eq!(map.land().count(), ISLE.matches(['#', 'P', 'M']).count());
        let (port, mouth) = (map.ports()[0].hex, map.rivers()[0].stem[0]);
        assert_eq!(mouth - port, Hex::new(14, 2 - 7));
        assert_eq!(tile(&world, mouth).unwrap().reach.unwrap().width, Width::Great);
        explore(&mut world, seed, "the isle");
    }
}

#[test]
fn a_drawing_means_the_same_however_it_was_saved() {
    let saved = [
        ISLE.replace('\n', "\r\n"),
        format!("\u{feff}{ISLE}"),
        format!("\n\n{ISLE}\n\n"),
        ISLE.replace('.', " ").replace('\n', " \t\n"),
        ISLE.replace('.', "\u{a0}"),
        ISLE.to_lowercase().replace("...", "…"),
    ];
    for drawing in saved {
        assert_eq!(land(&drawing), land(ISLE), "{drawing:?}");
    }
}

#[test]
fn a_faulty_drawing_is_refused_with_its_line() {
    assert!(fault(&ISLE.replace('M', "x")).contains("isle.txt:6: draw land with `#`"));
    assert!(fault(&ISLE.replace("P####", "####P")).contains("isle.txt:4: a port or"));
    assert!(fault(&format!("{ISLE}\n##")).contains("isle.txt:11: nobody could walk"));
    assert!(fault(&format!("\t{ISLE}")).contains("isle.txt:1: a tab"));
    assert!(fault("").contains("from 20 to"));
}

#[test]
fn a_land_too_small_for_its_rivers_is_refused() {
    let rules = modded(&[("isle.toml", &SCENARIO.replace('7', "90")), ("isle.txt", ISLE)]);
    let plan = MapPlan { scenario: Some("isle".to_owned()), ..MapPlan::default() };
    let refusal = begin(&mut Default::default(), &rules, 1.into(), plan);
    assert_eq!(refusal, Err(TerrainError::NoRoom("isle".to_owned())));
}
