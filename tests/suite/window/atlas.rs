//! A game master's evening in the atlas.

use std::fs;
use std::path::Path;

use bevy::math::Vec2;
use hexx::Hex;
use serde_json::Value;

use super::audit::faults;
use super::display::Display;
use super::session::{Motion, Session, rect};
use crate::program::{folder_of, headwaters, succeeds};

const NORTH: Hex = Hex::new(0, -1);

/// Clicks the field that lies this far to the right of a text, and types a word in it.
fn type_beside(session: &mut Session, text: &str, offset: Vec2, word: &str) {
    let words = session.screen.texts.iter().find(|words| words.text == text);
    let area = rect(words.unwrap_or_else(|| session.give_up(text)).area);
    session.click_at(Vec2::new(area.min.x, area.center().y) + offset, 1);
    word.chars().for_each(|letter| session.press(&letter.to_string()));
}

fn colour(session: &Session, hex: Hex) -> [f32; 3] {
    session.photograph().colour_around(session.place_of(hex).into(), 16)
}

fn are_alike(one: [f32; 3], other: [f32; 3]) -> bool {
    one.iter().zip(other).all(|(one, other)| (one - other).abs() < 6.0)
}

fn expect(session: &Session, text: &str) {
    if !session.says(text) {
        session.give_up(&format!("nothing says {text:?}"));
    }
    assert_eq!(faults(&session.screen), Vec::<String>::new());
}

/// A table that always gives this kind.
fn only(kind: &str) -> String {
    format!("d2,any\n1 to 2,{kind}\n")
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_rolls_real_dice_paints_labels_undoes_and_saves() {
    let (display, folder) = (Display::new([1280, 720]), folder_of(&[]));
    let path = folder.path().join("vale.json");
    let one_hex = ["generate", "--seed", "7", "--radius", "0", "--start", "hills,forest,dry", "-o"];
    succeeds(headwaters().args(one_hex).arg(&path));
    let before = read(&path);
    let arguments = ["atlas", "--from", path.to_str().unwrap()];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    expect(&session, "1 hex");

    // From Hills, a 1 on the d12 is Mountains.
    session.click_at(session.place_of(NORTH), 3);
    let paper = colour(&session, NORTH);
    session.click("Your dice");
    let elevation = session.screen.texts.iter().rfind(|words| words.text == "Elevation").unwrap();
    let row = rect(elevation.area).center().y;
    session.click_at(Vec2::new(1280.0 - 50.0, row), 1);
    session.press("1");
    session.click_hex(NORTH);
    session.click("The rolls");
    expect(&session, "from Hills, 1 on the d12");
    expect(&session, "Mountains, ");
    assert!(!are_alike(colour(&session, NORTH), paper));

    session.press("z");
    expect(&session, "1 hex");
    assert!(are_alike(colour(&session, NORTH), paper));
    session.press("y");
    session.click("Paint");
    session.click("Barren");
    expect(&session, "Mountains, Barren");
    session.click("Notes");
    type_beside(&mut session, "Label", Vec2::new(60.0, 28.0), "tor");

    session.click_at(session.place_of(Hex::new(0, 3)), 1);
    session.click("Roll this hex");
    expect(&session, "Blank");
    (0..5).for_each(|_| session.click("Step"));
    expect(&session, "7 hexes");
    session.press("Home");
    expect(&session, "1 of 7");

    session.click("Save");
    session.click("Replace the file");
    expect(&session, "Wrote ");
    let after = read(&path);
    let hexes = after["hexes"].as_array().unwrap();
    assert_eq!((hexes.len(), &hexes[0]), (7, &before["hexes"][0]));
    assert_eq!(
        (&hexes[1]["elevation"], &hexes[1]["vegetation"]),
        (&"mountains".into(), &"barren".into())
    );
    assert_eq!(after["annotations"][0]["label"], "tor");
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_regrows_its_seed_when_a_table_is_saved() {
    const TABLE: &str = "tables/vegetation.csv";
    let (display, folder) = (Display::new([1280, 720]), folder_of(&[(TABLE, &only("Dense"))]));
    let arguments = ["atlas", "--seed", "7", "--mod", folder.path().to_str().unwrap()];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    (0..3).for_each(|_| session.click("Step"));
    expect(&session, ", Dense");

    fs::write(folder.path().join(TABLE), only("Barren")).unwrap();
    session.wait_until(|screen| screen.texts.iter().any(|words| words.text.contains(", Barren")));
    expect(&session, "4 hexes");
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_saves_beside_a_map_with_a_field_typed_by_hand() {
    const TYPED: &str = r#"{"format": "headwaters-map", "version": 1, "seed": "7", "hexes": [
        {"q": 0, "r": 0, "elevation": "hills", "vegetation": "forest", "water": "dry", "owner": "Ada"}]}"#;
    let (display, folder) = (Display::new([1280, 720]), folder_of(&[("vale.json", TYPED)]));
    let path = folder.path().join("vale.json");
    let arguments = ["atlas", "--from", path.to_str().unwrap()];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    session.click("Save");
    assert!(session.says("owner"));
    session.click("Write the file");
    session.wait_until(|screen| screen.texts.iter().any(|words| words.text.contains("Wrote ")));
    assert_eq!(fs::read_to_string(path).unwrap(), TYPED);
    assert_eq!(read(&folder.path().join("vale-copy.json"))["hexes"][0]["elevation"], "hills");
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_keeps_a_shipped_mod_when_another_is_saved() {
    const TABLE: &str = "tables/water.csv";
    let (display, folder) = (Display::new([1280, 720]), folder_of(&[(TABLE, &only("Dry"))]));
    let arguments = ["atlas", "--mod", "polar", "--mod", folder.path().to_str().unwrap()];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    expect(&session, "Tundra");
    fs::write(folder.path().join(TABLE), only("Spring")).unwrap();
    session.wait_for("The new rules are in force");
    assert!(session.says("Tundra"));
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_keeps_edits_that_a_new_map_replaces() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Reduced, &["atlas", "--seed", "7"]);
    session.click_hex(Hex::ZERO);
    session.click("Paint");
    session.click("Barren");
    session.click("Seed and rules");
    session.click("Another");
    let kept = read(&session.data().join("last-atlas.json"));
    assert_eq!((&kept["seed"], &kept["hexes"][0]["vegetation"]), (&"7".into(), &"barren".into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn window_atlas_saves_to_the_file_it_opened_whatever_another_format_was_told() {
    let (display, folder) = (Display::new([1280, 720]), folder_of(&[]));
    let path = folder.path().join("vale (1).json");
    succeeds(headwaters().args(["generate", "--seed", "7", "--radius", "0", "-o"]).arg(&path));
    let arguments = ["atlas", "--from", path.to_str().unwrap()];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    session.click("Step");
    session.click("Export");
    type_beside(&mut session, "Hex size", Vec2::new(130.0, 0.0), "x");
    session.click("Write the file");
    expect(&session, "not “x”");
    session.click("JSON");
    session.click("Replace the file");
    session.wait_for("Wrote ");
    assert_eq!(read(&path)["hexes"].as_array().unwrap().len(), 2);
}
