//! The rules of play.

mod content;
mod field;
pub mod game;
mod headless;
mod loss;
mod odds;
mod port;
pub mod random_play;
mod rivals;
mod secrecy;
mod villages;
