//! A map for the Tiled editor: a layer for each of ours, and a tileset drawn from the same art.

use std::collections::BTreeMap;
use std::io::{self, Write};

use bevy::math::{UVec2, Vec2};
use hexx::Hex;
use resvg::tiny_skia::{PixmapPaint, Transform};
use rustc_hash::FxHashMap;

use super::escape::xml;
use super::gazetteer::{Gazetteer, anchor};
use super::picture::{Limit, swatches, write_png};
use super::{ExportError, Progress};
use crate::art::{Art, HEX_HEIGHT, HEX_WIDTH, Picture, Subject, blank};
use crate::rules::Slot;

const USUAL_HEX_SIZE: u32 = 84;
const TILES_ACROSS: u32 = 16;
/// Drawings of each kind, so that the map does not look tiled.
const VARIANTS: u32 = 3;

/// What is painted over what. Each is a layer in Tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Vegetation,
    Standard(Slot),
    Rivers,
    Features,
    Extra(Slot),
    /// The nth sign of a hex.
    Signs(usize),
}

impl Level {
    fn of(subject: Subject) -> Self {
        match subject {
            Subject::Kind(Slot::VEGETATION, _) => Self::Vegetation,
            Subject::Kind(slot, _) if slot.extra().is_some() => Self::Extra(slot),
            Subject::Kind(slot, _) => Self::Standard(slot),
            Subject::River(_) => Self::Rivers,
            Subject::Feature(..) | Subject::Peak => Self::Features,
            Subject::Marker(_) => Self::Signs(0),
        }
    }
}

pub struct TiledMap<'a> {
    places: &'a Gazetteer<'a>,
    art: Art,
    tile_size: UVec2,
    /// Each tile's subject and variant.
    tiles: Vec<(Subject, u32)>,
    /// For each level, its hexes as (row, column), and their tiles counted from 1.
    levels: BTreeMap<Level, Vec<([i32; 2], u32)>>,
}

impl<'a> TiledMap<'a> {
    pub fn new(places: &'a Gazetteer) -> Result<Self, ExportError> {
        let art = places.art();
        let (mut tiles, mut firsts) = (Vec::new(), FxHashMap::default());
        let mut levels = BTreeMap::<_, Vec<_>>::new();
        let mut lay = |level, hex: Hex, subject| {
            let variants = if matches!(subject, Subject::Kind(..)) { VARIANTS } else { 1 };
            let first = *firsts.entry(subject).or_insert_with(|| {
                tiles.extend((1..=variants).map(|variant| (subject, variant)));
                tiles.len() as u32 - variants + 1
            });
            let (column, row) = places.grid.cell(hex);
            let tile = first + art.variant_at(hex, variants);
            levels.entry(level).or_default().push(([row, column], tile));
        };
        for tile in places.tiles() {
            art.subjects(&tile).into_iter().for_each(|it| lay(Level::of(it), tile.hex, it));
        }
        let mut stacked = FxHashMap::<Hex, usize>::default();
        for marker in &places.markers {
            let under = stacked.entry(marker.hex).and_modify(|count| *count += 1).or_default();
            lay(Level::Signs(*under), marker.hex, Subject::Marker(marker.kind));
        }
        for cells in levels.values_mut() {
            cells.sort_by_key(|&(cell, _)| cell);
            cells.dedup_by_key(|&mut (cell, _)| cell);
        }
        let image = |hex_size| image_size(tile_size(hex_size), tiles.len()).as_u64vec2();
        let hex_size = places.options.hex_size.unwrap_or(USUAL_HEX_SIZE);
        Limit::IMAGE.check(hex_size, image)?;
        Ok(Self { places, art, tile_size: tile_size(hex_size), tiles, levels })
    }

    pub fn write(&self, image: &str, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
        let (grid, UVec2 { x: width, y: height }) = (self.places.grid, self.tile_size);
        let extent = format!(r#"width="{}" height="{}""#, grid.columns, grid.rows);
        let tile = format!(r#"tilewidth="{width}" tileheight="{height}""#);
        let (side, paper) = (width / 2, self.art.colours.paper);
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(out, r#"<map version="1.10" orientation="hexagonal" {extent} {tile}"#)?;
        write!(out, r#" hexsidelength="{side}" staggeraxis="x" staggerindex="odd""#)?;
        writeln!(out, r#" renderorder="right-down" infinite="0" backgroundcolor="{paper}">"#)?;
        writeln!(out, " {}", property("title", self.places.options.title()))?;

        let (count, size) = (self.tiles.len(), image_size(self.tile_size, self.tiles.len()));
        write!(out, r#" <tileset firstgid="1" name="Headwaters" {tile}"#)?;
        writeln!(out, r#" tilecount="{count}" columns="{TILES_ACROSS}">"#)?;
        // The dot keeps a name with a colon from being read as an address.
        let (image, UVec2 { x, y }) = (xml(image), size);
        writeln!(out, r#"  <image source="./{image}" width="{x}" height="{y}"/>"#)?;
        for (id, (subject, _)) in self.tiles.iter().enumerate() {
            writeln!(out, r#"  <tile id="{id}" type="{}"/>"#, xml(subject.id(self.places.rules)))?;
        }
        writeln!(out, " </tileset>")?;

        for (id, (&level, cells)) in (1..).zip(&self.levels) {
            progress(id as f32 / (self.levels.len() + 1) as f32);
            writeln!(out, r#" <layer id="{id}" name="{}" {extent}>"#, xml(self.name(level)))?;
            self.write_cells(cells, out)?;
            writeln!(out, " </layer>")?;
        }
        self.write_names(out)?;
        writeln!(out, "</map>")
    }

    fn name(&self, level: Level) -> &str {
        match level {
            Level::Vegetation => &self.places.rules.vegetation().id,
            Level::Standard(slot) | Level::Extra(slot) => &self.places.rules.layer(slot).id,
            Level::Rivers => "rivers",
            Level::Features => "features",
            Level::Signs(_) => "signs",
        }
    }

    fn write_cells(&self, cells: &[([i32; 2], u32)], out: &mut dyn Write) -> io::Result<()> {
        let (grid, mut cells) = (self.places.grid, cells.iter().peekable());
        write!(out, r#"  <data encoding="csv">"#)?;
        for row in 0..grid.rows as i32 {
            out.write_all(if row == 0 { b"\n" } else { b",\n" })?;
            for column in 0..grid.columns as i32 {
                let tile = cells.next_if(|cell| cell.0 == [row, column]).map_or(0, |cell| cell.1);
                write!(out, "{}{tile}", if column == 0 { "" } else { "," })?;
            }
        }
        writeln!(out, "\n</data>")
    }

    /// Names are text, and notes are points that only the editor shows.
    fn write_names(&self, out: &mut dyn Write) -> io::Result<()> {
        let (places, tile) = (self.places, self.tile_size.as_vec2());
        let middle = |hex| {
            let (column, row) = places.grid.cell(hex);
            tile * Vec2::new(column as f32 * 0.75, row as f32 + (column % 2) as f32 / 2.0)
                + tile / 2.0
        };
        let (ink, size) = (self.art.colours.ink, (self.tile_size.y / 4).max(1));
        let style = format!(r#"fontfamily="serif" pixelsize="{size}" bold="1" color="{ink}""#);
        let mut ids = 1..;
        writeln!(out, r#" <objectgroup id="{}" name="names">"#, self.levels.len() + 1)?;
        let labels = places.labels.iter().filter_map(|it| Some((xml(&it.text), anchor(it)?)));
        for ((text, hex), id) in labels.zip(&mut ids) {
            let Vec2 { x, y } = middle(hex) + tile * Vec2::new(-2.0, 0.15);
            let frame = format!(r#"x="{x}" y="{y}" width="{}" height="{}""#, tile.x * 4.0, tile.y);
            write!(out, r#"  <object id="{id}" {frame}>"#)?;
            writeln!(out, r#"<text {style} halign="center">{text}</text></object>"#)?;
        }
        writeln!(out, " </objectgroup>")?;
        writeln!(out, r#" <objectgroup id="{}" name="notes" visible="0">"#, self.levels.len() + 2)?;
        for (&hex, id) in places.hexes.iter().filter(|&&hex| !places.note(hex).is_empty()).zip(ids)
        {
            let (Vec2 { x, y }, note) = (middle(hex), property("note", places.note(hex)));
            writeln!(out, r#"  <object id="{id}" x="{x}" y="{y}">{note}<point/></object>"#)?;
        }
        writeln!(out, " </objectgroup>")
    }

    pub fn write_tileset(&self, out: &mut dyn Write) -> io::Result<()> {
        let (tile, size) = (self.tile_size, image_size(self.tile_size, self.tiles.len()));
        let swatch = swatches(&self.art, tile);
        let mut image = blank(size.x, size.y);
        for (index, &(subject, variant)) in (0..).zip(&self.tiles) {
            let pixmap = swatch(subject, variant);
            let at = (UVec2::new(index % TILES_ACROSS, index / TILES_ACROSS) * tile).as_ivec2();
            let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
            image.draw_pixmap(at.x, at.y, pixmap.as_ref(), &paint, unmoved, None);
        }
        write_png(out, size, png::ColorType::Rgba, [Picture::from(image).rgba])
    }
}

/// Tiled needs a width and a side that halve exactly.
fn tile_size(hex_size: u32) -> UVec2 {
    let height = hex_size.next_multiple_of(2);
    UVec2::new((height as f32 * HEX_WIDTH / HEX_HEIGHT / 4.0).round() as u32 * 4, height)
}

fn image_size(tile: UVec2, tiles: usize) -> UVec2 {
    tile * UVec2::new(TILES_ACROSS, (tiles as u32).div_ceil(TILES_ACROSS))
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{}"/></properties>"#, xml(value))
}
