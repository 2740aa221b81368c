//! The window: screens and panels over the map.
//!
//! Nothing here decides a rule. Screens read an explorer's outlook, and send commands.

mod bindings;
pub mod kit;
mod notices;
mod screen;
mod settings;
mod window;

pub use screen::Screen;
pub use window::{WindowError, app, run};
