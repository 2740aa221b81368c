//! The legend: a specimen and a name for each thing that is on the map.

use std::collections::BTreeSet;

use bevy::math::{Rect, Vec2};
use hexx::Hex;
use rustc_hash::FxHashSet;

use super::marks::{Mark, specimen_marks};
use crate::art::fonts::{Face, Type};
use crate::art::{Art, HEX_WIDTH, Subject, corners, pen};
use crate::export::gazetteer::Gazetteer;

/// Of a row, in widths of an entry.
const ROW: f32 = 1.42;
const BETWEEN_GROUPS: f32 = 0.5;
/// Leaves more between two names than there is between the words of one.
const NAME_ROOM: f32 = 0.86 * HEX_WIDTH;

/// Entries under one heading.
type Group<'a> = (&'a str, &'a [Subject]);

pub fn marks(places: &Gazetteer, art: &Art, area: Rect) -> Vec<Mark> {
    let subjects = subjects(places, art);
    let heading = |subject: &Subject| subject.heading(places.rules);
    let alike = subjects.chunk_by(|a, b| heading(a) == heading(b));
    let groups: Vec<Group> = alike.map(|group| (heading(&group[0]), group)).collect();

    let mut entry = area.height() / ROW * 0.62;
    let rows = loop {
        let rows = wrap(&groups, area.width() / entry);
        if rows.len() as f32 * ROW * entry <= area.height() {
            break rows;
        }
        entry *= 0.97;
    };
    let mut marks = Vec::new();
    let top = area.center().y - rows.len() as f32 * ROW * entry / 2.0;
    for (index, row) in rows.iter().enumerate() {
        let left = area.center().x - breadth(row) * entry / 2.0;
        let mut corner = Vec2::new(left, top + index as f32 * ROW * entry);
        for &group in row {
            let drawn = draw(group, places, art).into_iter();
            marks.extend(drawn.filter_map(|mark| mark.placed(entry / HEX_WIDTH, corner)));
            corner.x += (group.1.len() as f32 + BETWEEN_GROUPS) * entry;
        }
    }
    marks
}

fn subjects(places: &Gazetteer, art: &Art) -> Vec<Subject> {
    let on_hexes: FxHashSet<_> = places.tiles().flat_map(|tile| art.subjects(&tile)).collect();
    let signs = places.markers.iter().map(|marker| Subject::Marker(marker.kind));
    let all: BTreeSet<_> = on_hexes.into_iter().chain(signs).map(Subject::typical).collect();
    all.into_iter().filter(|&subject| !art.specimen(subject, 0).is_blank()).collect()
}

fn breadth(row: &[Group]) -> f32 {
    row.iter().map(|group| group.1.len() as f32 + BETWEEN_GROUPS).sum::<f32>() - BETWEEN_GROUPS
}

/// Rows of at most `room` entries. A group is broken only if no row could hold it.
fn wrap<'a>(groups: &[Group<'a>], room: f32) -> Vec<Vec<Group<'a>>> {
    let mut rows: Vec<Vec<Group>> = Vec::new();
    for &(heading, subjects) in groups {
        for part in subjects.chunks((room as usize).max(1)) {
            match rows.last_mut() {
                Some(row) if breadth(row) + BETWEEN_GROUPS + part.len() as f32 <= room => {
                    row.push((heading, part));
                }
                _ => rows.push(vec![(heading, part)]),
            }
        }
    }
    rows
}

/// From the origin, with each entry as wide as a hex.
fn draw((heading, subjects): Group, places: &Gazetteer, art: &Art) -> Vec<Mark> {
    const SPECIMEN: f32 = 0.84;
    let (ink, width) = (art.colours.ink, subjects.len() as f32 * HEX_WIDTH);
    let capitals = Type { face: Face::Regular, size: 17.0, tracking: 0.18 };
    let rule = pen::lines([[Vec2::new(8.0, 23.0), Vec2::new(width - 8.0, 23.0)]]);
    let mut marks = Vec::from_iter(rule.map(|rule| Mark::Stroke(rule, ink.faded(0.6), 0.9)));
    marks.extend(Mark::line(
        &heading.to_uppercase(),
        capitals,
        Vec2::new(width / 2.0, 11.0),
        width,
        ink,
    ));
    for (index, &subject) in subjects.iter().enumerate() {
        let x = (index as f32 + 0.5) * HEX_WIDTH;
        let mut specimen = specimen_marks(&art.specimen(subject, 0), 0.0);
        let rim =
            pen::polygons([corners(Hex::ZERO)]).map(|rim| Mark::Stroke(rim, ink.faded(0.4), 1.0));
        specimen.extend(rim);
        marks.extend(specimen.into_iter().filter_map(|it| it.placed(SPECIMEN, Vec2::new(x, 68.0))));
        for (line, style, y) in caption(subject.name(places.rules)) {
            marks.extend(Mark::line(line, style, Vec2::new(x, y), NAME_ROOM, ink));
        }
    }
    marks
}

/// The lines of a name, each with its type and height: two, if one would be much too wide.
fn caption(name: &str) -> Vec<(&str, Type, f32)> {
    let italic = |size| Type { face: Face::Italic, size, tracking: 0.0 };
    let (large, small) = (italic(21.0), italic(17.0));
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|at| at.abs_diff(name.len() / 2));
    match middle.filter(|_| small.width(name) > NAME_ROOM) {
        Some(at) => vec![(&name[..at], small, 115.0), (&name[at + 1..], small, 131.0)],
        None => vec![(name, large, 119.0)],
    }
}
