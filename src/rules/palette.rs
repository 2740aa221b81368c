//! The colours of the map, other than those of its kinds.

use serde::Deserialize;

use super::Rgba;

/// `[palette]`
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palettes {
    pub natural: Colours,
    pub colour_blind: Colours,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    pub paper: Rgba,
    pub ink: Rgba,
    /// The lines of unpublished land.
    pub pencil: Rgba,
    pub route: Rgba,
    pub shallows: Rgba,
    pub open_water: Rgba,
    pub water_ink: Rgba,
    pub water_names: Rgba,
    pub explorers: [Rgba; 6],
    /// Ramps that the kinds of these layers are spread along, in place of their own colours.
    #[serde(default)]
    pub elevation: Vec<Rgba>,
    #[serde(default)]
    pub vegetation: Vec<Rgba>,
}
