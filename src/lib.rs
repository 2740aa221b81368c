//! Headwaters: a game of exploration on a hex map that rolls itself from dice tables.
//!
//! `docs/architecture.md` says what each module is for and which others it may use.

pub mod art;
pub mod bots;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod campaign;
pub mod cli;
pub mod export;
pub mod rules;
pub mod save;
pub mod tables;
pub mod terrain;
#[cfg(feature = "window")]
pub mod ui;
#[cfg(feature = "window")]
pub mod view;
