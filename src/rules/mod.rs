//! Loads the assets and mods into one checked, typed [`Ruleset`].

mod art;
mod colour;
pub mod content;
mod documents;
mod fault;
mod files;
mod folder;
mod kind;
mod layer;
mod layers;
mod legend;
mod listing;
mod loader;
mod long_run;
mod manifest;
mod names;
mod palette;
mod riverless;
mod ruleset;
mod scenario;
mod shelf;
mod shipped;
mod slot;
mod starter;
mod strays;
mod suggest;
mod svg;
mod toml_flaw;

pub use colour::Rgba;
pub use fault::{Fault, Faults, Place, Severity};
pub use files::{Package, RuleFiles};
pub use kind::{Going, Kind, KindId, WaterRole};
pub use layer::Layer;
pub use legend::Legend;
pub use listing::{ModListing, list_mods};
pub use loader::{Catalog, Loader};
pub use long_run::{long_run, long_run_f64};
pub use manifest::Manifest;
pub use names::Names;
pub use palette::{Colours, Palettes};
pub use ruleset::{Rules, Ruleset};
pub use scenario::{
    Bend, COURSE_TABLE, Coast, FEATURE_TABLE, Feature, Gradient, Landscape, Scenario,
};
pub use shipped::shipped_mods;
pub use slot::{HexKinds, Slot};
