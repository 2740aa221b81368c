//! The hex map: its entities, their index, and the frontier that rolls new ones.

mod chart;
mod direction;
mod tile;

pub use chart::{Chart, ChunkPos, Finish, Label, LabelKind, Marker, MarkerKind};
pub use direction::Direction;
pub use tile::{Metres, Reach, RiverFeature, Tile, Width};
