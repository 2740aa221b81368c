//! What a party has with it: hired hands, transport and supplies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::campaign::Funds;
use crate::rules::content::{Content, Good, Role};

/// Counts by the good's id. None is ever zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stores(BTreeMap<String, u32>);

impl Stores {
    pub const MOST_OF_A_GOOD: u32 = 100_000;

    pub fn count(&self, good: &str) -> u32 {
        self.0.get(good).copied().unwrap_or(0)
    }

    pub fn set(&mut self, good: &str, count: u32) {
        let count = count.min(Self::MOST_OF_A_GOOD);
        match self.0.get_mut(good) {
            _ if count == 0 => drop(self.0.remove(good)),
            Some(held) => *held = count,
            None => drop(self.0.insert(good.to_owned(), count)),
        }
    }

    pub fn add(&mut self, good: &str, count: u32) {
        self.set(good, self.count(good).saturating_add(count));
    }

    pub fn counts(&self) -> &BTreeMap<String, u32> {
        &self.0
    }

    /// The goods held, in the order in which the rules declare them.
    pub fn held<'a>(&self, content: &'a Content) -> impl Iterator<Item = (&'a str, &'a Good, u32)> {
        let goods = content.goods.iter().map(|(id, good)| (id.as_str(), good, self.count(id)));
        goods.filter(|&(_, _, count)| count > 0)
    }

    pub fn cost(&self, content: &Content) -> Funds {
        let cost = |(_, good, count): (_, &Good, u32)| {
            Funds::of(i64::from(count.div_ceil(good.lot.get().into())) * i64::from(good.price))
        };
        self.held(content).map(cost).sum()
    }

    /// Adds the usual good of this role.
    pub(in crate::campaign) fn gain(&mut self, content: &Content, role: Role, count: u32) {
        if let Some((id, _)) = content.usual_good(role) {
            self.add(id, count);
        }
    }

    /// Takes away up to `count` goods of this role, and says how many there were to take.
    pub(in crate::campaign) fn lose(&mut self, content: &Content, role: Role, count: u32) -> u32 {
        let mut taken = 0;
        for (id, _) in content.goods.iter().filter(|(_, good)| good.role == role) {
            let held = self.count(id);
            let share = held.min(count - taken);
            self.set(id, held - share);
            taken += share;
        }
        taken
    }
}
