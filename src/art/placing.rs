//! The places where a name might go, and the room that it takes there.

use bevy::math::Vec2;
use hexx::Hex;
use rustc_hash::FxHashMap;

use super::arc::Arc;
use super::{HEX_HEIGHT, centre, hex_at};
use crate::terrain::{Label, LabelKind};

pub const MARKER_RADIUS: f32 = 19.0;

/// Circles on the page, found by a coarse hex grid.
pub struct Circles {
    cells: FxHashMap<Hex, Vec<(Vec2, f32)>>,
    scale: f32,
}

impl Circles {
    pub fn new(scale: f32) -> Self {
        Self { cells: FxHashMap::default(), scale: scale.max(1.0) }
    }

    pub fn add(&mut self, circle: (Vec2, f32)) {
        self.cells.entry(hex_at(circle.0 / self.scale)).or_default().push(circle);
    }

    pub fn touches(&self, &(at, radius): &(Vec2, f32)) -> bool {
        let cells = hex_at(at / self.scale).range(1).filter_map(|cell| self.cells.get(&cell));
        cells.flatten().any(|(other, size)| at.distance_squared(*other) < (radius + size).powi(2))
    }
}

/// Points on a river's course, which crosses each side and cuts the corner of each bend.
pub fn waypoints(hexes: &[Hex]) -> Vec<Vec2> {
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
pub fn candidates(label: &Label, width: f32, size: f32, scale: f32) -> Vec<(Arc, f32)> {
    let centres: Vec<Vec2> = label.hexes.iter().copied().map(centre).collect();
    let spine = Arc::through(&centres, width);
    let over = |arc: Arc| [0.0, 1.2, -1.2, 2.4, -2.4_f32].map(|n| (arc.shifted(n * size), n.abs()));
    let is_broad = centres.iter().any(|at| at.distance(spine.middle) > width * 0.35);
    match label.kind {
        LabelKind::River => beside_river(&waypoints(&label.hexes), width, size),
        LabelKind::Range | LabelKind::Nation => {
            let slid = |n: f32| Arc { middle: spine.middle + spine.heading * n * size, ..spine };
            let around =
                |n: f32| over(slid(n)).map(|(arc, cost)| (arc, cost * 0.6 + n.abs() * 0.2));
            [0.0, 2.5, -2.5].into_iter().flat_map(around).collect()
        }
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

pub fn footprint(arc: Arc, width: f32, size: f32) -> Vec<(Vec2, f32)> {
    let span = (width - size * 0.6).max(0.0);
    let steps = (span / (size * 0.7)).ceil().max(1.0);
    (0..=steps as usize).map(|i| (arc.at((i as f32 / steps - 0.5) * span).0, size * 0.58)).collect()
}
