//! A chart as a picture. It is laid out once as marks, which become pixels or SVG.

mod animation;
mod easel;
mod furniture;
mod legend;
mod limit;
mod marks;
mod page;
mod raster;
mod retiled;
mod svg;
mod swatch;

use bevy::math::{Rect, Vec2};
use hexx::Hex;

pub use easel::Easel;
pub use limit::Limit;
pub use marks::specimen_marks;
pub use page::Page;
pub use raster::write_png;
pub use svg::{symbol_markup, write_inline};
pub use swatch::swatches;

use super::gazetteer::Gazetteer;
use super::{ExportError, Format};
use crate::art::{Art, GROUND_SIZE, HEX_HEIGHT, Ocean, centre};
use crate::terrain::{Chart, Tile};
use marks::Mark;
use retiled::Retiled;

/// Hexes of fewer pixels are flat colours: symbols would be specks.
const LEAST_DETAILED: u32 = 14;
/// On hexes of fewer pixels, names are enlarged to stay legible.
const LEAST_LEGIBLE: f32 = 46.0;

pub struct Plate<'a> {
    places: &'a Gazetteer<'a>,
    ocean: Option<Ocean>,
    art: Art,
    page: Page,
    /// Signs and names.
    names: Vec<Mark>,
    furniture: Vec<Mark>,
}

impl<'a> Plate<'a> {
    pub fn new(places: &'a Gazetteer, format: Format) -> Result<Self, ExportError> {
        let (grid, art) = (places.grid, places.art());
        let page = Page::new((grid.columns, grid.rows), places.options, format)?.at(grid.corner);
        let ocean = Ocean::round(places.chart, &art);
        let mut furniture = Vec::new();
        if !places.options.bare {
            furniture = furniture::furnish(places, &art, &page);
        }
        let legible = LEAST_LEGIBLE / page.hex_size as f32;
        // A large sheet is seen from further off.
        let scale = legible.max((page.unit / 32.0).clamp(1.0, 1.45));
        let signs = places.markers.iter().map(|&marker| Mark::Stamp(art.marker_at(marker, scale)));
        let letters = art.letter_within(page.frame, &places.labels, &places.markers, scale);
        let letters =
            letters.into_iter().flat_map(|it| Mark::name(&places.labels[it.label].text, it));
        let names = signs.chain(letters).collect();
        Ok(Self { places, ocean, art, page, names, furniture })
    }

    /// The sea runs on to the edge of the page, where it goes all round the land.
    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.places.chart.tile(hex).or_else(|| self.ocean.as_ref()?.tile(hex))
    }

    fn chart(&self) -> impl Chart {
        Retiled { chart: self.places.chart, tile: |hex| self.tile(hex) }
    }

    /// The land and water of `chart` that can show in `area`.
    fn land(&self, chart: &dyn Chart, area: Rect) -> Vec<Mark> {
        let (art, options) = (&self.art, self.places.options);
        let mut hexes =
            self.page.hexes_in(area.intersect(self.page.frame).inflate(GROUND_SIZE / 2.0));
        hexes.retain(|&hex| chart.tile(hex).is_some());
        let drawing = art.draw(chart, hexes.iter().copied());

        let dabs = hexes.iter().filter_map(|&hex| art.dab(chart, hex));
        let mut marks: Vec<_> = dabs.map(Mark::Stamp).collect();
        marks.extend(marks::shapes(&drawing.shapes));
        hexes.retain(|&hex| chart.tile(hex).is_some_and(|tile| !self.places.is_sea(&tile)));
        if !options.no_grid {
            marks.extend(marks::grid(&hexes, art));
        }
        marks.extend(drawing.stamps.into_iter().map(Mark::Stamp));
        if options.numbers {
            marks.extend(hexes.into_iter().map(|hex| self.number(hex)));
        }
        marks
    }

    fn number(&self, hex: Hex) -> Mark {
        let at = centre(hex) - Vec2::Y * HEX_HEIGHT * 0.385;
        Mark::Number(self.places.grid.number(hex), at)
    }

    /// What to type into a virtual tabletop, so that its grid lies on ours.
    pub fn grid_settings(&self) -> String {
        self.page.grid_settings(self.places.grid)
    }
}
