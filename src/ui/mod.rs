//! The window: screens and panels over the map.
//!
//! Nothing here decides a rule. Screens read an explorer's outlook, and send commands.

mod bindings;
pub mod campaign;
pub mod kit;
mod notices;
mod screen;
mod settings;
mod transcript;
mod window;

pub use screen::{Screen, go};
pub use window::{WindowError, app, run};
