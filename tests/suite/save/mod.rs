//! Saves, as a player relies on them.

mod continuing;
mod copies;
mod damage;
mod fixture;
mod full_disk;
mod fuzz;
#[cfg(unix)]
mod kills;
mod memory;
mod records;
mod rule_changes;
mod session;
mod slots;
