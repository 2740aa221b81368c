//! What a drawing is made of: patches of colour, pen lines and stamped symbols.

use bevy::math::{FloatExt, IVec2, Vec2};
use hexx::Hex;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Rgba, SymbolId};

/// Both lists are in painting order, and stamps go over shapes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
    pub stamps: Vec<Stamp>,
}

impl Drawing {
    /// What stands further south is nearer, and hides what is behind it.
    pub(super) fn sort(&mut self) {
        self.shapes.sort_by_key(|shape| (shape.depth, shape.colour.0));
        let foot = |stamp: &Stamp| stamp.at.y + stamp.size.y * 0.32;
        self.stamps.sort_by(|a, b| foot(a).total_cmp(&foot(b)));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub hex: Hex,
    pub symbol: SymbolId,
    /// Its centre.
    pub at: Vec2,
    pub size: Vec2,
    /// Radians clockwise.
    pub turn: f32,
    /// Multiplies the symbol's colours.
    pub tint: Rgba,
}

impl Stamp {
    /// Clockwise from the symbol's top left.
    pub fn corners(&self) -> [Vec2; 4] {
        let turn = Vec2::from_angle(self.turn);
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|corner| self.at + turn.rotate(Vec2::from(corner) * self.size))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub hex: Hex,
    pub depth: Depth,
    pub colour: Rgba,
    pub form: Form,
}

/// Painting order. A river's water hides the coast at its mouth, and the banks where it forks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Banks,
    Shallows,
    Coast,
    River,
    OpenWater,
    Ripples,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The area on the right hand of these edges, which make closed loops in no given order.
    Patch(Vec<Edge>),
    /// A line of points, each with half the width there.
    Ribbon(Vec<(Vec2, f32)>),
}

pub type Edge = [Vec2; 2];

/// Each corner has an opacity.
pub type Triangle = [(Vec2, f32); 3];

impl Shape {
    /// For a mesh. A ribbon's sides fade out over `feather`, which should be about a pixel.
    pub fn triangles(&self, feather: f32) -> impl Iterator<Item = Triangle> {
        let quads = match &self.form {
            Form::Patch(edges) => trapezoids(edges),
            Form::Ribbon(points) => feathered(points, feather),
        };
        quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]])
    }
}

type Quad = [(Vec2, f32); 4];

/// Cuts a patch into level slices at every corner.
fn trapezoids(edges: &[Edge]) -> Vec<Quad> {
    let mut levels: Vec<f32> = edges.iter().flatten().map(|point| point.y).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    let mut quads = Vec::new();
    for slice in levels.windows(2) {
        let spans = |[a, b]: &&Edge| a.y.min(b.y) <= slice[0] && a.y.max(b.y) >= slice[1];
        let cut = |[a, b]: &Edge| {
            [slice[0], slice[1]].map(|y| Vec2::new(a.x.lerp(b.x, (y - a.y) / (b.y - a.y)), y))
        };
        let mut sides: SmallVec<[Edge; 8]> = edges.iter().filter(spans).map(cut).collect();
        sides.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
        for pair in sides.chunks_exact(2) {
            quads.push([pair[0][0], pair[1][0], pair[1][1], pair[0][1]].map(|at| (at, 1.0)));
        }
    }
    quads
}

fn feathered(points: &[(Vec2, f32)], feather: f32) -> Vec<Quad> {
    let section = |(at, across, half): (Vec2, Vec2, f32)| {
        // A line thinner than the feather grows fainter instead.
        let (core, opacity) = ((half - feather / 2.0).max(0.0), (2.0 * half / feather).min(1.0));
        [(-core - feather, 0.0), (-core, opacity), (core, opacity), (core + feather, 0.0)]
            .map(|(distance, opacity)| (at + across * distance, opacity))
    };
    let sections: Vec<Quad> = cross_sections(points).map(section).collect();
    let bands = sections.windows(2).flat_map(|pair| {
        (0..3).map(move |band| [pair[0][band], pair[0][band + 1], pair[1][band + 1], pair[1][band]])
    });
    bands.filter(|quad| quad[0].0 != quad[1].0 || quad[2].0 != quad[3].0).collect()
}

/// Each point of a ribbon, the unit vector across it there, and its half width.
pub fn cross_sections(
    points: &[(Vec2, f32)],
) -> impl DoubleEndedIterator<Item = (Vec2, Vec2, f32)> {
    points.iter().enumerate().map(|(index, &(at, half))| {
        let before = points[index.saturating_sub(1)].0;
        let after = points[(index + 1).min(points.len() - 1)].0;
        (at, (after - before).normalize_or_zero().perp(), half)
    })
}

/// Joins edges end to end into lines, dropping any two that retrace each other.
pub fn chains(edges: impl IntoIterator<Item = Edge>) -> Vec<Vec<Vec2>> {
    let key = |point: Vec2| (point * 32.0).round().as_ivec2();
    let mut onward: FxHashMap<IVec2, SmallVec<[Vec2; 2]>> = FxHashMap::default();
    let mut starts = Vec::new();
    for [from, to] in edges.into_iter().filter(|&[from, to]| key(from) != key(to)) {
        let back = onward.entry(key(to)).or_default();
        if let Some(retraced) = back.iter().position(|&end| key(end) == key(from)) {
            back.swap_remove(retraced);
        } else {
            onward.entry(key(from)).or_default().push(to);
            starts.push(from);
        }
    }
    // An open line must be followed from its first point, which nothing leads to.
    let led_to: rustc_hash::FxHashSet<IVec2> =
        onward.values().flatten().map(|&to| key(to)).collect();
    starts.sort_by_key(|&start| led_to.contains(&key(start)));
    let follow = |start| {
        std::iter::successors(Some(start), |&at| onward.get_mut(&key(at))?.pop())
            .collect::<Vec<_>>()
    };
    starts.into_iter().map(follow).filter(|line| line.len() > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{HEX_HEIGHT, corners};

    fn rim(hex: Hex) -> Vec<Edge> {
        (0..6).map(|side| [corners(hex)[side], corners(hex)[(side + 1) % 6]]).collect()
    }

    #[test]
    fn a_patch_is_cut_into_triangles_of_its_own_area() {
        let area = |[a, b, c, d]: Quad| (c.0 - a.0).perp_dot(d.0 - b.0).abs() / 2.0;
        let total: f32 = trapezoids(&rim(Hex::new(2, -5))).into_iter().map(area).sum();
        assert!((total - 75.0 * HEX_HEIGHT).abs() < 0.5, "{total}");
    }

    #[test]
    fn two_patches_that_touch_become_one_outline() {
        let lines = chains([Hex::ZERO, Hex::new(0, 1)].into_iter().flat_map(rim));
        assert_eq!(lines.iter().map(Vec::len).collect::<Vec<_>>(), [11]);
    }
}
