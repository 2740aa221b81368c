//! Why a map file cannot be opened or written.

use std::io;

use thiserror::Error;

use super::{FORMAT, VERSION};
use crate::rules::Faults;
use crate::terrain::TerrainError;

#[derive(Debug, Error)]
pub enum MapError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("a map file is at most 2 GiB, or about 15 million hexes (10 million with their rolls)")]
    TooLarge,
    #[error("this is not a map: it is not JSON with \"format\": \"{FORMAT}\"")]
    NotAMap,
    #[error("this map is of version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error("the map is damaged: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the map has no hexes")]
    Empty,
    #[error("the map has a layer `{0}` that its rules lack; give the mod that adds it")]
    UnknownLayer(String),
    #[error(
        "the `flows_to` of hex {}, {} is not that of its hidden course; \
         remove the map's \"hidden\" part to change a river by hand", .0[0], .0[1]
    )]
    Diverted([i32; 2]),
    #[error("the map's rules cannot be used:\n{0}")]
    Rules(#[from] Faults),
    #[error(transparent)]
    Terrain(#[from] TerrainError),
}
