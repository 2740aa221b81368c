//! Every way of typing and saving a table gives the same map as the clean file.

use std::fs;
use std::process::Command;

use headwaters::rules::{HexKinds, Package, RuleFiles, Rules};

use super::faults::assert_errors;
use super::{ELEVATION, line_of_hexes, rules_with};
use crate::program::{folder_of, succeeds};

const CLEAN: &str = "\
d12,Mountains,Hills,Plains
Mountains,1-6,7-12,
Hills,1-4,5-8,9-12
Plains,,1-3,4-12
";

fn map_of(bytes: &[u8]) -> Vec<HexKinds> {
    let mut package = Package::named("trial");
    package.insert(ELEVATION, bytes);
    let rules = Rules::from_files(RuleFiles::base().with(package));
    line_of_hexes(&rules.unwrap_or_else(|faults| panic!("{faults}")), 600)
}

fn assert_same_map(clean: &str, variants: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let expected = map_of(clean.as_bytes());
    for variant in variants {
        let text = String::from_utf8_lossy(variant.as_ref());
        assert!(map_of(variant.as_ref()) == expected, "another map from:\n{text}");
    }
}

#[test]
fn ranges_as_people_type_them() {
    let retyped = [
        ("1-6", "1 to 6"),
        ("1-6", "01–06"),
        ("1-6", "1 — 6"),
        ("1-6", "'1-6"),
        ("1-6", "6 or less"),
        ("1-6", "≤6"),
        ("1-6", "\"1-3, 4, 5 to 6\""),
        ("7-12", "7+"),
        ("7-12", "7 or more"),
        ("7-12,", "7-12,-"),
        ("Plains,,", "Plains,—,"),
        ("d12", "1D12"),
        ("d12", "Roll (d12)"),
        ("d12", "Elevation (1d12)"),
        ("d12", "Current hex \\ d12"),
        ("d12", "d12,Source hex,,\n"),
        ("Hills", "HILLS"),
        ("Hills", "hills*"),
        ("Plains,,", "Plains†,,"),
        ("Mountains,1", "Mountains¹,1"),
    ];
    assert_same_map(CLEAN, retyped.map(|(from, to)| CLEAN.replace(from, to)));
}

#[test]
fn zero_is_the_top_face_of_a_d10_or_a_d100() {
    let table =
        |die: &str, top: &str| format!("{die},Hills,Plains\nHills,1-7,{top}\nPlains,1-7,{top}");
    assert_same_map(&table("d10", "8-10"), [table("d10", "8-0"), table("d10", "\"8, 9, 0\"")]);
    assert_same_map(&table("d100", "8-100"), [table("d%", "08-00"), table("d100", "Aug-00")]);
}

#[test]
fn files_as_people_save_them() {
    let variants = [
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', ";").replace("1-6", "1-3, 4-6"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,,\n"),
        CLEAN.replace('\n', "\n\n,,,\n"),
        CLEAN.replace(',', " ,\u{a0} "),
        CLEAN.lines().map(|line| format!(",{line}\n")).collect(),
        CLEAN.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect(),
        CLEAN.trim_end().to_owned(),
        format!("\u{feff}{CLEAN}"),
        format!("Table 4: Elevation, by source hex\n\n{CLEAN}"),
        format!("Elevation, by source hex;;;\n{}", CLEAN.replace(',', ";")),
        format!("```csv\n{CLEAN}```\n"),
        CLEAN.replacen('\n', ",Notes\n", 1).replace("9-12", "9-12,Ask Sam\n,,,,and Jo"),
        format!("Elevation (d12), by source hex\n{CLEAN}"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("{CLEAN}\n* Snow lies here all year,,,\n"),
    ];
    assert_same_map(CLEAN, variants);
}

#[test]
fn the_encodings_that_excel_writes() {
    let text = CLEAN.replace('-', "–").replace("Hills", "Hills†");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", text.replace(',', "\t")).encode_utf16().flat_map(bytes).collect()
    };
    let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    assert_same_map(CLEAN, [windows, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
}

#[test]
fn ranges_that_excel_turned_into_dates() {
    let dates = ["6-Jan", "01-Jun", "01/06/2027", "6/1/27", "2027-01-06", "06.01.2027", "Jan-06"];
    assert_same_map(CLEAN, dates.map(|date| CLEAN.replace("1-6", date)));
    assert_same_map(CLEAN, ["07. Dez", "07-déc", "07-dic"].map(|date| CLEAN.replace("7-12", date)));
    let every_cell = "d12,Mountains,Hills,Plains\nMountains,6-Jan,12-Jul,\n\
                      Hills,4-Jan,8-May,12-Sep\nPlains,,3-Jan,12-Apr";
    assert_same_map(CLEAN, [every_cell]);
    let side = "d100,any\n1-50,Hills\n51-100,Plains";
    assert_same_map(side, [side.replace("1-50", "Jan-50")]);
}

#[test]
fn every_shape_of_one_table() {
    let source_a_column = "d12,Mountains,Hills,Plains\nMountains,1-6,1-4,\n\
                           Hills,7-12,5-8,1-3\nPlains,,9-12,4-12";
    let ranges_down_the_side = "d12,Mountains,Hills,Plains\n1-3,same,up,+1\n4,same,1,same\n\
                                5-6,up 2,same,down\n7-8,down,same,Plains\n9-12,-1,Plains,same";
    let ranges_along_the_top = "d12,1-3,4,5-6,7-8,9-12\nMountains,same,same,same,down,down\n\
                                Hills,up,up,same,same,down\nPlains,up,same,same,same,same";
    assert_same_map(CLEAN, [source_a_column, ranges_down_the_side, ranges_along_the_top]);
}

#[test]
fn a_table_file_may_have_capitals_in_its_name() {
    let rules = rules_with(&[("Tables/Elevation.CSV", CLEAN)]);
    assert!(line_of_hexes(&rules, 600) == map_of(CLEAN.as_bytes()));
}

#[test]
#[ignore = "needs LibreOffice"]
fn long_a_table_survives_libreoffice() {
    let shipped = String::from_utf8(Rules::base().asset(ELEVATION).unwrap().to_vec()).unwrap();
    let steps = "2d6,any\n4 or less,-1\n5-9,same\n10+,+1\n";
    let by_default = |table: &str| through_libreoffice(table, "44,34,76");
    // "Detect special numbers" reads each cell as if it were typed.
    let as_typed = |table: &str| through_libreoffice(table, "44,34,76,1,,1033,false,true");
    for table in [&*shipped, CLEAN, &steps.replace("10+", "10 or more")] {
        assert_same_map(table, [by_default(table), as_typed(table)]);
    }
    // It takes `10+` for 10, which cannot be told from a gap that was typed.
    for saved in [by_default(steps), as_typed(steps)] {
        assert_errors(&[(ELEVATION, &saved)], &["4 [10] gap...write `10 or more`"]);
    }
}

/// Opened with these CSV options, saved as a spreadsheet, and saved from that as CSV.
fn through_libreoffice(table: &str, options: &str) -> String {
    let folder = folder_of(&[("table.csv", table)]);
    let profile = format!("-env:UserInstallation=file://{}/profile", folder.path().display());
    let filter = format!("--infilter=CSV:{options}");
    for step in [
        [&*filter, "--convert-to", "ods", "--outdir", ".", "table.csv"].as_slice(),
        &["--convert-to", "csv", "--outdir", "saved", "table.ods"],
    ] {
        let mut office = Command::new("soffice");
        succeeds(office.current_dir(&folder).args([&profile, "--headless"]).args(step));
    }
    fs::read_to_string(folder.path().join("saved/table.csv")).unwrap()
}
