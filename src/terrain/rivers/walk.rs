//! Lays one line of a river through blank hexes, turning as the course table says.

use hexx::Hex;
use rand::RngExt;

use crate::rules::Bend;
use crate::tables::name_hash;
use crate::terrain::index::{Cell, Stage};
use crate::terrain::mapper::Mapper;
use crate::terrain::{Direction, Sides};

/// The most hexes that a river keeps between itself and the sea, once it is clear of its mouth.
const COAST_CLEARANCE: u32 = 3;

/// The most hexes running at which a river may go straight on.
const STRAIGHT_RUN: u8 = 2;

/// Room for most lines, so that they need not grow as they are laid.
const USUAL_STEPS: usize = 16;

/// A line to lay.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: Hex,
    /// The side of `from` to leave by, or the nearest that is open.
    pub heading: Direction,
    pub length: u32,
    /// Hexes between `from` and the sea, along the river.
    pub from_sea: u32,
    pub throw: u32,
    /// Going downstream, it may end in a hidden river no higher than this.
    pub joins_up_to: Option<i16>,
}

impl Leg {
    /// A line of a river that does not rise from the sea.
    pub fn inland(from: Hex, heading: Direction, length: u32, throw: u32) -> Self {
        Self { from, heading, length, from_sea: u16::MAX.into(), throw, joins_up_to: None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub hex: Hex,
    /// The table gave a tributary here.
    pub forks: bool,
}

#[derive(Default)]
pub(super) struct Trail {
    pub steps: Vec<Step>,
    /// The side by which the last hex flows into another course.
    pub joins: Option<Direction>,
}

enum Passage {
    Open,
    Joins(Direction),
}

impl Mapper<'_> {
    /// Claims the hexes that it passes, and stops short where it is hemmed in.
    pub(super) fn walk(&mut self, leg: Leg) -> Trail {
        let mut trail = Trail { steps: Vec::with_capacity(USUAL_STEPS), joins: None };
        let (mut hex, mut helm) = (leg.from, None);
        let mut ways = leg.heading.and_nearest().map(Some);
        for taken in 1..=leg.length {
            let open = |way: Direction| Some((way, self.passage(hex, way, &leg, taken)?));
            let Some((way, passage)) = ways.into_iter().flatten().find_map(open) else { break };
            hex = way.of(hex);
            self.claim(hex);
            let (bend, side) = self.bend(hex, leg.throw);
            trail.steps.push(Step { hex, forks: bend == Bend::Tributary });
            if let Passage::Joins(side) = passage {
                trail.joins = Some(side);
                break;
            }
            ways = helm.get_or_insert(Helm::new(way, side)).steer(way, bend, side);
        }
        trail
    }

    /// The course roll of a hex, and a side, 1 or -1, for when the roll leaves that open.
    pub(super) fn bend(&self, hex: Hex, throw: u32) -> (Bend, i32) {
        const SIDE: u64 = name_hash("rivers/side");
        let mut dice = self.map.dice(hex, throw);
        let side = if dice.rng(SIDE).random() { 1 } else { -1 };
        (self.rules.landscape.course.roll(&mut dice), side)
    }

    pub(super) fn is_blank(&self, hex: Hex) -> bool {
        self.map.index.cells.at(hex).stage == Stage::Blank
    }

    pub(super) fn claim(&mut self, hex: Hex) {
        self.map.index.cells.get_mut(hex).stage = Stage::Claimed;
    }

    pub(super) fn release(&mut self, hexes: impl IntoIterator<Item = Hex>) {
        for hex in hexes {
            self.map.index.cells.get_mut(hex).stage = Stage::Blank;
        }
    }

    pub(super) fn courses_around(&self, hex: Hex) -> Sides {
        Sides::matching(&self.map.index.cells.around(hex), Cell::is_on_course)
    }

    /// Rivers touch only where they meet, so no two run side by side.
    fn passage(&self, from: Hex, way: Direction, leg: &Leg, taken: u32) -> Option<Passage> {
        let hex = way.of(from);
        if !self.is_blank(hex) {
            return None;
        }
        if let Some(land) = &self.map.land {
            let clearance = COAST_CLEARANCE.min(u32::from(land.depth) / 2);
            let needed = ((leg.from_sea + taken) * 2 + 1) / 3;
            if u32::from(land.inland(hex)?) < needed.min(clearance).max(1) {
                return None;
            }
        }
        let around = self.map.index.cells.around(hex);
        let others = Sides::matching(&around, Cell::is_on_course).without(way.opposite());
        if others.is_empty() {
            return Some(Passage::Open);
        }
        let limit = leg.joins_up_to?;
        if others.iter().any(|side| around[side as usize].stage == Stage::Claimed) {
            return None;
        }
        // A hex that has been seen cannot gain an inflow, and a source would stop being one.
        let joinable = others.iter().filter_map(|side| {
            let cell = &around[side as usize];
            let upstream = self.map.drainage.stretch(cell)?.upstream;
            let fits = !cell.is_filled() && upstream > 1 && self.height(cell.elevation) <= limit;
            fits.then_some((upstream, side))
        });
        joinable.max().map(|(_, side)| Passage::Joins(side))
    }
}

/// Keeps a line from curling back on itself, and from running like a canal.
struct Helm {
    /// The general direction, in twelfths of a circle clockwise from north.
    bearing: i32,
    heading: Direction,
    straight_run: u8,
}

impl Helm {
    fn new(heading: Direction, side: i32) -> Self {
        Self { bearing: heading as i32 * 2 + side, heading, straight_run: 0 }
    }

    /// The ways on from a hex that was entered going `heading`, best first.
    fn steer(&mut self, heading: Direction, bend: Bend, side: i32) -> [Option<Direction>; 6] {
        self.straight_run = if heading == self.heading { self.straight_run + 1 } else { 0 };
        self.heading = heading;
        let turns = match bend {
            Bend::Straight => [0, side, -side],
            Bend::Left => [-1, 0, 1],
            Bend::Right => [1, 0, -1],
            // A third river fits into a hex only on the outside of a bend.
            Bend::Tributary => [side, -side, 0],
        };
        let mut ways = [None; 6];
        for (way, turn) in ways.iter_mut().zip(turns) {
            let astray = (heading.turned(turn) as i32 * 2 - self.bearing + 6).rem_euclid(12) - 6;
            let allowed = astray.abs() <= 3 && (turn != 0 || self.straight_run < STRAIGHT_RUN);
            *way = allowed.then_some(heading.turned(turn));
        }
        if ways[0].is_none() {
            self.bearing += turns[0];
        }
        ways
    }
}
