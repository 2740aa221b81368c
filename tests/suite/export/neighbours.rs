//! Every format shows the same map, only moved: so neighbours stay neighbours.

use std::collections::{HashMap, HashSet};

use headwaters::export::Format;
use headwaters::rules::{Rules, WaterRole};
use headwaters::terrain::Region;
use hexx::Hex;

use super::fixture::{Sample, at, tiled_layer};

/// Wide, narrow, and one whose first column is an odd one.
fn samples() -> [Sample; 3] {
    let round = |radius| Sample::rolled(Rules::base(), 5, None, Region::Radius(radius));
    [Sample::strip(), round(8), round(9)]
}

/// Checks that `read` has the vegetation of each hex but the lakes, and gives how far it moved.
fn assert_same_land(sample: &Sample, read: &HashMap<Hex, String>) -> Hex {
    let rules = &sample.rules;
    let land = sample.tiles.values().filter(|it| rules.water()[it.water].role != WaterRole::Lake);
    let land: Vec<_> =
        land.map(|it| (it.hex, rules.vegetation()[it.vegetation].id.clone())).collect();
    let first = |hexes: Vec<Hex>| hexes.into_iter().min_by_key(|hex| hex.to_array()).unwrap();
    let shift = first(read.keys().copied().collect()) - first(land.iter().map(|it| it.0).collect());
    assert_eq!(&HashMap::from_iter(land.into_iter().map(|(hex, id)| (hex + shift, id))), read);
    shift
}

/// From 0101, 001001 or 01.01.00.
fn numbered(number: &str) -> Hex {
    let dotted = number.strip_suffix(".00").and_then(|rest| rest.split_once('.'));
    let (column, row) = dotted.unwrap_or_else(|| number.split_at(number.len() / 2));
    at(column.parse::<i32>().unwrap() - 1, row.parse::<i32>().unwrap() - 1)
}

#[test]
fn in_csv() {
    for sample in samples() {
        let rows = sample.rows();
        let land = rows.iter().filter(|row| row["water"] != "lake");
        let read = land.map(|row| (numbered(&row["hex"]), row["vegetation"].clone())).collect();
        let shift = assert_same_land(&sample, &read);
        assert_eq!(rows.len(), sample.tiles.len());
        for row in &rows {
            let [q, r, column, line] =
                ["q", "r", "column", "row"].map(|it| row[it].parse().unwrap());
            assert_eq!(
                [Hex::new(q, r) + shift, at(column - 1, line - 1)],
                [numbered(&row["hex"]); 2]
            );
        }
    }
}

#[test]
fn in_tiled() {
    for sample in samples() {
        assert_same_land(&sample, &tiled_layer(&sample.text(Format::Tmx), "vegetation"));
    }
}

#[test]
fn in_the_hex_key() {
    for sample in samples() {
        let key = sample.text(Format::Markdown);
        let entries = key.lines().filter_map(|line| {
            let (number, rest) = line.strip_prefix("**")?.split_once("**")?;
            let kinds: Vec<_> = rest.rsplit(" · ").next()?.split('.').next()?.split(", ").collect();
            (!kinds.contains(&"Lake")).then(|| (numbered(number), kinds[1].to_lowercase()))
        });
        assert_same_land(&sample, &entries.collect());
    }
}

#[test]
fn in_text_mapper_with_every_step_of_every_river() {
    for sample in samples() {
        let text = sample.text(Format::TextMapper);
        let lines = text.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_digit()));
        let (mut land, mut steps) = (HashMap::new(), Vec::new());
        for words in lines.map(|line| line.split(' ').collect::<Vec<_>>()) {
            let is_long = words[0].contains('.');
            assert_eq!(is_long, sample.tiles.len() == 104 * 9, "{words:?}");
            let hexes: Vec<_> = words[0].split('-').map(numbered).collect();
            steps.extend(hexes.windows(2).map(|step| (step[0], step[1])));
            if hexes.len() == 1 && words[1] != "lake" {
                land.insert(hexes[0], words[1].to_owned());
            }
            for word in words[1..].iter().take_while(|word| !word.starts_with('"')) {
                assert!(text.contains(&format!("\n{word} ")), "{word} is not defined");
            }
        }
        let shift = assert_same_land(&sample, &land);
        let flows = sample.tiles.values().filter_map(|it| Some((it.hex, it.reach?.flows_to?)));
        let flows: HashSet<_> =
            flows.map(|(hex, side)| (hex + shift, side.of(hex) + shift)).collect();
        assert!(!flows.is_empty());
        assert_eq!(steps.len(), flows.len());
        assert_eq!(HashSet::from_iter(steps), flows);
    }
}
