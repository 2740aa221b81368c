//! The sheet that a map is drawn on. Its top left corner is always that of a whole hex of the same
//! grid, so a virtual tabletop needs no offset.

use bevy::math::{DVec2, Rect, U64Vec2, UVec2, Vec2};
use hexx::Hex;

use super::Limit;
use crate::art::{COLUMN_PITCH, HEX_HEIGHT, HEX_WIDTH, centre, hex_at};
use crate::export::grid::Grid;
use crate::export::options::HEX_SIZES;
use crate::export::{ExportError, Format, Options};

/// The margins, in [`Page::unit`]s.
const SIDE: f32 = 3.2;
const HEADER: f32 = 10.0;
const FOOTER: f32 = 14.5;
/// Between the map and its border.
const PADDING: f32 = 0.8;
/// A narrower sheet has no room for its legend.
const NARROWEST: f32 = 1300.0;

/// With no hex size given: the largest, and the pixels to stay within.
const USUAL: (u32, f32) = (100, 20e6);
const USUAL_ANIMATION: (u32, f32) = (48, 0.6e6);

/// In map units.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub hex_size: u32,
    pub sheet: Rect,
    /// Inside the border.
    pub frame: Rect,
    /// The measure of the furniture: about a hundredth of the width.
    pub unit: f32,
    /// The columns left of the map, and the rows above it.
    margin: UVec2,
}

impl Page {
    /// For a map whose top left hex is the origin.
    pub fn new(span: (u32, u32), options: &Options, format: Format) -> Result<Self, ExportError> {
        let hex = Vec2::new(HEX_WIDTH, HEX_HEIGHT);
        let size = Vec2::new(span.0 as f32 * 0.75 + 0.25, span.1 as f32 + 0.5) * hex;
        let map = Rect::from_corners(-hex / 2.0, size - hex / 2.0);
        let bare = Self { hex_size: 0, sheet: map, frame: map, unit: 0.0, margin: UVec2::ZERO };
        let page = if options.bare { bare } else { bare.with_margins() };

        let (limit, (largest, pixels)) = match format {
            Format::Gif => (Limit::ANIMATION, USUAL_ANIMATION),
            _ => (Limit::IMAGE, USUAL),
        };
        let suited = HEX_HEIGHT * (pixels / page.sheet.size().element_product()).sqrt();
        let hex_size =
            options.hex_size.unwrap_or((suited as u32).clamp(*HEX_SIZES.start(), largest));
        limit.check(hex_size, |hex_size| Self { hex_size, ..page }.size())?;
        Ok(Self { hex_size, ..page })
    }

    fn with_margins(self) -> Self {
        let map = self.frame;
        let unit = map.width().min(map.height() * 2.0).max(NARROWEST) / 100.0;
        let side = (SIDE + PADDING) * unit + (NARROWEST - map.width()).max(0.0) / 2.0;
        let columns = (side / COLUMN_PITCH / 2.0).ceil() * 2.0;
        let rows = ((HEADER + PADDING) * unit / HEX_HEIGHT).ceil();
        let outset = Vec2::new(columns * COLUMN_PITCH, rows * HEX_HEIGHT);
        let padding = outset - Vec2::new(SIDE, HEADER) * unit;
        let frame = Rect { min: map.min - padding, max: map.max + padding };
        let sheet = Rect { min: map.min - outset, max: frame.max + Vec2::new(SIDE, FOOTER) * unit };
        Self { sheet, frame, unit, margin: Vec2::new(columns, rows).as_uvec2(), ..self }
    }

    /// Moved to a map whose top left hex is `corner`.
    pub fn at(self, corner: Hex) -> Self {
        let moved =
            |Rect { min, max }| Rect { min: min + centre(corner), max: max + centre(corner) };
        Self { sheet: moved(self.sheet), frame: moved(self.frame), ..self }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.hex_size as f32 / HEX_HEIGHT
    }

    fn size(&self) -> U64Vec2 {
        // Less a little, so that a size that is whole but for rounding stays so.
        (self.sheet.size() * self.pixels_per_unit() - 0.01).ceil().as_u64vec2()
    }

    pub fn pixels(&self) -> UVec2 {
        self.size().as_uvec2()
    }

    /// The point at the left end of a row of pixels.
    pub fn row_start(&self, row: u32) -> DVec2 {
        self.sheet.min.as_dvec2() + DVec2::Y * f64::from(row) / f64::from(self.pixels_per_unit())
    }

    /// Those whose centres are in `area`, from north to south.
    pub fn hexes_in(&self, area: Rect) -> Vec<Hex> {
        let grid = Grid { corner: hex_at(area.min), columns: 0, rows: 0 };
        let (columns, rows) = grid.cell(hex_at(area.max));
        let half_rows = (-1..=rows + 1).flat_map(|row| [(row, 0), (row, 1)]);
        let hexes = half_rows.flat_map(|(row, first)| {
            (first..=columns).step_by(2).map(move |column| grid.hex(column, row))
        });
        hexes.filter(|&hex| area.contains(centre(hex))).collect()
    }

    pub fn grid_settings(&self, grid: Grid) -> String {
        let (size, UVec2 { x: width, y: height }) = (self.hex_size, self.pixels());
        let pitch = f64::from(size) * 3_f64.sqrt() / 2.0;
        let x = pitch * (f64::from(self.margin.x) + 2.0 / 3.0);
        let y = f64::from(size) * (f64::from(self.margin.y) + 0.5);
        let first = grid.number(grid.corner);
        let [columns, rows] = [width, height].map(|side| f64::from(side) / f64::from(size));
        format!(
            "{width} x {height} pixels. Flat-top hexes {size} px high, in columns {pitch:.4} px \
             apart; hex {first} is centred at {x:.2}, {y:.2}.\n\
             Foundry: Hexagonal Columns - Even, grid size {size}, padding 0, offset 0, 0.\n\
             Owlbear Rodeo: Hex (Horizontal), cell size {size} px, \
             or {columns:.3} columns by {rows:.3} rows."
        )
    }
}
