//! A river while it is being rolled: a tree of claimed hexes, with no heights yet.

use hexx::Hex;
use rand::Rng;

use super::walk::{Leg, Step};
use crate::terrain::Direction;
use crate::terrain::mapper::Mapper;

/// A tributary shorter than this is not worth drawing.
const SHORTEST_TRIBUTARY: u32 = 2;

pub(super) struct Course {
    /// The stem from its mouth up, then the tributaries. A node comes after the one below it.
    pub nodes: Vec<Node>,
    pub stem: usize,
    /// The side by which the first node flows out. None where it is the lake or marsh at the end.
    pub outfall: Option<Direction>,
    pub throw: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub hex: Hex,
    /// The node that this one flows into. The first node has itself.
    pub below: usize,
    /// Hexes from the mouth.
    pub depth: u32,
    /// Hexes above this one on its own line. A tributary here is shorter, so the line stays the
    /// longest way up.
    pub above: u32,
    pub forks: bool,
}

impl Course {
    /// `stem` runs from the mouth up.
    pub fn new(stem: &[Step], outfall: Option<Direction>, throw: u32) -> Self {
        let nodes = Vec::with_capacity(2 * stem.len());
        let mut course = Self { nodes, stem: stem.len(), outfall, throw };
        course.add_line(stem, 0, 0);
        course
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.nodes.iter().map(|node| node.hex)
    }

    /// How many hexes drain through each node.
    pub fn flows(&self) -> Vec<u32> {
        let mut flows = vec![1; self.nodes.len()];
        for (i, node) in self.nodes.iter().enumerate().skip(1).rev() {
            flows[node.below] += flows[i];
        }
        flows
    }

    fn add_line(&mut self, line: &[Step], mut below: usize, depth: u32) {
        for (&Step { hex, forks }, i) in line.iter().zip(0..) {
            let above = line.len() as u32 - 1 - i;
            self.nodes.push(Node { hex, below, depth: depth + i, above, forks });
            below = self.nodes.len() - 1;
        }
    }
}

impl Mapper<'_> {
    /// Adds a tributary wherever the course table gave one and there is room, to tributaries too.
    pub(super) fn grow_tributaries(&mut self, course: &mut Course, rng: &mut impl Rng) {
        let mut next = 1;
        while let Some(&node) = course.nodes.get(next) {
            if node.forks {
                let length = self.rules.landscape.settings.tributary_length.roll(rng).max(0);
                self.fork(course, next, SHORTEST_TRIBUTARY..=length as u32);
            }
            next += 1;
        }
    }

    /// Adds a tributary at a node, as long as it can be within `length`, or none.
    pub(super) fn fork(
        &mut self,
        course: &mut Course,
        at: usize,
        length: std::ops::RangeInclusive<u32>,
    ) -> bool {
        let node = course.nodes[at];
        let longest = node.above.saturating_sub(1).min(*length.end());
        if longest < *length.start() {
            return false;
        }
        let leg = Leg::inland(node.hex, Direction::North, longest, course.throw);
        let trail = self.walk(Leg { from_sea: node.depth, ..leg });
        let fits = trail.steps.len() >= *length.start() as usize;
        if fits {
            course.add_line(&trail.steps, at, node.depth + 1);
        } else {
            self.release(trail.steps.iter().map(|step| step.hex));
        }
        fits
    }
}
