//! A campaign's export: it holds nothing hidden, and can still be extended.

use bevy::ecs::world::World;
use headwaters::export::json::{self, Rolls};
use headwaters::rules::Rules;
use headwaters::terrain::{self, Chart, FillOrder, LabelKind, Map, WorldChart};
use hexx::Hex;
use serde_json::{Value, json};

use super::mods::{MORE_LAYERS, ODD};
use super::oracle::assert_lawful;
use super::scene::{ORDERS, begun, endless, extend, look, modded, opened, saved, tiles};
use crate::campaign::game::Game;

pub fn exported(chart: &dyn Chart, rules: &Rules) -> String {
    let mut bytes = Vec::new();
    json::write_chart(chart, rules, None, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A map seen only along three lines, which cut its rivers in many places.
pub fn traversed(rules: &Rules, scenario: &str, seed: u64) -> World {
    let mut world = begun(rules, scenario, seed, 1);
    let port = Map::of(&world).ports()[0].hex;
    let corners = [port, Hex::new(9, 0), Hex::new(-9, 4), Hex::new(3, -12)];
    for hex in corners.windows(2).flat_map(|leg| leg[0].line_to(leg[1])) {
        look(&mut world, &[hex], 1);
    }
    world
}

#[test]
fn an_explorers_export_holds_only_what_they_know() {
    let rules = modded(MORE_LAYERS);
    let mut game = Game::afield(&rules, "continent", 1);
    let before = exported(&game.outlook(), &rules);
    extend(&mut game.0, 60, FillOrder::Random);
    assert!(exported(&game.outlook(), &rules) == before);
    let map: Value = serde_json::from_str(&before).unwrap();
    assert!(map["seed"].is_null() && map["hidden"].is_null());
    assert!(!map["hexes"].to_string().contains("ore\""));
    let reopened = opened(&before).unwrap();
    assert!(Map::of(&reopened).land().eq(Map::of(&game.0).land()));
    assert_eq!(Map::of(&reopened).ports(), Map::of(&game.0).ports());
}

#[test]
fn a_reopened_export_keeps_the_names_that_its_explorer_gave() {
    let rules = Rules::base();
    let world = endless(&rules, 1, 20, FillOrder::Random);
    let mut map: Value = serde_json::from_str(&exported(&WorldChart::of(&world), &rules)).unwrap();
    let names = map["names"].as_array_mut().unwrap();
    let lake = names.iter_mut().find(|name| name["kind"] == "lake").unwrap();
    lake["text"] = "Lake Mine".into();
    let shore: Hex = serde_json::from_value::<[i32; 2]>(lake["hexes"][0].clone()).unwrap().into();
    names.push(json!({"text": "Oru", "kind": "place", "hexes": [[0, 0]]}));
    names.push(json!({"text": "Tavi", "kind": "nation", "hexes": [[0, 0]]}));

    let reopened = opened(map.to_string()).unwrap();
    let labels = WorldChart::of(&reopened).labels();
    let on = |hex| -> Vec<&str> {
        let here = labels.iter().filter(|it| it.hexes.contains(&hex));
        let spots = here.filter(|it| !matches!(it.kind, LabelKind::River | LabelKind::Range));
        spots.map(|it| it.text.as_str()).collect()
    };
    assert_eq!((on(shore), on(Hex::ZERO)), (vec!["Lake Mine"], vec!["Oru, Tavi"]));
}

#[test]
fn extending_an_export_rolls_new_courses_from_its_open_river_ends() {
    let odd = ODD.iter().map(|files| (modded(files), 2));
    for (number, (rules, seeds)) in [(Rules::base(), 30)].into_iter().chain(odd).enumerate() {
        for seed in 0..seeds {
            let case = format!("rules {number}, seed {seed}");
            let world = traversed(&rules, ["endless", "continent"][seed as usize % 2], seed);
            let file = exported(&WorldChart::of(&world), &rules);
            let file = file.replacen("null", "\"another\"", 1);
            let mut reopened = opened(file).unwrap_or_else(|error| panic!("{case}: {error}"));
            extend(&mut reopened, 40, ORDERS[seed as usize % 3]);
            assert_lawful(&reopened, &case);
            for old in tiles(&world) {
                let new = terrain::tile(&reopened, old.hex).unwrap();
                assert_eq!(terrain::Tile { extras: old.extras, ..new }, old, "{case}");
            }
            let file = saved(&reopened, Rolls::Omitted);
            assert!(saved(&opened(&file).unwrap(), Rolls::Omitted) == file, "{case}");
        }
    }
}

#[test]
fn a_map_typed_by_hand_can_be_extended() {
    let file = r#"{"format": "headwaters-map", "version": 1, "seed": "7", "hexes": [
        {"q": 0, "r": 0, "elevation": "Plains", "vegetation": "forest", "water": "lake"},
        {"q": 0, "r": -1, "elevation": "hills", "vegetation": "forest", "water": "river",
         "source": [0, 0], "flows_to": [0, 0]}]}"#;
    let mut world = opened(file).unwrap();
    extend(&mut world, 10, FillOrder::Random);
    assert_lawful(&world, "typed");
    assert_eq!(Map::of(&world).filled().len(), 331);
    let uphill = opened(file.replace("Plains", "mountains")).unwrap_err();
    assert!(uphill.to_string().contains("never flows to a higher elevation (at 0, -1)"));
}
