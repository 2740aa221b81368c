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
