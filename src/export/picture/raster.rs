//! A picture as PNG. It is painted in bands, so that its size costs no memory.

use std::io::{self, Write};
use std::ops::Range;

use bevy::math::{IVec2, Rect, UVec2, Vec2};
use png::Compression;
use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap};

use super::easel::press;
use super::marks::Mark;
use super::{Easel, LEAST_DETAILED, Plate};
use crate::art::{Rgba, blank, hex_at, render_illustration};
use crate::export::Progress;
use crate::terrain::Chart;

const BAND_PIXELS: u32 = 2_500_000;
const GRAIN_PIXELS: u32 = 400;
/// Past this, packing tightly would take longer than painting.
const WELL_PACKED_PIXELS: u64 = 7_000_000;

impl Plate<'_> {
    pub fn png(&self, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
        let (size, easel) = (self.page.pixels(), self.easel());
        let grain = render_illustration(self.places.rules, "art/map/paper.svg", GRAIN_PIXELS);
        let grain = grain.as_ref().map(mirrored);
        let height = (BAND_PIXELS / size.x).max(1);
        let tops: Vec<u32> = (0..size.y).step_by(height as usize).collect();
        let paint = |&top: &u32| {
            let mut band =
                self.paint(&self.chart(), &self.names, top..size.y.min(top + height), &easel);
            grain.iter().for_each(|grain| spread(grain, top, &mut band));
            opaque(&band).collect::<Vec<_>>().into_flattened()
        };
        let bands = tops.chunks(rayon::current_num_threads()).flat_map(|batch| {
            progress(batch[0] as f32 / size.y as f32);
            batch.par_iter().map(paint).collect::<Vec<_>>()
        });
        write_png(out, size, png::ColorType::Rgb, bands)
    }

    pub(super) fn easel(&self) -> Easel<'_> {
        Easel::new(&self.art, Vec2::splat(self.page.pixels_per_unit()))
    }

    /// Some rows of pixels of the page.
    pub(super) fn paint(
        &self,
        chart: &dyn Chart,
        names: &[Mark],
        rows: Range<u32>,
        easel: &Easel,
    ) -> Pixmap {
        let mut band = blank(self.page.pixels().x, rows.len() as u32);
        let [red, green, blue] = self.art.colours.paper.rgb();
        band.fill(Color::from_rgba8(red, green, blue, 255));
        let corner = self.page.row_start(rows.start);
        let bottom = self.page.row_start(rows.end).y as f32;
        let area = Rect { min: corner.as_vec2(), max: Vec2::new(self.page.sheet.max.x, bottom) };
        let is_seen = |mark: &&Mark| !mark.bounds().intersect(area).is_empty();
        if self.page.hex_size < LEAST_DETAILED {
            self.paint_flat(chart, area.min, &mut band);
        } else if !area.intersect(self.page.frame).is_empty() {
            easel.paint(self.land(chart, area).iter().filter(is_seen), corner, &mut band);
        }
        easel.paint(names.iter().chain(&self.furniture).filter(is_seen), corner, &mut band);
        band
    }

    fn paint_flat(&self, chart: &dyn Chart, corner: Vec2, band: &mut Pixmap) {
        let (width, pixel) = (band.width() as usize, self.page.pixels_per_unit().recip());
        let mut last = None;
        for (y, row) in band.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
            for (x, rgba) in row.iter_mut().enumerate() {
                let hex = hex_at(corner + (Vec2::new(x as f32, y as f32) + 0.5) * pixel);
                last = last.filter(|&(last, _)| last == hex).or_else(|| {
                    Some((hex, self.art.far_colour(&chart.tile(hex)?, chart.finish(hex))))
                });
                *rgba = last.map_or(*rgba, |(_, colour)| colour.0);
            }
        }
    }
}

/// Four reflections, which repeat with no seam.
fn mirrored(grain: &Pixmap) -> Pixmap {
    let (width, height) = (grain.width() as usize, grain.height() as usize);
    let mut tile = blank(2 * grain.width(), 2 * grain.height());
    let folded = |n: usize, side: usize| n.min(2 * side - 1 - n);
    for (index, pixel) in tile.pixels_mut().iter_mut().enumerate() {
        let (x, y) = (folded(index % (2 * width), width), folded(index / (2 * width), height));
        *pixel = grain.pixels()[y * width + x];
    }
    tile
}

/// Repeats the paper's grain over a band that starts at the row `top`.
fn spread(grain: &Pixmap, top: u32, band: &mut Pixmap) {
    let first = -((top % grain.height()) as i32);
    for y in (first..band.height() as i32).step_by(grain.height() as usize) {
        for x in (0..band.width() as i32).step_by(grain.width() as usize) {
            press(grain, IVec2::new(x, y), Rgba::WHITE, band);
        }
    }
}

pub(super) fn opaque(pixmap: &Pixmap) -> impl Iterator<Item = [u8; 3]> {
    pixmap.data().as_chunks::<4>().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
}

pub fn write_png(
    out: &mut dyn Write,
    size: UVec2,
    colours: png::ColorType,
    bands: impl IntoIterator<Item = Vec<u8>>,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.x, size.y);
    encoder.set_color(colours);
    let is_small = size.as_u64vec2().element_product() <= WELL_PACKED_PIXELS;
    encoder.set_compression(if is_small { Compression::Balanced } else { Compression::Fast });
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 18)?;
    bands.into_iter().try_for_each(|band| stream.write_all(&band))?;
    stream.finish()?;
    Ok(writer.finish()?)
}
