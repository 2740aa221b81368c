//! Choosing a way: quick, healthy, and through as much new land as can be had on the cheap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexx::Hex;
use rustc_hash::FxHashSet;

use super::mind::{Mind, share};
use super::worth::{FEVER, STRAYING};
use crate::campaign::Leg;
use crate::terrain::Direction;

/// How many hexes of the way are worked out.
const HORIZON: i32 = 4;

/// The search gives up here, which keeps a turn short on any map.
const MOST_HEXES_SEARCHED: usize = 400;

/// New land never makes a step seem cheaper than this share of its days, so that a way always ends.
const CHEAPEST: f32 = 0.35;

impl Mind<'_, '_> {
    pub fn step_home(&self) -> Option<Direction> {
        let exit = self.reckoning.way_out(self.at())?;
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
        // Costs are never negative, so their bits sort as they do.
        let key =
            |cost: f32, hex: Hex| Reverse((cost + a_hex * hex.distance_to(goal) as f32).to_bits());

        let near_enough = self.at().distance_to(goal) - HORIZON;
        let mut searched = FxHashSet::default();
        let mut open =
            BinaryHeap::from([(key(0.0, self.at()), 0f32.to_bits(), self.at().to_array(), None)]);
        while let Some((_, cost, hex, first)) = open.pop() {
            let (cost, hex) = (f32::from_bits(cost), Hex::from_array(hex));
            // Away from the coast, no way that has come this far can be a dead end.
            let is_clear =
                hex.distance_to(goal) <= near_enough && self.society.inland(hex) > Some(2);
            if hex == goal || is_clear || searched.len() == MOST_HEXES_SEARCHED {
                return first;
            }
            if !searched.insert(hex) {
                continue;
            }
            let sides = Direction::ALL.into_iter().filter(|side| !searched.contains(&side.of(hex)));
            for leg in sides.filter_map(|side| self.leg(hex, side)) {
                let cost = cost + self.cost_of_leg(&leg, eye, first.is_none());
                open.push((
                    key(cost, leg.to),
                    cost.to_bits(),
                    leg.to.to_array(),
                    first.or(Some(leg.direction)),
                ));
            }
        }
        None
    }

    fn cost_of_leg(&self, leg: &Leg, eye: f32, is_first: bool) -> f32 {
        let (content, days) = (self.content(), leg.days.0 as f32);
        let is_parched = is_first && self.expedition.thirst.0 > 0;
        let thirst = match leg.thirsty {
            true if is_parched => {
                -self.worth_of_health(-leg.days.at_weekly(content.health.thirst_a_week))
            }
            true => 0.5 * days,
            false => 0.0,
        };
        let hazards = share(leg.lost.0) * STRAYING + share(leg.fever.0) * FEVER;
        let food = 0.4 * (leg.food as f32 / self.reckoning.appetite - days);
        // A party that has just come from a hex is slow to think better of it.
        let is_back = is_first && self.expedition.trail.iter().rev().nth(1) == Some(&leg.to);
        let toil = days + thirst + hazards + food + if is_back { 2.0 } else { 0.0 };
        (toil - eye * self.worth_of_leg(leg)).max(CHEAPEST * days)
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
