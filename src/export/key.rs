//! A hex key in Markdown: an index of names, then a paragraph a hex.

use std::io::{self, Write};

use super::Progress;
use super::escape::markdown;
use super::gazetteer::{Gazetteer, anchor};
use crate::art::{Subject, feature_sign};
use crate::rules::{Slot, WaterRole};
use crate::terrain::{Reach, RiverFeature, Tile};

pub fn write(places: &Gazetteer, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    writeln!(out, "# {}\n", markdown(places.options.title()))?;
    if !places.caption.is_empty() {
        writeln!(out, "## {}\n", markdown(places.caption))?;
    }
    writeln!(out, "Hexes are numbered by column, then row. Even columns lie half a hex lower.")?;
    for layer in places.layers().filter(|layer| layer.slot.extra().is_some()) {
        let usual = &layer[layer.start];
        if !usual.is_nothing() {
            let (layer, usual) = (markdown(&layer.name), markdown(&usual.name));
            writeln!(out, "Where a hex does not say, {layer} is {usual}.")?;
        }
    }
    index(places, out)?;
    writeln!(out, "\n## Hexes")?;
    for tile in places.tiles_with(progress) {
        let is_named = places.labels_at(tile.hex).next().is_some();
        if !places.is_sea(&tile) || is_named || !places.note(tile.hex).is_empty() {
            paragraph(places, &tile, out)?;
        }
    }
    Ok(())
}

fn index(places: &Gazetteer, out: &mut dyn Write) -> io::Result<()> {
    let mut names: Vec<_> =
        places.labels.iter().filter_map(|label| Some((&label.text, anchor(label)?))).collect();
    names.sort_by_key(|&(name, _)| name);
    if !names.is_empty() {
        writeln!(out, "\n## Names\n\n| Name | Hex |\n|---|---|")?;
    }
    for (name, hex) in names {
        writeln!(out, "| {} | {} |", markdown(name), places.grid.number(hex))?;
    }
    Ok(())
}

/// Such as "Glacier: Mountains, Barren, Lairs: Dragon."
fn land(places: &Gazetteer, tile: &Tile) -> String {
    let kinds = places.kinds(tile).filter_map(|(layer, kind)| match (layer.slot, kind?) {
        (Slot::WATER, kind) if kind.role == WaterRole::Dry => None,
        (slot, kind) if slot.extra().is_some() => {
            (tile.kinds()[slot] != layer.start).then(|| format!("{}: {}", layer.name, kind.name))
        }
        (_, kind) => Some(kind.name.clone()),
    });
    let kinds: Vec<_> = kinds.collect();
    match places.book_name(tile).filter(|name| kinds.iter().all(|kind| kind != name)) {
        Some(name) => format!("{name}: {}.", kinds.join(", ")),
        None => format!("{}.", kinds.join(", ")),
    }
}

fn paragraph(places: &Gazetteer, tile: &Tile, out: &mut dyn Write) -> io::Result<()> {
    let mut sentences = vec![land(places, tile)];
    let signs = places.markers_at(tile.hex).iter().map(|&kind| Subject::marker_name(kind));
    sentences.extend(signs.map(|sign| format!("{sign}.")));
    sentences.push(places.description(tile));
    sentences.extend(tile.peak.map(|height| format!("A summit of {} m.", height.0)));
    sentences.extend(tile.reach.and_then(|reach| river(places, tile, reach)));
    sentences.push(places.note(tile.hex).to_owned());
    sentences.retain(|sentence| !sentence.is_empty());

    write!(out, "\n**{}**", places.grid.number(tile.hex))?;
    for label in places.labels_at(tile.hex) {
        write!(out, " · {}", markdown(&label.text))?;
    }
    writeln!(out, " · {}", markdown(&sentences.join(" ")))
}

fn river(places: &Gazetteer, tile: &Tile, reach: Reach) -> Option<String> {
    let (side, width) = (reach.flows_to?, Subject::width_name(reach.width).to_lowercase());
    let next = side.of(tile.hex);
    let to = match places.grid.contains(next) {
        true => format!("to {}", places.grid.number(next)),
        false => "off the map".to_owned(),
    };
    let by = match reach.feature {
        Some(RiverFeature::Waterfall(height)) => format!(", over a fall of {} m", height.0),
        Some(feature) => format!(", by a {}", feature_sign(feature)),
        None => String::new(),
    };
    Some(format!("A {width} flows {} {to}{by}.", side.name()))
}
