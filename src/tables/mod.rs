//! Dice, ranges, roll tables and their odds. Knows nothing of hexes.

mod coverage;
mod date;
mod dice;
mod faces;
mod fit;
mod flaw;
mod grid;
mod header;
mod keyed;
mod markov;
mod phrase;
mod roller;
mod shape;
mod table;
mod words;

pub use dice::{Dice, DiceError};
pub use faces::Faces;
pub use fit::Fit;
pub use flaw::{Flaw, quoted};
pub use grid::Cell;
pub use keyed::{KeyedDice, keyed_rng, name_hash, pick};
pub use markov::{common_denominator, reachable, settled_shares};
pub use phrase::{alternatives, is_any, name_key, plain_name, step_in, table_in};
pub use roller::{Roll, Roller, TableName};
pub use table::{Column, Entry, Table};
pub use words::WordTable;
