//! What `check` says of a newcomer's likely slips.

use super::faults::{assert_errors, assert_warnings};
use super::{ELEVATION, faults_with, rules_with};
use crate::program::{folder_of, headwaters, refuses};

const BOOK: &str = "tables/terrain.csv";
const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;

#[test]
fn a_new_kind_that_is_nearly_an_old_one() {
    let table = |name| format!("d6,Hills,{name}\nHills,1-3,4-6\n{name},1-2,3-6");
    for (name, meant) in [("Plians", "Plains"), ("Plain", "Plains"), ("Mountain", "Mountains")] {
        let expected = format!("`{name}` declares a new kind (did you mean `{meant}`?");
        assert_warnings(&[(ELEVATION, &table(name))], &[&expected]);
    }
    assert_warnings(&[(ELEVATION, &table("Plain")), ("a.toml", "[elevation.plain]")], &[]);
    assert_warnings(&[(ELEVATION, &table("Mills"))], &[]);
    let toml = ("a.toml", "[vegetation.forrest]\nforage = 90");
    assert_warnings(&[toml], &["1 [forrest]...did you mean [vegetation.forest]?"]);
}

#[test]
fn the_habits_of_books() {
    for (path, table, expected) in [
        (ELEVATION, "d6,any\n1-5,Hills\n6,Roll again", "3 [Roll again]...cannot roll again"),
        (BOOK, "d6,any\n1-5,Plains\n6,Forest/Hills", "3 [Forest/Hills]...`Forest or Hills`"),
        (ELEVATION, "d66,any\n11-36,Hills\n41-66,Plains", "1 [d66]...tens and units (write d36"),
        (ELEVATION, "d4,Result,d4,Result\n1,Hills,3,Hills\n2,up,4,up", "1 [d4]...move these rows"),
        ("tables/town.csv", "d6,any\n1,City\n2-6,-", "3 [2-6]...`None` is nothing here"),
        ("tables/town.csv", "Elevation,Town\nany,-", "2 [-]...write `None`...[town.none]"),
    ] {
        assert_errors(&[(path, table)], &[expected]);
    }
    let two_things = (BOOK, "2d6,Terrain,Encounter\n2-12,Hills,Forest");
    assert_errors(&[two_things], &["1 [Terrain]...rolls one thing", "1 [Encounter]...`Notes`"]);
}

#[test]
fn a_colour_without_quotes_and_a_chance_past_certainty() {
    let colour = ("a.toml", "[vegetation.forest]\ncolor = #00ff00");
    assert_errors(&[colour], &["2 ...color = \"#00ff00\""]);
    let event = "[event.a]\ntitle = \"A\"\nfamily = \"camp\"\ntext = \"B\"\n[[event.a.choices]]\n\
                 label = \"C\"\nchance = 200\noutcome = {}\nfailure = {}";
    assert_errors(&[("a.toml", event)], &["7 [200]...from 0 to 100"]);
    rules_with(&[("a.toml", &event.replace("200", "100"))]);
}

#[test]
fn a_look_that_the_map_would_not_show() {
    let book = (BOOK, "d6,any\n1-5,Glacier\n6,River");
    let colour = ("a.toml", "[terrain.glacier]\ncolor = \"#ffffff\"");
    assert_warnings(&[book, colour], &["2 [color] `color` does nothing...hidden = false"]);
    assert_warnings(&[book, colour, ("b.toml", "[layer.terrain]\nhidden = false")], &[]);

    for (path, told) in [
        ("art/terrain/forrest.svg", "did you mean `art/terrain/forest.svg`?"),
        ("art/Canoe.svg", "did you mean `art/goods/canoe.svg`?"),
        ("art/events/eclipse.svg", "an event's `family`"),
    ] {
        let warnings = rules_with(&[(path, DRAWING)]).warnings.to_string();
        assert!(warnings.contains("nothing uses") && warnings.contains(told), "{warnings}");
    }
    let stand_in = DRAWING.replace("/>", " data-tags=\"arid\"/>");
    assert_warnings(
        &[("art/terrain/dunes.svg", &stand_in), ("art/terrain/lake.svg", DRAWING)],
        &[],
    );
}

#[test]
fn a_file_is_named_as_its_author_spelt_it() {
    let faults = faults_with(&[("tables/Lairs.csv", "d6,any\n1-5,None")]);
    assert!(faults.0[0].file.ends_with("Lairs.csv"), "{faults}");
}

#[test]
fn an_accent_matches_however_it_was_saved() {
    let table = ("tables/lair.csv", "d2,any\n1-2,CHA\u{302}TEAU hante\u{301}");
    assert_warnings(&[table, ("a.toml", "[lair.keep]\nname = \"Château hanté\"")], &[]);
}

#[test]
fn check_alone_checks_the_mod_that_it_is_run_in() {
    let folder = folder_of(&[(ELEVATION, "d6,any\n1-5,Hills")]);
    assert!(refuses(headwaters().current_dir(&folder).arg("check")).contains("gap"));
    let empty = folder_of(&[]);
    let elsewhere = headwaters().current_dir(&empty).arg("check").output().unwrap();
    assert!(String::from_utf8_lossy(&elsewhere.stderr).contains("no mod was checked"));
}
