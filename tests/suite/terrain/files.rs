//! Map JSON: saved, reopened and extended.

use bevy::ecs::world::World;
use headwaters::export::json::{MapError, MapFile, Rolls};
use headwaters::rules::Rules;
use headwaters::terrain::{Annotation, Annotations, FillOrder, erase};
use hexx::Hex;
use serde_json::{Value, json};

use super::mods::{MORE_LAYERS, NINE_ELEVATIONS, NO_WATER};
use super::oracle::assert_lawful;
use super::scene::{ORDERS, begun, endless, extend, modded, opened, package, saved, tiles};

fn parsed(file: &str) -> Value {
    serde_json::from_str(file).unwrap()
}

/// Part-filled maps with erasures and annotations.
fn samples() -> impl Iterator<Item = World> {
    let rules = [Rules::base(), modded(MORE_LAYERS), modded(NINE_ELEVATIONS)];
    rules.into_iter().zip(ORDERS).flat_map(|(rules, order)| {
        ["endless", "continent"].map(|scenario| {
            let mut world = begun(&rules, scenario, 1, 1);
            extend(&mut world, 14, order);
            erase(&mut world, &Hex::new(4, 4).range(3).collect::<Vec<_>>());
            let label = "</text><script>\"=1+1\"\nÉsé".to_owned();
            let annotation = Annotation { note: label.clone(), label };
            world.resource_mut::<Annotations>().set(Hex::new(-2, 1), annotation);
            world
        })
    })
}

#[test]
fn a_map_saved_reopened_and_saved_again_is_the_same_bytes() {
    for world in samples() {
        for rolls in [Rolls::Omitted, Rolls::Kept] {
            let file = saved(&world, rolls);
            assert_eq!(MapFile::parse(file.as_bytes()).unwrap().rolls(), rolls);
            assert!(saved(&opened(&file).unwrap(), rolls) == file);
        }
    }
}

#[test]
fn extending_changes_no_hex_and_goes_on_as_if_it_had_never_been_saved() {
    for mut world in samples() {
        let file = saved(&world, Rolls::Kept);
        let mut reopened = opened(&file).unwrap();
        extend(&mut world, 24, FillOrder::Random);
        extend(&mut reopened, 24, FillOrder::Random);
        assert_lawful(&reopened, "extended");
        assert_eq!(tiles(&reopened), tiles(&world));
        let [old, new] = [file, saved(&reopened, Rolls::Kept)].map(|file| parsed(&file));
        let [old, new] = [&old, &new].map(|map| map["hexes"].as_array().unwrap());
        assert!(new.len() > old.len() && new.starts_with(old));
    }
}

#[test]
fn a_hidden_layer_is_not_among_the_hexes() {
    let map = parsed(&saved(&endless(&modded(MORE_LAYERS), 1, 1, FillOrder::Rings), Rolls::Kept));
    assert_eq!(map["hexes"][0]["layers"], json!({"climate": "hot"}));
}

#[test]
fn a_map_is_the_same_however_another_program_saved_it() {
    let file = saved(&samples().nth(2).unwrap(), Rolls::Omitted);
    let mut annotated = parsed(&file);
    annotated["hexes"][0]["source"] = Value::Null;
    annotated["hexes"][1]["mine"] = json!([1, 2]);
    annotated["seed"] = json!(1);
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 5] = [
        format!("\u{feff}{}", file.replace('\n', "\r\n")).into(),
        file.replace("\"forest\"", "\"\\u0066orest\"").into(),
        serde_json::to_vec_pretty(&parsed(&file)).unwrap(),
        serde_json::to_vec(&annotated).unwrap(),
        utf16,
    ];
    for (i, form) in forms.iter().enumerate() {
        assert!(saved(&opened(form).unwrap(), Rolls::Omitted) == file, "form {i}");
    }
}

#[test]
fn a_mod_given_later_rolls_only_the_new_hexes() {
    let before = endless(&Rules::base(), 1, 8, FillOrder::Rings);
    let file = saved(&before, Rolls::Omitted);
    let open = |files| {
        let mut world = World::new();
        MapFile::parse(file.as_bytes())?.open(&mut world, &[package(files)]).map(|()| world)
    };
    let mut world = open(NO_WATER).unwrap();
    extend(&mut world, 60, FillOrder::Rings);
    assert!(tiles(&world).starts_with(&tiles(&before)));
    assert!(tiles(&world).iter().all(|tile| tile.hex.length() < 50 || tile.reach.is_none()));
    let refusal = open(&[("a.toml", "[elevation.plains]\nheight = 9")]).unwrap_err();
    assert!(refusal.to_string().contains("Plains, which is on the map"), "{refusal}");
}

#[test]
fn a_faulty_file_is_refused_with_the_cause() {
    let map = parsed(&saved(&endless(&Rules::base(), 1, 12, FillOrder::Rings), Rolls::Omitted));
    let hexes = map["hexes"].as_array().unwrap();
    let river = hexes.iter().position(|hex| hex["width"] == "river").unwrap();
    let place = |field: &str| hexes[river][field].as_i64().unwrap();
    let [north, south] = [-1, 1].map(|step| json!([place("q"), place("r") + step]));
    let elsewhere = if hexes[river]["flows_to"] == north { south } else { north };
    let faults = [
        ("/format".to_owned(), json!("headwaters-save"), "not a map"),
        ("/version".to_owned(), json!(2), "version 2"),
        ("/hexes".to_owned(), json!(7), "a list of hexes"),
        ("/hexes/1".to_owned(), hexes[0].clone(), "listed twice"),
        ("/hexes/1/q".to_owned(), json!(i32::MAX), "impossibly far"),
        ("/hexes/1/source".to_owned(), json!([9, 9]), "does not touch"),
        ("/hexes/1/vegetation".to_owned(), json!("tundra"), "no vegetation `tundra`"),
        (format!("/hexes/{river}/water"), json!("dry"), "never on dry land"),
        (format!("/hexes/{river}/flows_to"), elsewhere, "hidden course"),
    ];
    for (pointer, value, cause) in faults {
        let mut faulty = map.clone();
        *faulty.pointer_mut(&pointer).unwrap() = value;
        let error = opened(faulty.to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
    assert!(matches!(opened(""), Err(MapError::NotAMap)));
    assert!(opened(&map.to_string()[..900]).unwrap_err().to_string().contains("EOF"));
}
