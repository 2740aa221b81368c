//! Coasts and lake shores: contours of a smooth field of wetness, so that no hex edge shows.

use bevy::math::{IVec2, Vec2};
use hexx::Hex;
use smallvec::SmallVec;

use super::around::Around;
use super::noise::swell;
use super::shape::{Depth, Edge, Form, Shape, chains};
use super::{Art, HEX_HEIGHT, HEX_WIDTH, centre};
use crate::terrain::Finish;

/// The wetness at the water's edge.
pub const WATERLINE: f32 = 0.5;
const OPEN_WATER: f32 = 0.8;
/// The wetness and the opacity of each line that echoes the coast.
const RIPPLES: [(f32, f32); 4] = [(0.64, 0.55), (OPEN_WATER, 0.45), (0.92, 0.34), (0.985, 0.22)];
/// The field is sampled on a lattice of triangles, this many along a side of the hex.
const STEPS: i32 = 9;
const SPAN: usize = 2 * STEPS as usize + 1;
/// Lattice steps towards each corner, clockwise from the east.
const SPOKES: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// How wet each point in and near a hex is, from 0 to 1.
pub struct Wetness {
    centres: SmallVec<[(Vec2, bool); 7]>,
}

impl Wetness {
    /// `None` inland, where it is 0 throughout.
    pub fn of(art: &Art, around: &Around) -> Option<Self> {
        let centres: SmallVec<_> =
            around.tiles().map(|tile| (centre(tile.hex), art.is_open_water(tile))).collect();
        centres.iter().any(|&(_, wet)| wet).then_some(Self { centres })
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let (mut wet, mut all) = (0.0, f32::EPSILON);
        for &(centre, is_wet) in &self.centres {
            // A hex's pull ends just short of any hex that it does not touch.
            let pull = (1.0 - centre.distance_squared(point) / HEX_WIDTH.powi(2)).max(0.0).powi(2);
            wet += if is_wet { pull } else { 0.0 };
            all += pull;
        }
        let smooth = wet / all;
        if smooth == 0.0 {
            return smooth;
        }
        let ragged = 0.6 * swell(point, 57.0) + 0.42 * swell(point, 23.0) + 0.2 * swell(point, 9.0);
        smooth + smooth * (1.0 - smooth) * ragged.clamp(-1.0, 1.0)
    }

    fn is_all_water(&self) -> bool {
        self.centres.iter().all(|&(_, wet)| wet)
    }
}

/// A lattice point, and the wetness there.
type Sample = (Vec2, f32);

/// Reckoned from whole numbers, so that hexes agree exactly on the points that they share.
fn lattice_point(hex: Hex, step: IVec2) -> Vec2 {
    let (q, r, steps) = (i64::from(hex.x), i64::from(hex.y), i64::from(STEPS));
    let across = 3 * steps * q + i64::from(2 * step.x + step.y);
    let down = steps * (2 * r + q) + i64::from(step.y);
    Vec2::new(across as f32 * HEX_WIDTH / 4.0, down as f32 * HEX_HEIGHT / 2.0) / STEPS as f32
}

fn corner(side: usize) -> IVec2 {
    IVec2::from(SPOKES[side % 6]) * STEPS
}

fn crossing(a: Sample, b: Sample, level: f32) -> Vec2 {
    let (dry, wet) = if a.1 < b.1 { (a, b) } else { (b, a) };
    dry.0.lerp(wet.0, (level - dry.1) / (wet.1 - dry.1))
}

struct Lattice([[Option<Sample>; SPAN]; SPAN]);

impl Lattice {
    fn new(hex: Hex, wetness: &Wetness) -> Self {
        Self(std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let step = IVec2::new(column as i32, row as i32) - STEPS;
                let point = lattice_point(hex, step);
                ((step.x + step.y).abs() <= STEPS).then(|| (point, wetness.at(point)))
            })
        }))
    }

    /// Marching triangles. The water is on the right hand of each edge.
    fn contour(&self, level: f32) -> Vec<Edge> {
        let mut edges = Vec::new();
        for rows in self.0.windows(2) {
            for (upper, lower) in rows[0].windows(2).zip(rows[1].windows(2)) {
                for triangle in [[upper[0], upper[1], lower[0]], [upper[1], lower[1], lower[0]]] {
                    let [Some(a), Some(b), Some(c)] = triangle else { continue };
                    if (a.1 > level) == (b.1 > level) && (b.1 > level) == (c.1 > level) {
                        continue;
                    }
                    let (mut from, mut to) = (None, None);
                    for (start, end) in [(a, b), (b, c), (c, a)] {
                        match (start.1 > level, end.1 > level) {
                            (true, false) => from = Some(crossing(start, end, level)),
                            (false, true) => to = Some(crossing(start, end, level)),
                            _ => {}
                        }
                    }
                    edges.extend(from.zip(to).map(Edge::from));
                }
            }
        }
        edges
    }

    /// The stretches of the hex's own outline that are under water, clockwise.
    fn wet_rim(&self, level: f32) -> Vec<Edge> {
        let mut edges = Vec::new();
        for side in 0..6 {
            let samples = (0..=STEPS).filter_map(|along| {
                let step = corner(side) + (corner(side + 1) - corner(side)) / STEPS * along + STEPS;
                self.0[step.y as usize][step.x as usize]
            });
            let samples: SmallVec<[Sample; SPAN]> = samples.collect();
            let mut start = (samples[0].1 > level).then_some(samples[0].0);
            for pair in samples.windows(2).filter(|pair| (pair[0].1 > level) != (pair[1].1 > level))
            {
                let point = crossing(pair[0], pair[1], level);
                match start.take() {
                    Some(start) => edges.push([start, point]),
                    None => start = Some(point),
                }
            }
            edges.extend(start.map(|start| [start, samples[STEPS as usize].0]));
        }
        edges
    }
}

impl Art {
    pub(super) fn draw_shore(&self, around: &Around, wetness: &Wetness, shapes: &mut Vec<Shape>) {
        let (colours, hex) = (&self.colours, around.tile.hex);
        let mut add = |depth, colour, form| shapes.push(Shape { hex, depth, colour, form });
        if wetness.is_all_water() {
            let side = |side| [side, side + 1].map(|end| lattice_point(hex, corner(end)));
            add(Depth::OpenWater, colours.open_water, Form::Patch((0..6).map(side).collect()));
            return;
        }
        let lattice = Lattice::new(hex, wetness);
        for (level, depth, colour) in [
            (WATERLINE, Depth::Shallows, colours.shallows),
            (OPEN_WATER, Depth::OpenWater, colours.open_water),
        ] {
            let edges = [lattice.contour(level), lattice.wet_rim(level)].concat();
            if !edges.is_empty() {
                add(depth, colour, Form::Patch(edges));
            }
        }
        let mut trace = |level, depth, colour, half_width: fn(Vec2) -> f32| {
            for line in chains(lattice.contour(level)) {
                let points = line.into_iter().map(|at| (at, half_width(at)));
                add(depth, colour, Form::Ribbon(points.collect()));
            }
        };
        if around.finish == Finish::Sketch {
            return trace(WATERLINE, Depth::Coast, colours.pencil, |at| {
                0.7 + 0.3 * swell(at, 13.0)
            });
        }
        trace(WATERLINE, Depth::Coast, colours.ink, |at| 1.1 + 0.4 * swell(at, 31.0));
        for (level, opacity) in RIPPLES {
            trace(level, Depth::Ripples, colours.water_ink.faded(opacity), |_| 0.5);
        }
    }
}
