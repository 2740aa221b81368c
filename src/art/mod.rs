//! Symbols, river curves and label placement, shared by the window and the exports.
//!
//! A map is painted in this order: [`Art::ground`], the shapes of [`Art::draw`], the hex grid,
//! the stamps of [`Art::draw`], [`Art::marker`], and [`Art::letter`].

mod arc;
mod around;
mod draw;
pub mod fonts;
mod ground;
mod layout;
mod lettering;
mod motifs;
mod noise;
mod ocean;
pub mod pen;
mod picture;
mod placing;
mod river;
mod scatter;
mod shape;
mod sheet;
mod shore;
mod specimen;
mod subject;
mod symbols;

use serde::{Deserialize, Serialize};

pub use crate::rules::{Colours, Rgba};
use crate::rules::{Kind, KindId, Layer, Ruleset, Slot, WaterRole};
use crate::terrain::Tile;
pub use draw::{feature_sign, marker_sign};
pub use ground::{GRID_WIDTH, GROUND_SIZE, Ground};
pub use layout::{COLUMN_PITCH, HEX_HEIGHT, HEX_WIDTH, centre, corners, hex_at};
pub use lettering::Lettering;
use motifs::{Choices, relative_height};
pub use ocean::Ocean;
pub use picture::{Picture, blank, illustration, render_illustration};
pub use shape::{Depth, Drawing, Form, Shape, Stamp, Triangle, chains, cross_sections};
pub use sheet::Sheet;
pub use specimen::Specimen;
pub use subject::{Bed, Subject};
use symbols::Symbols;
pub use symbols::{Symbol, SymbolId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Natural,
    /// Tells vegetation apart by lightness, and uses no red beside green
    ColourBlind,
}

/// All that is needed to draw maps under one set of rules.
pub struct Art {
    pub colours: Colours,
    symbols: Symbols,
    elevation: Look,
    vegetation: Look,
    water: Look,
    extras: Vec<Look>,
    /// Of each elevation, from 0 to 1.
    heights: Vec<f32>,
    /// Of each water kind.
    roles: Vec<WaterRole>,
}

/// How each kind of one layer is drawn.
struct Look {
    slot: Slot,
    is_shown: bool,
    colours: Vec<(String, Rgba)>,
    choices: Choices,
}

impl Look {
    /// Kinds keep their own colours, unless there is a `ramp` to spread them along.
    fn new(layer: &Layer, ramp: &[Rgba], choices: Choices) -> Self {
        let colour = |(index, kind): (usize, &Kind)| {
            let ramped = layer.rank(KindId(index as u8)).and_then(|rank| Rgba::along(ramp, rank));
            (kind.id.clone(), ramped.unwrap_or(kind.color.into()))
        };
        let colours = layer.kinds.iter().enumerate().map(colour).collect();
        Self { slot: layer.slot, is_shown: !layer.hidden, colours, choices }
    }

    fn colour(&self, kind: KindId) -> Rgba {
        self.colours.get(usize::from(kind.0)).map_or(Rgba::WHITE, |(_, colour)| *colour)
    }
}

impl Art {
    pub fn new(rules: &Ruleset, palette: Palette) -> Self {
        let colours = match palette {
            Palette::Natural => rules.palettes.natural.clone(),
            Palette::ColourBlind => rules.palettes.colour_blind.clone(),
        };
        let symbols = Symbols::read(rules, colours.pencil);
        let (elevation, vegetation, water) = (rules.elevation(), rules.vegetation(), rules.water());
        let extra = |layer| Look::new(layer, &[], Choices::extra(layer, &symbols));
        Self {
            elevation: Look::new(
                elevation,
                &colours.elevation,
                Choices::elevation(rules, &symbols),
            ),
            vegetation: Look::new(
                vegetation,
                &colours.vegetation,
                Choices::vegetation(rules, &symbols),
            ),
            water: Look::new(water, &[], Choices::water(rules, &symbols)),
            extras: rules.extra_layers().map(extra).collect(),
            heights: elevation.kinds.iter().map(|kind| relative_height(elevation, kind)).collect(),
            roles: water.kinds.iter().map(|kind| kind.role).collect(),
            colours,
            symbols,
        }
    }

    /// A kind's colour in this palette.
    pub fn kind_colour(&self, kind: &Kind) -> Rgba {
        let mut recoloured = self.vegetation.colours.iter().chain(&self.elevation.colours);
        recoloured.find(|(id, _)| *id == kind.id).map_or(kind.color.into(), |(_, colour)| *colour)
    }

    pub fn grid_colour(&self) -> Rgba {
        self.colours.ink.faded(0.19)
    }

    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols.all[id.0]
    }

    fn role(&self, tile: &Tile) -> WaterRole {
        self.roles.get(usize::from(tile.water.0)).copied().unwrap_or_default()
    }

    fn is_open_water(&self, tile: &Tile) -> bool {
        matches!(self.role(tile), WaterRole::Lake | WaterRole::Sea)
    }
}
