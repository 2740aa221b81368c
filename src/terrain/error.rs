//! Why a map cannot be begun, filled or restored.

use thiserror::Error;

use super::{MAX_HEXES, MAX_SIDE, Violation};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TerrainError {
    #[error("there is no scenario `{id}`; choose one of: {}", known.join(", "))]
    UnknownScenario { id: String, known: Vec<String> },
    #[error("there is no {layer} `{name}`; choose one of: {}", known.join(", "))]
    UnknownKind { layer: String, name: String, known: Vec<String> },
    #[error("a seed hex is ELEVATION,VEGETATION,WATER, such as `hills,forest,dry`, not `{0}`")]
    MalformedStart(String),
    #[error("the seed hex cannot be sea: nothing is rolled from the sea")]
    StartAtSea,
    #[error(
        "scenario `{0}` has no room for its great rivers and ports; \
         give it more land, fewer or shorter rivers, a smaller `source_distance`, \
         or a course table that turns both ways"
    )]
    NoRoom(String),
    #[error("a map of {0} hexes is past the limit of 20 million ({MAX_HEXES}) hexes a map")]
    TooManyHexes(u64),
    #[error("a side of {0} hexes is past the limit of {MAX_SIDE} columns or rows")]
    SideTooLong(u32),
    #[error("the map is damaged: {0}")]
    Damaged(&'static str),
    #[error("the map breaks a law: {0}")]
    Lawless(#[from] Violation),
}
