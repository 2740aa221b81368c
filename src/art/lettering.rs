//! Letters the names on a map: each beside or along its subject, and none touching another.

use bevy::math::{Rect, Vec2};
use hexx::Hex;
use resvg::tiny_skia::{Path, Transform};
use rustc_hash::FxHashMap;

use super::arc::Arc;
use super::fonts::{Face, Type};
use super::picture::blank;
use super::{Art, HEX_HEIGHT, Picture, Rgba, centre, hex_at, pen};
use crate::terrain::{Label, LabelKind, Marker};

/// A longer name is cut short on the map.
const LONGEST: usize = 48;
const MARKER_RADIUS: f32 = 19.0;

#[derive(Clone, Debug)]
pub struct Lettering {
    /// Its index among the labels.
    pub label: usize,
    pub bounds: Rect,
    pub outline: Path,
    pub colour: Rgba,
    /// A stroke under the letters, which keeps them legible over woods and hills.
    pub halo: Rgba,
    pub halo_width: f32,
    /// Circles that cover it.
    pub footprint: Vec<(Vec2, f32)>,
}

impl Lettering {
    /// Covers `bounds`.
    pub fn picture(&self, pixels_per_unit: f32) -> Picture {
        let pixels = (self.bounds.size() * pixels_per_unit).ceil();
        let mut pixmap = blank(pixels.x as u32, pixels.y as u32);
        let scale = pixels / self.bounds.size();
        let transform = Transform::from_scale(scale.x, scale.y)
            .pre_translate(-self.bounds.min.x, -self.bounds.min.y);
        pen::stroke(&mut pixmap, &self.outline, self.halo, self.halo_width, transform);
        pen::fill(&mut pixmap, &self.outline, self.colour, transform);
        pixmap.into()
    }
}

/// Circles on the page, found by a coarse hex grid.
struct Circles {
    cells: FxHashMap<Hex, Vec<(Vec2, f32)>>,
    scale: f32,
}

impl Circles {
    fn new(scale: f32) -> Self {
        Self { cells: FxHashMap::default(), scale: scale.max(1.0) }
    }

    fn add(&mut self, circle: (Vec2, f32)) {
        self.cells.entry(hex_at(circle.0 / self.scale)).or_default().push(circle);
    }

    fn touches(&self, &(at, radius): &(Vec2, f32)) -> bool {
        let cells = hex_at(at / self.scale).range(1).filter_map(|cell| self.cells.get(&cell));
        cells.flatten().any(|(other, size)| at.distance_squared(*other) < (radius + size).powi(2))
    }
}

impl Art {
    /// At a `scale` above 1 the letters are larger, and the names of small things are left out.
    pub fn letter(&self, labels: &[Label], markers: &[Marker], scale: f32) -> Vec<Lettering> {
        let everywhere = Rect { min: Vec2::MIN, max: Vec2::MAX };
        self.letter_within(everywhere, labels, markers, scale)
    }

    /// A name with no clear place inside `frame` is left out.
    pub fn letter_within(
        &self,
        frame: Rect,
        labels: &[Label],
        markers: &[Marker],
        scale: f32,
    ) -> Vec<Lettering> {
        let (mut taken, mut rivers) = (Circles::new(scale), Circles::new(scale));
        markers.iter().for_each(|marker| taken.add((centre(marker.hex), MARKER_RADIUS * scale)));
        for river in labels.iter().filter(|label| label.kind == LabelKind::River) {
            waypoints(&river.hexes).into_iter().for_each(|at| rivers.add((at, 12.0)));
        }
        let mut order: Vec<_> = labels.iter().enumerate().collect();
        order.retain(|(_, label)| is_worth_naming(label, scale));
        order.sort_by_key(|(_, label)| (rank(label.kind), usize::MAX - label.hexes.len()));

        let place = |(index, label): (usize, &Label)| {
            let (text, style, colour) = self.style(label, scale);
            let width = style.width(&text);
            let mut places = Vec::new();
            for (arc, cost) in candidates(label, width, style.size, scale) {
                let circles = footprint(arc, width, style.size);
                let is_clear = |circle: &(Vec2, f32)| {
                    frame.inflate(-circle.1).contains(circle.0) && !taken.touches(circle)
                };
                if circles.iter().all(is_clear) {
                    let wet = circles.iter().filter(|circle| rivers.touches(circle)).count();
                    places.push((cost + wet as f32 * 0.4, arc, circles));
                }
            }
            let (_, arc, footprint) = places.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
            let outline = style.along(&text, |distance| arc.at(distance))?;
            footprint.iter().for_each(|&circle| taken.add(circle));
            let (ink, halo_width) = (outline.bounds(), style.size * 0.24);
            let bounds = Rect::new(ink.left(), ink.top(), ink.right(), ink.bottom());
            let (bounds, halo) = (bounds.inflate(halo_width), self.halo());
            Some(Lettering { label: index, bounds, outline, colour, halo, halo_width, footprint })
        };
        order.into_iter().filter_map(place).collect()
    }

    pub fn halo(&self) -> Rgba {
        self.colours.paper.faded(0.82)
    }

    /// As on old surveys: water in italic, land upright, and regions in spaced capitals.
    fn style(&self, label: &Label, scale: f32) -> (String, Type, Rgba) {
        let colours = &self.colours;
        let extent = (label.hexes.len() as f32 / 30.0).min(1.0);
        let (face, size, tracking, colour) = match label.kind {
            LabelKind::River => (Face::Italic, 23.0 + 9.0 * extent, 0.07, colours.water_names),
            LabelKind::Lake => (Face::Italic, 22.0 + 12.0 * extent, 0.04, colours.water_names),
            LabelKind::Falls => (Face::Italic, 19.0, 0.02, colours.water_names),
            LabelKind::Range => (Face::Bold, 20.0 + 7.0 * extent, 0.24, colours.ink),
            LabelKind::Peak => (Face::Regular, 20.0, 0.02, colours.ink),
            LabelKind::Port => (Face::Bold, 27.0, 0.03, colours.ink),
            LabelKind::Place => (Face::Regular, 23.0, 0.02, colours.ink),
            LabelKind::Nation => (Face::Regular, 29.0, 0.4, colours.route),
        };
        let mut text: String = label.text.chars().take(LONGEST).collect();
        if text.len() < label.text.len() {
            text.push('…');
        }
        if matches!(label.kind, LabelKind::Range | LabelKind::Nation) {
            text = text.to_uppercase();
        }
        (text, Type { face, size: size * scale, tracking }, colour)
    }
}

/// The first to be placed get the best places.
fn rank(kind: LabelKind) -> Option<usize> {
    use LabelKind::*;
    [Port, Place, River, Lake, Range, Peak, Falls, Nation].iter().position(|&other| other == kind)
}

fn is_worth_naming(label: &Label, scale: f32) -> bool {
    let least_hexes = match label.kind {
        LabelKind::Port => 1.0,
        LabelKind::Place => scale / 3.0,
        LabelKind::Peak | LabelKind::Falls | LabelKind::Lake => scale * scale / 2.3,
        LabelKind::River | LabelKind::Range | LabelKind::Nation => 5.0 * (scale - 1.0),
    };
    label.hexes.len() as f32 >= least_hexes.max(1.0)
}

/// Points on a river's course, which crosses each side and cuts the corner of each bend.
fn waypoints(hexes: &[Hex]) -> Vec<Vec2> {
    let crossings: Vec<Vec2> =
        hexes.windows(2).map(|pair| centre(pair[0]).midpoint(centre(pair[1]))).collect();
    let mut points = Vec::from_iter(hexes.first().copied().map(centre));
    for (index, &crossing) in crossings.iter().enumerate() {
        let middle = centre(hexes[index + 1]);
        let bend = crossings.get(index + 1).map(|&next| middle.midpoint(crossing.midpoint(next)));
        points.extend([crossing, bend.unwrap_or(middle)]);
    }
    points
}

/// Where a name might go, and how much worse each place is than the ideal.
fn candidates(label: &Label, width: f32, size: f32, scale: f32) -> Vec<(Arc, f32)> {
    let centres: Vec<Vec2> = label.hexes.iter().copied().map(centre).collect();
    let spine = Arc::through(&centres, width);
    let over = |arc: Arc| [0.0, 1.2, -1.2, 2.4, -2.4_f32].map(|n| (arc.shifted(n * size), n.abs()));
    let is_broad = centres.iter().any(|at| at.distance(spine.middle) > width * 0.35);
    match label.kind {
        LabelKind::River => beside_river(&waypoints(&label.hexes), width, size),
        LabelKind::Range | LabelKind::Nation => over(spine).into(),
        LabelKind::Lake if is_broad => over(spine).into(),
        _ => beside_point(spine.middle, width, size, scale),
    }
}

fn beside_point(at: Vec2, width: f32, size: f32, scale: f32) -> Vec<(Arc, f32)> {
    let gap = MARKER_RADIUS * scale + size * 0.6 + 1.0;
    let reach = Vec2::new(width / 2.0 + gap - size * 0.3, gap);
    let ways = [(0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.7, 1.0), (-0.7, 1.0)];
    let ways = ways.into_iter().chain([(0.7, -1.0), (-0.7, -1.0), (0.0, 1.9), (0.0, -1.9)]);
    let place = |(rank, way)| (Arc::level(at + reach * Vec2::from(way)), rank as f32 * 0.15);
    ways.enumerate().map(place).collect()
}

/// On either bank of each stretch as long as the name. Straight, level and central is best.
fn beside_river(points: &[Vec2], width: f32, size: f32) -> Vec<(Arc, f32)> {
    let length = ((width / HEX_HEIGHT * 2.2) as usize + 2).min(points.len());
    let mut places = Vec::new();
    for (start, stretch) in points.windows(length).enumerate() {
        let arc = Arc::through(stretch, width);
        let offsets = stretch.iter().map(|&at| arc.offset_of(at));
        let (above, below) = offsets.fold((0.0, 0.0), |(a, b), n: f32| (n.min(a), n.max(b)));
        let off_centre = ((start + length / 2) as f32 / points.len() as f32 - 0.5).abs();
        let cost = (below - above) / 20.0 + off_centre * 2.0 + arc.heading.y.powi(2);
        let gap = 13.0 + size * 0.5;
        places.extend([(arc.shifted(above - gap), cost), (arc.shifted(below + gap), cost + 0.2)]);
    }
    places
}

fn footprint(arc: Arc, width: f32, size: f32) -> Vec<(Vec2, f32)> {
    let span = (width - size * 0.6).max(0.0);
    let steps = (span / (size * 0.7)).ceil().max(1.0);
    (0..=steps as usize).map(|i| (arc.at((i as f32 / steps - 0.5) * span).0, size * 0.58)).collect()
}
