//! The window: screens and panels over the map.
//!
//! Nothing here decides a rule. Screens read an explorer's outlook, and send commands.

pub mod atlas;
mod bindings;
pub mod campaign;
mod export;
pub mod kit;
mod memory;
mod menus;
mod notices;
pub mod reload;
mod screen;
mod settings;
mod settings_file;
mod transcript;
mod window;

pub use screen::{Screen, go};
pub use transcript::{Transcript, Words, transcribe};
pub use window::{WindowError, app, run};
