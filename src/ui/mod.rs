//! The window: screens and panels over the map.
//!
//! Nothing here decides a rule. Screens read an explorer's outlook, and send commands.

mod bindings;
pub mod campaign;
pub mod kit;
mod menus {
    pub fn pause(_: &mut bevy::prelude::World) {}
    pub fn help(_: &mut bevy::prelude::World) {}
}
mod notices;
mod screen;
mod settings;
mod transcript;
mod window;

pub use screen::{Screen, go};
pub use transcript::{Transcript, Words};
pub use window::{WindowError, app, run};
