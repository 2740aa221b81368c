//! The best known way to a hex, and what it adds up to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexx::Hex;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Leg, Outlook};
use crate::campaign::{Cache, Days, Percent, Refusal};
use crate::rules::content::{Good, Role};
use crate::terrain::Direction;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Route {
    pub legs: Vec<Leg>,
    pub days: Days,
    pub food: u32,
    /// The chance of its happening at least once on the way.
    pub lost: Percent,
    pub fever: Percent,
    /// What is left at the end, if nothing happens on the way.
    pub health: i32,
}

impl Route {
    fn of(outlook: &Outlook, legs: Vec<Leg>) -> Self {
        let at_least_once =
            |chance: fn(&Leg) -> Percent| legs.iter().map(chance).fold(Percent(0), Percent::or);
        Self {
            days: legs.iter().map(|leg| leg.days).sum(),
            food: legs.iter().fold(0, |food, leg| food.saturating_add(leg.food)),
            lost: at_least_once(|leg| leg.lost),
            fever: at_least_once(|leg| leg.fever),
            health: outlook.health_after(&legs),
            legs,
        }
    }
}

impl Outlook<'_> {
    /// The way that a march to `to` would take. Blank hexes count as usual country, and those known
    /// to have no water count double, so that a march goes round them where it can.
    pub fn route(&self, to: Hex) -> Result<Route, Refusal> {
        if to == self.at() {
            return Err(Refusal::AlreadyThere);
        }
        if !self.is_within_a_march(to) {
            return Err(Refusal::TooFar(self.content().travel.longest_march));
        }
        if self.crossing(Direction::South.of(to), Direction::North).is_none() {
            return Err(Refusal::Sea);
        }
        self.best_route(&[to]).ok_or(Refusal::NoRoute)
    }

    /// The way to the port that is soonest reached, if one is within a march.
    pub fn route_home(&self) -> Option<Route> {
        let ports = self.society.ports.iter().map(|port| port.hex);
        self.best_route(&ports.filter(|&port| self.is_within_a_march(port)).collect::<Vec<_>>())
    }

    /// The time and the food that it takes to reach a port.
    pub fn way_home(&self) -> (Days, u32) {
        self.route_home().map(|route| (route.days, route.food)).unwrap_or_else(|| {
            let hexes = self.nearest_port().1;
            let days = Days::of(i64::from(hexes) * i64::from(self.content().travel.blank_days));
            (days, self.rations(days, self.forage(None)))
        })
    }

    /// The port nearest as the crow flies, and its distance in hexes.
    pub fn nearest_port(&self) -> (usize, u32) {
        let distances =
            self.society.ports.iter().map(|port| port.hex.unsigned_distance_to(self.at()));
        distances.enumerate().min_by_key(|&(_, distance)| distance).unwrap_or_default()
    }

    fn is_within_a_march(&self, hex: Hex) -> bool {
        // A hex can be typed in, so it may be anywhere that an integer reaches.
        let q = i64::from(hex.x) - i64::from(self.at().x);
        let r = i64::from(hex.y) - i64::from(self.at().y);
        q.abs().max(r.abs()).max((q + r).abs()) <= self.content().travel.longest_march.into()
    }

    /// It may be quicker to go round by a cache of canoes.
    fn best_route(&self, goals: &[Hex]) -> Option<Route> {
        let by_caches =
            self.knowledge.caches.iter().filter_map(|cache| self.by_way_of(cache, goals));
        self.route_to_any(goals).into_iter().chain(by_caches).min_by_key(|route| route.days)
    }

    fn by_way_of(&self, cache: &Cache, goals: &[Hex]) -> Option<Route> {
        let is_canoe = |(_, good, _): &(_, &Good, _)| good.role == Role::Canoe;
        let (canoe, _, count) = cache.stores.held(self.content()).find(is_canoe)?;
        if self.party().can_paddle() || cache.hex == self.at() || !self.is_within_a_march(cache.hex)
        {
            return None;
        }
        let mut afloat = self.expedition.clone();
        afloat.at = cache.hex;
        afloat.stores.add(canoe, count);
        let there = self.route_to_any(&[cache.hex])?;
        let onward = self.supposing(&afloat).route_to_any(goals)?;
        Some(Route::of(self, [there.legs, onward.legs].concat()))
    }

    /// A* within a march's reach, which keeps the search finite on a map with no edge.
    fn route_to_any(&self, goals: &[Hex]) -> Option<Route> {
        let quickest = self.quickest_step().0;
        let least_left =
            |hex: Hex| goals.iter().map(|goal| goal.unsigned_distance_to(hex) * quickest).min();
        let mut best: FxHashMap<Hex, (u32, Option<Direction>)> = FxHashMap::default();
        best.insert(self.at(), (0, None));
        let mut open =
            BinaryHeap::from([(Reverse(least_left(self.at())?), 0, self.at().to_array())]);

        while let Some((_, days, hex)) = open.pop() {
            let hex = Hex::from_array(hex);
            if goals.contains(&hex) {
                return self.retrace(hex, |hex| best[&hex].1);
            }
            if days > best[&hex].0 {
                continue;
            }
            for direction in Direction::ALL {
                let next = direction.of(hex);
                let so_far = best.get(&next).map_or(u32::MAX, |&(days, _)| days);
                if so_far <= days + quickest || !self.is_within_a_march(next) {
                    continue;
                }
                if let Some(step) = self.burden_of_step(hex, direction)
                    && days + step < so_far
                {
                    let days = days + step;
                    best.insert(next, (days, Some(direction)));
                    open.push((Reverse(days + least_left(next)?), days, next.to_array()));
                }
            }
        }
        None
    }

    fn burden_of_step(&self, from: Hex, direction: Direction) -> Option<u32> {
        let (_, Days(days)) = self.crossing(from, direction)?;
        let is_dry = self.knowledge.get(direction.of(from)).is_some_and(|to| self.is_thirsty(to));
        Some(if is_dry { 2 * days } else { days })
    }

    fn retrace(&self, mut hex: Hex, came: impl Fn(Hex) -> Option<Direction>) -> Option<Route> {
        let mut legs = Vec::new();
        while let Some(direction) = came(hex) {
            hex = direction.opposite().of(hex);
            legs.push(self.leg(hex, direction)?);
        }
        legs.reverse();
        Some(Route::of(self, legs))
    }
}
