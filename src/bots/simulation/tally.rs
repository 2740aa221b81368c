//! Counts that add up over games, in any order.

use rustc_hash::FxHashMap;

use super::count::Count;

#[derive(Default)]
pub struct Tally(FxHashMap<Count, u64>);

impl Tally {
    pub fn add(&mut self, count: Count, amount: impl Into<u64>) {
        *self.0.entry(count).or_default() += amount.into();
    }

    pub fn note(&mut self, count: Count) {
        self.add(count, 1u8);
    }

    pub fn get(&self, count: Count) -> u64 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Count, u64)> {
        self.0.iter().map(|(count, &amount)| (count, amount))
    }

    pub fn merged(mut self, other: Self) -> Self {
        for (count, amount) in other.0 {
            self.add(count, amount);
        }
        self
    }
}
