//! A map as CSV: a row a hex.

use std::io::{self, Write};

use super::gazetteer::Gazetteer;
use super::{Progress, escape};
use crate::art::{Subject, feature_sign, marker_sign};
use crate::terrain::{Metres, RiverFeature};

/// Without it Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const PLACE: [&str; 5] = ["hex", "column", "row", "q", "r"];
const DETAILS: [&str; 9] =
    ["river", "flows_to", "feature", "fall_m", "peak_m", "signs", "names", "description", "note"];

pub fn write(places: &Gazetteer, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut csv = csv::Writer::from_writer(out);
    let layers = places.layers().chain(places.book()).map(|layer| layer.id.as_str());
    for heading in PLACE.into_iter().chain(layers).chain(DETAILS) {
        csv.write_field(&*escape::cell(heading))?;
    }
    csv.write_record(None::<&str>)?;

    for tile in places.tiles_with(progress) {
        let (hex, number) = (tile.hex, places.grid.number(tile.hex));
        csv.write_field(number.to_string())?;
        for coordinate in [number.column, number.row, hex.x, hex.y] {
            csv.write_field(coordinate.to_string())?;
        }
        for (_, kind) in places.kinds(&tile) {
            csv.write_field(&*escape::cell(kind.map_or("", |kind| &kind.id)))?;
        }
        if places.book().is_some() {
            csv.write_field(&*escape::cell(places.book_name(&tile).unwrap_or_default()))?;
        }
        let feature = tile.reach.and_then(|reach| reach.feature);
        let fall = match feature {
            Some(RiverFeature::Waterfall(metres)) => Some(metres),
            _ => None,
        };
        let metres = |height: Option<Metres>| height.map_or(String::new(), |it| it.0.to_string());
        let signs: Vec<_> = places.markers_at(hex).iter().copied().map(marker_sign).collect();
        let names: Vec<_> = places.labels_at(hex).map(|label| label.text.as_str()).collect();
        let details: [&str; DETAILS.len()] = [
            &tile.reach.map_or("", |reach| Subject::width_name(reach.width)).to_lowercase(),
            tile.reach.and_then(|reach| reach.flows_to).map_or("", |side| side.name()),
            feature.map_or("", feature_sign),
            &metres(fall),
            &metres(tile.peak),
            &signs.join("; "),
            &names.join("; "),
            &places.description(&tile),
            places.note(hex),
        ];
        details.into_iter().try_for_each(|text| csv.write_field(&*escape::cell(text)))?;
        csv.write_record(None::<&str>)?;
    }
    csv.flush()
}
