//! A fault names its file, its line, the text and a remedy.

use headwaters::rules::{Fault, Rules};

use super::{ELEVATION, VEGETATION, WATER, faults_with, rules_with};
use crate::program::{folder_of, headwaters, refuses, succeeds};

/// As "line, underlined text, message (remedy)".
fn told(fault: &Fault) -> String {
    let place = fault.place.as_ref().unwrap();
    let remedy = fault.remedy.as_deref().unwrap_or("no remedy");
    format!("{} [{}] {} ({remedy})", place.line, &place.text[place.span.clone()], fault.message)
}

fn assert_told(faults: Vec<&Fault>, expected: &[&str]) {
    let told: Vec<_> = faults.into_iter().map(told).collect();
    assert_eq!(told.len(), expected.len(), "{told:#?}");
    for (told, expected) in told.iter().zip(expected) {
        assert!(
            expected.split("...").all(|part| told.contains(part)),
            "{told}\nis not\n{expected}"
        );
    }
}

pub fn assert_errors(files: &[(&str, &str)], expected: &[&str]) {
    assert_told(faults_with(files).errors().collect(), expected);
}

pub fn assert_warnings(files: &[(&str, &str)], expected: &[&str]) {
    let rules = rules_with(files);
    let own = rules.warnings.iter().filter(|fault| fault.file.starts_with("trial"));
    assert_told(own.collect(), expected);
}

#[test]
fn the_base_game_has_no_faults() {
    assert!(Rules::base().warnings.is_empty(), "{}", Rules::base().warnings);
}

#[test]
fn faults_of_one_table() {
    for (rows, expected) in [
        ("Hills,1-5,7-12\nPlains,1-6,7-12", "2 [7-12] gap: d12 has no result for 6 from `Hills`"),
        ("Hills,1-6,7-12\nPlains,1-6,7-11", "3 [7-11] gap: d12 has no result for 12"),
        ("Hills,1-6,7-12\nPlains,1-8,7-12", "3 [7-12] overlap: `1-8` and `7-12` both hold 7 to 8"),
        ("Hills,1-6,7-13\nPlains,1-6,7-12", "2 [7-13] `7-13` is outside d12"),
        ("Hills,6-1,7-12\nPlains,1-6,7-12", "2 [6-1] `6-1` runs backwards"),
        ("Hills,l-6,7-12\nPlains,1-6,7-12", "2 [l-6] `l-6` is not a range"),
        ("Hills,5-Jan,7-12\nPlains,1-6,7-12", "2 [5-Jan] a spreadsheet has turned...`1 to 6`"),
        ("Hills,46393,7-12\nPlains,1-6,7-12", "2 [46393] a spreadsheet has turned...`1 to 6`"),
        ("Hills,1-6,7-11, 12\nPlains,1-6,7-12", "2 [12] `12` has no heading...needs quotes"),
        ("Hills,1-6,7-12", "1 [d12] gap: `Plains` can be rolled, but is not a source"),
        ("1-6,Hils,same\n7-12,same,Hills", "2 [Hils] unknown kind `Hils`...did you mean `Hills`?"),
        ("1-6,Tundra,same\n7-12,same,Hills", "2 [Tundra] unknown kind...[elevation.tundra]"),
        ("1-6,Plains,\n7-12,same,Hills", "2 [1-6] gap: d12 has no result for 1 to 6 from `Plains`"),
        ("1-5,Plains,up\n7-12,same,Hills", "3 [7-12] gap: d12 has no result for 6"),
        ("any,1-6,7-12\nAny,1-6,7-12", "3 [Any] `Any` is a source twice"),
        ("any,1-6,7-12\n\nd6,Forest,Barren", "4 [d6] a second table starts here"),
        ("any,1-6,7", "2 [7] gap...drops the + of `7+`, so write `7 or more`"),
        ("any,60%,1-12", "2 [60%] `60%` is a chance"),
        ("1-6,Keep,same\n7-12,keep the last hex,Hills", "2 [Keep] unknown kind"),
        ("", "1 [d12] this table has no rows"),
    ] {
        assert_errors(&[(ELEVATION, &format!("d12,Hills,Plains\n{rows}"))], &[expected]);
    }
    assert_errors(&[(ELEVATION, "Die,Hills\nHills,1-6")], &["1 [Die] `Die` is not dice"]);
    assert_errors(&[(ELEVATION, ",Hills,Plains\nany,1-3,4-6")], &["the corner cell, left of this"]);
    assert_errors(&[(ELEVATION, "d100,Hills\nHills,100%")], &["2 [100%] `100%` is a chance"]);
    assert_errors(&[(ELEVATION, "")], &["this table has no header"]);
    assert_errors(&[(WATER, "d6,any\n1-5,Dry\n6,Sea")], &["3 [Sea] a table cannot roll the sea"]);
}

#[test]
fn cycles_of_tables_and_of_layers() {
    let leads_to = |table: &str| format!("d6,any\n1-5,Forest\n6,{table}");
    let [woods, copses] = ["woods", "copses"].map(leads_to);
    let tables =
        [(VEGETATION, &*woods), ("tables/woods.csv", &copses), ("tables/copses.csv", &woods)];
    assert_errors(&tables, &["3 [woods]...cycle: vegetation -> woods -> copses -> woods"]);

    let elevation = (ELEVATION, "vegetation,elevation\nForest,Hills\nany,Plains");
    let vegetation = (VEGETATION, "elevation,vegetation\nHills,Forest\nany,Barren");
    assert_errors(&[elevation, vegetation], &["layers are keyed in a cycle"]);
}

#[test]
fn every_faulty_field_of_an_entry_is_reported() {
    let toml = "[vegetation.forest]\ncolour = \"#123456\"\ndays = \"two\"\nart = 3\n\n\
                [water.lake]\ncolor = \"blue\"\n\n[vegetaton.fern]\n";
    let expected = [
        "2 [colour] unknown field `colour` (did you mean `color`?)",
        "3 [\"two\"] this field cannot be the text \"two\" (write a whole number)",
        "4 [3] this field cannot be `3` (write text in quotes",
        "7 [\"blue\"] `blue` is not a colour",
        "9 [vegetaton] unknown section `vegetaton` (did you mean `vegetation`?)",
    ];
    assert_errors(&[("terrain.toml", toml)], &expected);
}

#[test]
fn slips_in_toml_have_a_remedy() {
    for (toml, expected) in [
        ("[good.food]\nname = “Rice”", "2 ...type straight quotes"),
        ("[good.food]\nprice\u{a0}= 3", "2 ...a no-break space"),
        ("[good.food]\nname = Rice", "2 ...Text in quotes"),
        ("[good.food]\n[good.food]", "2 ...each heading once"),
        ("[vegetation.salt flats]", "1 ...with no spaces"),
        (
            "[good.food]\nprice = -1",
            "2 [-1] this field cannot be `-1` (write a whole number from 0",
        ),
        ("[vegetation.forest]\ntags = \"wooded\"", "2 ...a list in square brackets"),
        ("[good.fod]\nprice = 3", "1 ...missing field `name`...check the id"),
        ("[vegetation.Forest]", "1 [Forest]...write [vegetation.forest]"),
    ] {
        assert_errors(&[("a.toml", toml)], &[expected]);
    }
}

#[test]
fn missing_art() {
    let toml = ("terrain.toml", "[vegetation.forest]\nart = \"baobabs\"");
    assert_errors(&[toml], &["2 [\"baobabs\"] missing art: `art/terrain/baobabs.svg`"]);
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    assert_warnings(&[toml, ("art/terrain/baobabs.svg", drawing)], &[]);
}

#[test]
fn name_tables_that_cannot_be_rolled() {
    let names = |text| [("names.toml", text)];
    assert_errors(&names("[names.lake]\npatterns = [\"{rivr}\"]"), &["2 ...did you mean `river`?"]);
    assert_errors(&names("[names.echo]\npatterns = [\"{echo}\"]"), &["2 ...in a cycle"]);
    assert_errors(&names("[names.echo]\npatterns = []"), &["2 ...is an empty list"]);
    assert_errors(&names("[names.lake]\nremove = true"), &["1 [lake] the game needs"]);
}

#[test]
fn warnings_for_what_loads_but_was_not_meant() {
    let trap = (ELEVATION, "d6,Hills,Plains\nHills,1-6,\nPlains,1,2-6");
    assert_warnings(&[trap], &["2 [Hills] `Hills` swallows the map"]);
    let island = (ELEVATION, "d6,Mountains,Hills,Plains\n1-3,up,Plains,Hills\n4-6,down,same,same");
    assert_warnings(&[island], &["1 [Mountains] `Mountains` is unreachable"]);
    let forgotten = ("terrain.toml", "[vegetation.tundra]");
    assert_warnings(&[forgotten], &["1 [tundra] `Tundra` is unreachable: no table names it"]);
    let misspelt = ("tables/elevaton.csv", "d6,High,Low\nany,1-3,4-6\nHigh,1,2-6\nLow,1,2-6");
    assert_warnings(&[misspelt], &["adds a new layer...did you mean `elevation.csv`?"]);
    let downloaded = ("tables/My tables - Elevation.csv", misspelt.1);
    assert_warnings(&[downloaded], &["adds a new layer...did you mean `elevation.csv`?"]);
    let bog = (WATER, "d6,Bog,any\n1-4,Dry,Dry\n5,Bog,Bog\n6,Dry,River");
    assert_warnings(&[bog], &["1 [Bog] `Bog` counts as dry ground...[water.bog]"]);
    let ash = ("tables/terrain.csv", "d6,Ash,any\n1-3,Hills,Ash\n4-6,Ash,River");
    assert_warnings(&[ash], &["1 [Ash] `Ash` will look like any grassy plain...[terrain.ash]"]);
}

#[test]
fn files_that_would_do_nothing_are_pointed_out() {
    let table = "d2,any\n1-2,Hills";
    for (path, text, told) in [
        ("tables/elevation.xlsx", "", "choose CSV, to make `tables/elevation.csv`"),
        ("tables/elevation.csv.txt", table, "choose CSV, to make `tables/elevation.csv`"),
        (ELEVATION, "PK\u{3}\u{4}", "a spreadsheet's own file"),
        ("elevation.csv", table, "move it into a folder called `tables`"),
        ("terrain.toml.txt", "", "rename it `terrain.toml`"),
        ("notes.md", "", "holds no tables"),
        ("unzipped/mod.toml", "", "a mod of its own"),
        ("tables/description/water.csv", table, "did you mean `tables/descriptions/water.csv`?"),
        ("tables/descriptions/water.csv", "d2,Lake,Rivr\n1-2,Wet.,Long.", "did you mean `River`?"),
    ] {
        let folder = folder_of(&[(path, text)]);
        let faults = Rules::check(&[folder.path().into()]);
        assert!(faults.0.len() == 1 && faults.to_string().contains(told), "{path}: {faults}");
    }
}

#[test]
fn check_reports_every_file_in_one_run() {
    let folder = folder_of(&[
        (ELEVATION, "d6,Hills,Plains\nHills,1-2,4-6\nPlains,1-3,4-6"),
        (VEGETATION, "d6,any\n1-3,Forrest\n4-6,Barren"),
        ("terrain.toml", "[water.lake]\ncolour = \"#00f\""),
        ("mod.toml", "needs = [\"moors\"]"),
    ]);
    let report = refuses(headwaters().arg("check").arg(folder.path()));
    for part in [
        "elevation.csv:2:11",
        "2 | Hills,1-2,4-6\n  |           ^^^",
        "vegetation.csv:2:5",
        "help: did you mean `Forest`?",
        "terrain.toml:2:1",
        "needs `moors`, which is not loaded",
    ] {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
}

#[test]
fn a_new_mod_works_and_overwrites_nothing() {
    let parent = folder_of(&[]);
    let folder = parent.path().join("my \"first\" mod");
    succeeds(headwaters().arg("new-mod").arg(&folder));
    assert!(succeeds(headwaters().arg("check").arg(&folder)).ends_with(": no faults\n"));
    assert!(refuses(headwaters().arg("new-mod").arg(&folder)).contains("already holds files"));
}
