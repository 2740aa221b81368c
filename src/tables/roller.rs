//! Where a table's dice come from, and the record of a roll.

use serde::{Deserialize, Serialize};

use super::{Dice, name_hash};

/// A source of dice: keyed, typed in by a game master, or either with a record kept.
pub trait Roller {
    /// The total of `dice`. Draw 0 is a table's own roll, and draw 1 settles an "A or B".
    fn throw(&mut self, table: &TableName, draw: u32, dice: &Dice) -> i32;

    /// Told of every cell hit. `roll` allocates, so only a roller that keeps a record calls it.
    #[inline]
    fn record(&mut self, _roll: impl FnOnce() -> Roll) {}
}

/// A table's path under `tables/`, without its extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableName {
    pub name: String,
    pub hash: u64,
}

impl TableName {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), hash: name_hash(name) }
    }
}

/// One roll, and the cell that it hit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub table: String,
    /// None for a plain look-up.
    pub dice: Option<Dice>,
    pub rolled: i32,
    /// The source whose row or column was read, as the table names it.
    pub heading: String,
    /// The range that holds the roll, such as "1 to 6".
    pub faces: String,
    pub result: String,
}
