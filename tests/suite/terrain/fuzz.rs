//! A damaged map file is refused, or else opens as a lawful map that can be used.

use headwaters::export::json::Rolls;
use headwaters::rules::{Rules, Slot};
use headwaters::tables::keyed_rng;
use headwaters::terrain::{self, EditRefusal, FillOrder, Filler, Map, TypedDice, WorldChart};
use hexx::Hex;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use serde_json::{Value, json};

use super::charts::{exported, traversed};
use super::scene::{extend, opened, saved};

/// Changes one value, at a depth chosen by chance.
fn damage(value: &mut Value, rng: &mut impl Rng) {
    let words = ["river", "lake", "sea", "dry", "mountains", "valleys", "north", "great", ""];
    match value {
        Value::Array(items) if !items.is_empty() && rng.random_bool(0.97) => {
            let [a, b] = [(); 2].map(|()| rng.random_range(0..items.len()));
            match rng.random_range(0..12) {
                0 => drop(items.remove(a)),
                1 => items.push(items[a].clone()),
                2 => items.swap(a, b),
                _ => damage(&mut items[a], rng),
            }
        }
        Value::Object(fields) if !fields.is_empty() && rng.random_bool(0.97) => {
            damage(fields.values_mut().choose(rng).unwrap(), rng);
        }
        Value::Number(number) => {
            let near = number.as_i64().unwrap() + rng.random_range(-2..=2);
            let far = [
                0,
                255,
                65_535,
                1 << 25,
                1 << 26,
                i32::MAX.into(),
                i32::MIN.into(),
                u32::MAX.into(),
            ];
            *value = json!(if rng.random() { near } else { *far.choose(rng).unwrap() });
        }
        Value::String(_) => *value = json!(words.choose(rng)),
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = [json!(null), json!([]), json!(1)].choose(rng).unwrap().clone(),
    }
}

fn fuzz(rounds: u64) {
    let rules = Rules::base();
    let worlds = [traversed(&rules, "guided", 1), traversed(&rules, "endless", 1)];
    let files = worlds
        .iter()
        .flat_map(|it| [saved(it, Rolls::Kept), exported(&WorldChart::of(it), &rules)]);
    let files = files.map(|file| file.replacen("\"seed\":null", "\"seed\":\"2\"", 1));
    let maps: Vec<Value> = files.map(|file| serde_json::from_str(&file).unwrap()).collect();
    let mut survivors = 0;
    for round in 0..rounds {
        let mut rng = keyed_rng(&[round]);
        let mut map = maps.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=3) {
            let parts = ["/hexes", "/hidden/terrain", "/inflows", "/names", ""];
            if let Some(part) = map.pointer_mut(parts.choose(&mut rng).unwrap()) {
                damage(part, &mut rng);
            }
        }
        let Ok(mut world) = opened(map.to_string()) else { continue };
        survivors += 1;
        extend(&mut world, 9, FillOrder::Random);
        let filled = Map::of(&world).filled();
        let hexes: Vec<_> = (0..20).filter_map(|_| filled.choose(&mut rng).copied()).collect();
        for &hex in &hexes {
            let water = *rules.water().in_play().choose(&mut rng).unwrap();
            terrain::paint(&mut world, hex, Slot::WATER, water).ok();
        }
        terrain::erase(&mut world, &hexes);
        opened(saved(&world, Rolls::Kept)).unwrap_or_else(|error| panic!("round {round}: {error}"));
    }
    println!("{survivors} of {rounds} damaged files still opened");
    assert!(survivors > 0 && survivors < rounds);
}

#[test]
fn a_map_at_the_furthest_edge_grows_no_further_and_opens_again() {
    let file = |q: i32| {
        let hex =
            json!({"q": q, "r": 0, "elevation": "hills", "vegetation": "forest", "water": "dry"});
        json!({"format": "headwaters-map", "version": 1, "seed": "7", "hexes": [hex]}).to_string()
    };
    let edge = 1 << 25;
    assert!(opened(file(edge + 1)).is_err());
    let mut world = opened(file(edge)).unwrap();
    let beyond = terrain::roll_hex(&mut world, Hex::new(edge + 1, 0), TypedDice::default());
    assert_eq!(beyond, Err(EditRefusal::TooFar));
    assert_eq!(Filler::new(FillOrder::Rings).fill(&mut world, 2000), 2000);
    let reopened = opened(saved(&world, Rolls::Kept)).unwrap();
    assert_eq!(Map::of(&reopened).filled().len(), 2001);
}

#[test]
fn a_hidden_river_needs_every_one_of_its_reserved_hexes() {
    let file = saved(&traversed(&Rules::base(), "guided", 1), Rolls::Omitted);
    let map: Value = serde_json::from_str(&file).unwrap();
    let hidden = &map["hidden"]["terrain"];
    let rows = |list: &str| hidden[list].as_array().unwrap().iter();
    let on_course: Vec<_> = (rows("reserved").enumerate())
        .filter(|(_, row)| rows("stretches").any(|stretch| stretch[0] == row[0]))
        .collect();
    assert!(!on_course.is_empty());
    for (index, row) in on_course {
        let mut map = map.clone();
        map["hidden"]["terrain"]["reserved"].as_array_mut().unwrap().remove(index);
        assert!(opened(map.to_string()).is_err(), "it opened without {row}");
    }
}

#[test]
fn damaged_maps_are_refused_or_sound() {
    fuzz(300);
}

#[test]
#[ignore = "takes minutes"]
fn long_damaged_maps_are_refused_or_sound() {
    fuzz(30_000);
}
