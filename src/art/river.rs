//! Rivers as curves. Where and how one crosses a hex side depends on that side alone, so that
//! the two halves meet smoothly though each hex is drawn by itself.

use std::f32::consts::PI;

use bevy::math::{FloatExt, Vec2};
use hexx::Hex;

use super::noise::Jitter;
use super::shape::{Depth, Form, Shape};
use super::{Art, centre};
use crate::terrain::{Direction, Finish, Reach, Tile, Width};

const SEGMENTS: usize = 16;
const BANK: f32 = 1.05;
/// How much wider a river is where it meets open water.
const FLARE: f32 = 1.9;

/// Points from upstream to downstream, each with half the river's width there.
pub type Course = Vec<(Vec2, f32)>;

/// Of the water, inside its banks.
pub fn half_width(width: Width) -> f32 {
    match width {
        Width::Stream => 1.0,
        Width::River => 3.1,
        Width::Great => 6.0,
    }
}

#[derive(Clone, Copy)]
struct End {
    at: Vec2,
    heading: Vec2,
    half_width: f32,
}

/// Where water passes from a hex to its neighbour.
fn crossing(from: Hex, to: Hex, width: Width, straying: f32) -> End {
    let mut jitter = Jitter::new(from + to, "crossing");
    let across = (centre(to) - centre(from)).normalize();
    let at = centre(from).midpoint(centre(to)) + across.perp() * jitter.signed() * 11.0 * straying;
    let heading = Vec2::from_angle(jitter.signed() * 0.45 * straying).rotate(across);
    End { at, heading, half_width: half_width(width) }
}

/// A Bézier curve, with a meander laid over it that dies away at both ends.
fn curve(from: End, to: End, jitter: &mut Jitter) -> Course {
    let length = from.at.distance(to.at);
    let reach = (length * 0.4).max(length.min(40.0) * 0.55);
    let controls = [from.at, from.at + from.heading * reach, to.at - to.heading * reach, to.at];
    let phase = jitter.signed() * PI;
    // A great river swings once in a hex, where a stream wriggles.
    let waves = length / (32.0 + 7.5 * to.half_width.max(from.half_width));
    let point = |index: usize| {
        let t = index as f32 / SEGMENTS as f32;
        let [a, b, c] = [0, 1, 2].map(|i| controls[i].lerp(controls[i + 1], t));
        let (near, far) = (a.lerp(b, t), b.lerp(c, t));
        let swing = (PI * t).sin().powi(2) * (2.0 * PI * waves * t + phase).sin() * length * 0.07;
        let at = near.lerp(far, t) + (far - near).normalize_or_zero().perp() * swing;
        (at, from.half_width.lerp(to.half_width, t * t * (3.0 - 2.0 * t)))
    };
    (0..=SEGMENTS).map(point).collect()
}

/// The unit vector downstream at a point of a course.
pub fn heading(course: &Course, index: usize) -> Vec2 {
    let (before, after) = (index.saturating_sub(1), (index + 1).min(course.len() - 1));
    (course[after].0 - course[before].0).normalize_or_zero()
}

/// A tributary runs into the nearest stretch of the main river, leaning downstream.
fn confluence(main: &Course, from: End) -> End {
    let aim = from.at + from.heading * 30.0;
    let distance = |index: &usize| main[*index].0.distance_squared(aim);
    let middle = SEGMENTS * 3 / 8..=SEGMENTS * 3 / 4;
    let index = middle.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default();
    let at = main[index].0;
    let heading =
        ((at - from.at).normalize_or_zero() + heading(main, index) * 0.7).normalize_or_zero();
    End { at, heading, ..from }
}

/// With no `straying`, water crosses each side squarely and in the middle, as tiles need.
pub fn courses(hex: Hex, reach: Reach, in_open_water: bool, straying: f32) -> Vec<Course> {
    let jitter = &mut Jitter::new(hex, "river");
    let inflows = Direction::ALL.into_iter().zip(reach.inflows);
    let mut entries: Vec<End> = inflows
        .filter_map(|(side, width)| Some(crossing(side.of(hex), hex, width?, straying)))
        .collect();
    entries.sort_by(|a, b| b.half_width.total_cmp(&a.half_width));
    let exit = reach.flows_to.map(|side| crossing(hex, side.of(hex), reach.width, straying));

    // The end of a course that starts or stops in this hex, `beyond` its centre.
    let inside = |end: End, beyond: f32, spread: f32| End {
        at: end.at.lerp(centre(hex), 1.0 + beyond),
        half_width: end.half_width * spread,
        ..end
    };
    if in_open_water {
        let mouths = entries.iter().map(|&entry| (entry, inside(entry, -0.3, FLARE)));
        let outlet = exit.map(|exit| (inside(exit, -0.3, FLARE), exit));
        return mouths.chain(outlet).map(|(from, to)| curve(from, to, jitter)).collect();
    }
    let main = match (entries.first().copied(), exit) {
        (Some(entry), Some(exit)) => curve(entry, exit, jitter),
        (Some(entry), None) => curve(entry, inside(entry, 0.3, 0.0), jitter),
        (None, Some(exit)) => curve(inside(exit, 0.2, -0.8), exit, jitter),
        (None, None) => return Vec::new(),
    };
    let mut courses = vec![main];
    for &entry in entries.iter().skip(1) {
        courses.push(curve(entry, confluence(&courses[0], entry), jitter));
    }
    courses
}

impl Art {
    /// The main river through a hex, then its tributaries.
    pub(super) fn courses(&self, tile: &Tile) -> Vec<Course> {
        let courses = |reach| courses(tile.hex, reach, self.is_open_water(tile), 1.0);
        tile.reach.map(courses).unwrap_or_default()
    }

    pub(super) fn draw_course(
        &self,
        hex: Hex,
        finish: Finish,
        course: &Course,
        shapes: &mut Vec<Shape>,
    ) {
        let banks = match finish {
            Finish::Engraving => self.colours.water_ink,
            Finish::Sketch => self.colours.water_ink.mixed(self.colours.shallows, 0.4),
        };
        // Each ribbon runs on a little, so that no crack opens between hexes.
        for (depth, colour, widening, overlap) in
            [(Depth::Banks, banks, BANK, 0.5), (Depth::River, self.colours.shallows, 0.0, 1.2)]
        {
            let mut points: Course =
                course.iter().map(|&(at, half)| (at, (half + widening).max(0.0))).collect();
            let last = points.len() - 1;
            points[0].0 -= heading(course, 0) * overlap;
            points[last].0 += heading(course, last) * overlap;
            shapes.push(Shape { hex, depth, colour, form: Form::Ribbon(points) });
        }
    }
}
