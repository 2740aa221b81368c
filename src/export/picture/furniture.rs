//! What stands round a map: its border, title, compass and legend.

use bevy::math::{Rect, Vec2};
use hexx::Hex;

use super::marks::Mark;
use super::{Page, legend};
use crate::art::fonts::{Face, Type};
use crate::art::{Art, HEX_WIDTH, Stamp, pen};
use crate::export::gazetteer::Gazetteer;
use crate::terrain::Finish;

pub fn furnish(places: &Gazetteer, art: &Art, page: &Page) -> Vec<Mark> {
    let Page { sheet, frame, unit, .. } = *page;
    let footer = Rect::new(frame.min.x, frame.max.y + 2.0 * unit, frame.max.x, sheet.max.y - unit);
    (border(art, page).into_iter().flatten())
        .chain(heading(places, art, page).into_iter().flatten())
        .chain(compass(places, art, page))
        .chain(legend::marks(places, art, footer))
        .collect()
}

fn outline(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}

/// Clean margins, and a graduated line between two plain ones.
fn border(art: &Art, page: &Page) -> [Option<Mark>; 4] {
    let Page { sheet, frame, unit, .. } = *page;
    let (ink, paper) = (art.colours.ink, art.colours.paper);
    let mut hole = outline(frame);
    hole.reverse();
    let margins = pen::polygons([outline(sheet.inflate(HEX_WIDTH)), hole]);

    let (thickness, corners) = (0.36 * unit, outline(frame));
    let bars = (0..4).flat_map(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let outward = -(to - from).normalize().perp() * thickness;
        let count = (from.distance(to) / unit / 5.0) as u32 * 2 + 1;
        let at = move |step: u32| from.lerp(to, step as f32 / count as f32);
        (0..count).step_by(2).map(move |i| [at(i), at(i + 1), at(i + 1) + outward, at(i) + outward])
    });
    let fine = pen::polygons([outline(frame), outline(frame.inflate(thickness))]);
    let heavy = pen::polygons([outline(frame.inflate(0.9 * unit))]);
    [
        margins.map(|path| Mark::Fill(path, paper)),
        pen::polygons(bars).map(|path| Mark::Fill(path, ink.faded(0.85))),
        fine.map(|path| Mark::Stroke(path, ink, 0.055 * unit)),
        heavy.map(|path| Mark::Stroke(path, ink, 0.17 * unit)),
    ]
}

fn heading(places: &Gazetteer, art: &Art, page: &Page) -> [Option<Mark>; 2] {
    let Page { sheet, frame, unit, .. } = *page;
    let line = |text: &str, face, size: f32, tracking, down: f32| {
        let at = Vec2::new(frame.center().x, sheet.min.y + down * unit);
        let style = Type { face, size: size * unit, tracking };
        Mark::line(text, style, at, frame.width() - 20.0 * unit, art.colours.ink)
    };
    let down = if places.caption.is_empty() { 4.7 } else { 3.9 };
    [
        line(&places.options.title().to_uppercase(), Face::Regular, 3.6, 0.2, down),
        line(places.caption, Face::Italic, 1.7, 0.03, 7.1),
    ]
}

/// In a corner of the map that has no land, or else beside the title.
fn compass(places: &Gazetteer, art: &Art, page: &Page) -> Option<Mark> {
    let Page { sheet, frame, unit, .. } = *page;
    let size = (12.0 * unit).min(frame.height());
    let is_clear = |at: &Vec2| {
        let under = page.hexes_in(Rect::from_center_size(*at, Vec2::splat(size + HEX_WIDTH)));
        under.into_iter().all(|hex| {
            let is_land = places.chart.tile(hex).is_some_and(|tile| !places.is_sea(&tile));
            !is_land && places.markers_at(hex).is_empty()
        })
    };
    let corner = outline(frame.inflate(-size * 0.62)).into_iter().rev().find(is_clear);
    let by_title = Vec2::new(frame.max.x - 4.0 * unit, sheet.min.y + 4.7 * unit);
    let (at, size) = corner.map_or((by_title, 7.5 * unit), |at| (at, size));
    let rose = art.sign("compass", Hex::ZERO, Finish::Engraving)?;
    Some(Mark::Stamp(Stamp { at, size: Vec2::splat(size), ..rose }))
}
