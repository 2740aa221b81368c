//! Choosing a way: quick, healthy, and through as much new land as can be had on the cheap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexx::Hex;
use rustc_hash::FxHashSet;

use super::mind::{Mind, share};
use super::worth::{FEVER, STRAYING};
use crate::campaign::{Days, Leg};
use crate::terrain::Direction;

/// How many hexes of the way are worked out.
const HORIZON: i32 = 4;

/// The search gives up here, which keeps a turn short on any map.
const MOST_HEXES_SEARCHED: usize = 400;

/// New land never makes a step seem cheaper than this share of its days, so that a way always ends.
const CHEAPEST: f32 = 0.35;

#[derive(Clone, Copy)]
struct Way {
    end: Hex,
    first: Option<Direction>,
    cost: f32,
    thirst: Days,
}

impl Mind<'_, '_> {
    pub fn step_home(&self) -> Option<Direction> {
        let exit = self.reckoning.ways.exit_from(self.at())?;
        if exit == self.at() {
            return self.here()?.tile.reach?.flows_to;
        }
        self.step_towards(exit)
    }

    /// The first step of a best-first search, which looks aside only as far as the ground forces it.
    pub fn step_towards(&self, goal: Hex) -> Option<Direction> {
        let spare = self.reckoning.spare();
        let eye = share(self.skill.eye) * if spare < -self.reckoning.step { 0.1 } else { 0.5 };
        let a_hex = self.reckoning.step_upstream;
        let near_enough = self.at().distance_to(goal) - HORIZON;

        let mut ways =
            vec![Way { end: self.at(), first: None, cost: 0.0, thirst: self.expedition.thirst }];
        let mut open = BinaryHeap::from([(Reverse(0), 0)]);
        let mut searched = FxHashSet::default();
        while let Some((_, index)) = open.pop() {
            let way = ways[index];
            // Away from the coast, no way that has come this far can be a dead end.
            let is_clear =
                way.end.distance_to(goal) <= near_enough && self.society.inland(way.end) > Some(2);
            if way.end == goal || is_clear || searched.len() == MOST_HEXES_SEARCHED {
                return way.first;
            }
            if !searched.insert(way.end) {
                continue;
            }
            let sides =
                Direction::ALL.into_iter().filter(|side| !searched.contains(&side.of(way.end)));
            for leg in sides.filter_map(|side| self.leg(way.end, side)) {
                let longer = self.extend(way, &leg, eye);
                let estimate = longer.cost + a_hex * leg.to.distance_to(goal) as f32;
                // Costs are never negative, so their bits sort as they do.
                open.push((Reverse(estimate.to_bits()), ways.len()));
                ways.push(longer);
            }
        }
        None
    }

    fn extend(&self, way: Way, leg: &Leg, eye: f32) -> Way {
        let days = leg.days.0 as f32;
        // Dry country tends to go on.
        let is_dry = leg.thirsty || leg.blind && way.thirst > Days(0);
        let thirst = if is_dry { self.cost_of_dry_days(way.thirst, leg.days) } else { 0.0 };
        let hazards = share(leg.lost.0) * STRAYING + share(leg.fever.0) * FEVER;
        let food = 0.4 * (leg.food as f32 / self.reckoning.appetite - days);
        // A party that has just come from a hex is slow to think better of it.
        let is_back =
            way.first.is_none() && self.expedition.trail.iter().rev().nth(1) == Some(&leg.to);
        let toil = days + thirst + hazards + food + if is_back { 2.0 } else { 0.0 };
        Way {
            end: leg.to,
            first: way.first.or(Some(leg.direction)),
            cost: way.cost + (toil - eye * self.worth_of_leg(leg)).max(CHEAPEST * days),
            thirst: if is_dry { way.thirst + leg.days } else { Days(0) },
        }
    }

    fn worth_of_leg(&self, leg: &Leg) -> f32 {
        let known = self.knowledge.get(leg.to);
        let sight = known.map_or(1, |known| i32::from(self.sight(&known.tile)));
        let ahead = [-1, 0, 1].map(|turn| leg.to + leg.direction.turned(turn).offset() * sight);
        let blank = ahead.into_iter().filter(|&hex| self.is_blank(hex)).count() as f32 / 3.0;
        let inland = self.society.inland(leg.to).unwrap_or(0);
        let is_untrodden = known.is_none_or(|known| !known.visited);
        let finds = if is_untrodden { self.worth_of_looking(inland, 0) } else { 0.0 };
        self.worth_of_mapping(inland, blank * (2 * sight + 1) as f32) + finds
    }
}
