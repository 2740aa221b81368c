//! A layer that a mod adds shows in every export, unless it is hidden.

use headwaters::export::Format;
use headwaters::rules::Rules;
use headwaters::terrain::Region;

use super::fixture::{Sample, tiled_layer};
use crate::program::folder_of;

fn with_shrines(hidden: bool) -> Sample {
    let terrain = format!(
        "[layer.holy]\nstart = \"none\"\nhidden = {hidden}\n[holy.none]\n[holy.shrine]\n[holy.barrow]"
    );
    let table = "d6,any\n1 to 4,none\n5,shrine\n6,barrow";
    let folder = folder_of(&[("terrain.toml", &terrain), ("tables/holy.csv", table)]);
    let rules = Rules::load(&[folder.path().to_owned()]).unwrap();
    let mut sample = Sample::rolled(rules, 1, None, Region::Radius(3));
    (sample.options.bare, sample.options.hex_size) = (true, Some(40));
    sample
}

#[test]
fn in_words() {
    let (mut shown, mut hidden) = (with_shrines(false), with_shrines(true));
    (shown.options.bare, hidden.options.bare) = (false, false);
    for format in [Format::Svg, Format::Tmx, Format::TextMapper, Format::Csv, Format::Markdown] {
        let mentions = |sample: &Sample| sample.text(format).to_lowercase().contains("barrow");
        assert!(mentions(&shown) && !mentions(&hidden), "{format:?}");
    }
    let in_csv = shown.rows().iter().filter(|row| row["holy"] == "shrine").count();
    let in_tiled = tiled_layer(&shown.text(Format::Tmx), "holy");
    assert_eq!(in_tiled.values().filter(|id| *id == "shrine").count(), in_csv);
}

#[test]
fn in_pixels() {
    let mut plain = Sample::rolled(Rules::base(), 1, None, Region::Radius(3));
    plain.options = with_shrines(true).options;
    assert!(with_shrines(true).png() == plain.png());
    assert!(with_shrines(false).png().differences(&plain.png()).len() > 300);
}

fn rolled_with(files: &[(&str, &str)]) -> Sample {
    let folder = folder_of(files);
    Sample::rolled(Rules::load(&[folder.path().to_owned()]).unwrap(), 1, None, Region::Radius(3))
}

#[test]
fn the_key_leaves_out_a_layers_usual_kind() {
    let key = with_shrines(false).text(Format::Markdown);
    assert!(key.contains("Holy: Shrine") && !key.contains("None"), "{key}");
    let climate = ("tables/climate.csv", "d6,Hot,Cold\nHot,1-3,4-6\nCold,1-5,6");
    let key = rolled_with(&[climate]).text(Format::Markdown);
    assert!(key.contains("Climate is Hot.") && !key.contains("Climate: Hot"), "{key}");
}

#[test]
fn a_books_own_names_are_in_the_key_and_the_csv() {
    let mut sample = rolled_with(&[("tables/terrain.csv", "d2,any\n1,Glacier\n2,Hills")]);
    let key = sample.text(Format::Markdown);
    assert!(key.contains("Glacier: Mountains, Barren.") && !key.contains("Hills: "), "{key}");
    for row in sample.rows().iter().filter(|row| row["q"] != "0" || row["r"] != "0") {
        assert_eq!(row["terrain"], if row["elevation"] == "hills" { "Hills" } else { "Glacier" });
    }
    let valleys = sample.rules.elevation().find("valleys").unwrap();
    sample.tiles.values_mut().for_each(|tile| tile.elevation = valleys);
    assert!(!sample.text(Format::Markdown).contains("Glacier"), "once they are painted over");
}

#[test]
fn a_long_name_takes_two_lines_of_the_legend_and_stays_readable_in_the_key() {
    let sample = rolled_with(&[
        ("tables/lair.csv", "d2,any\n1,None\n2,Orcs"),
        ("terrain.toml", "[lair.none]\n[lair.orcs]\nname = \"Hobgoblins & bugbears\""),
    ]);
    assert!(sample.text(Format::Svg).contains(">Hobgoblins<"));
    assert!(sample.text(Format::Markdown).contains("Hobgoblins &amp; bugbears"));
}
