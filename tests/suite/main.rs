//! Every integration test, in one binary so that Bevy is linked once.

mod bots;
mod campaign;
mod export;
mod modding;
mod program;
mod save;
mod terrain;
#[cfg(feature = "window")]
mod window;
