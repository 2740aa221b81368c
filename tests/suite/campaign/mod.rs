//! The rules of play.

mod content;
mod field;
mod game;
mod headless;
mod loss;
mod odds;
mod port;
mod random_play;
mod rivals;
mod secrecy;
mod villages;
