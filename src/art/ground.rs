//! The watercolour under the ink: one ragged, overlapping dab to a hex.

use bevy::math::Vec2;
use hexx::Hex;
use resvg::tiny_skia::Transform;

use super::around::Around;
use super::noise::{Jitter, swell};
use super::picture::blank;
use super::{Art, HEX_WIDTH, Picture, Rgba, Stamp, SymbolId, centre, corners, pen};
use crate::rules::WaterRole;
use crate::terrain::{Chart, Finish, Tile};

/// The side of the square that a hex's dab is painted in.
pub const GROUND_SIZE: f32 = 1.5 * HEX_WIDTH;
/// Of a line of the hex grid.
pub const GRID_WIDTH: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    /// An index into [`Art::ground_tiles`].
    pub tile: u32,
    pub tint: Rgba,
}

impl Art {
    pub fn ground(&self, chart: &dyn Chart, hex: Hex) -> Option<Ground> {
        let around = Around::of(chart, hex)?;
        let tile = Jitter::new(hex, "wash").index(self.dabs().len().max(1)) as u32;
        Some(Ground { tile, tint: self.wash(&around) })
    }

    /// The same dab as [`Art::ground`], for pictures that are not tilemaps.
    pub fn dab(&self, chart: &dyn Chart, hex: Hex) -> Option<Stamp> {
        let Ground { tile, tint } = self.ground(chart, hex).filter(|it| it.tint.opacity() > 0.0)?;
        let (symbol, size) = (*self.dabs().get(tile as usize)?, Vec2::splat(GROUND_SIZE));
        Some(Stamp { hex, symbol, at: centre(hex), size, turn: 0.0, tint })
    }

    /// The dabs, then the outline of a hex.
    pub fn ground_tiles(&self, pixels: u32) -> Vec<Picture> {
        let mut grid = blank(pixels, pixels);
        let (scale, half) = (pixels as f32 / GROUND_SIZE, pixels as f32 / 2.0);
        let transform = Transform::from_scale(scale, scale).post_translate(half, half);
        if let Some(outline) = pen::polygons([corners(Hex::ZERO)]) {
            // Each side is drawn by two hexes.
            pen::stroke(&mut grid, &outline, self.grid_colour().faded(0.5), GRID_WIDTH, transform);
        }
        let dabs = self.dabs().iter().map(|&dab| self.symbol(dab).raster(pixels));
        dabs.chain([grid]).map(Picture::from).collect()
    }

    pub fn grid_tile(&self) -> u32 {
        self.dabs().len() as u32
    }

    fn dabs(&self) -> &[SymbolId] {
        self.symbols.signs.get("wash").map_or(&[], |wash| wash.variants(Finish::Engraving))
    }

    /// Colour bleeds in from the neighbours. The land's runs on under the water beside it, to
    /// fill the headlands that the shore leaves there.
    fn wash(&self, around: &Around) -> Rgba {
        let is_water = self.is_open_water(&around.tile);
        let mut land = around.tiles().filter(|tile| !self.is_open_water(tile));
        let Some(first) = land.next() else { return self.colours.open_water };
        if is_water && around.touches_blank() {
            // Either colour would spill: the land's round the water, or the water's over the land.
            return self.colours.paper.faded(0.0);
        }
        let own = self.land_colour(first, around.finish);
        let mean = land.enumerate().fold(own, |mean, (index, tile)| {
            mean.mixed(self.land_colour(tile, around.finish), 1.0 / (index + 2) as f32)
        });
        let at = centre(around.tile.hex);
        let thinning = 0.09 + 0.06 * swell(at, 310.0) + 0.035 * swell(at, 70.0);
        own.mixed(mean, if is_water { 1.0 } else { 0.4 }).mixed(self.colours.paper, thinning)
    }

    pub(super) fn land_colour(&self, tile: &Tile, finish: Finish) -> Rgba {
        let mut colour = self.vegetation.colour(tile.vegetation);
        colour = colour.mixed(self.elevation.colour(tile.elevation), 0.14);
        if self.role(tile) == WaterRole::Marsh {
            colour = colour.mixed(self.water.colour(tile.water), 0.4);
        }
        match finish {
            Finish::Engraving => colour,
            Finish::Sketch => colour.mixed(self.colours.paper, 0.45),
        }
    }

    /// One colour for a whole hex, for a map seen from too far to show its symbols.
    pub fn far_colour(&self, tile: &Tile, finish: Finish) -> Rgba {
        if self.role(tile) == WaterRole::Sea {
            return self.colours.open_water;
        }
        if self.role(tile) == WaterRole::Lake {
            return self.colours.shallows;
        }
        let height = self.heights.get(usize::from(tile.elevation.0)).copied().unwrap_or_default();
        let shade = 1.5 * (height - 0.5).max(0.0).powi(2);
        let land = self.land_colour(tile, finish).mixed(self.colours.ink, shade);
        let river = tile.reach.map_or(0.0, |reach| 0.3 + 0.3 * f32::from(reach.width as u8));
        land.mixed(self.colours.water_ink.mixed(self.colours.shallows, 0.4), river)
    }
}
