//! The roll-table method, rivers, continents, editing, and map files.

mod catalogue;
mod charts;
mod coast;
mod continents;
mod discards;
mod editing;
mod files;
mod fuzz;
mod generate;
mod laws;
mod method;
mod mods;
mod oracle;
mod scene;
mod shares;
