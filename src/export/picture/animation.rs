//! A GIF of a map growing, in the order that its hexes were filled.

use std::io::{self, Write};

use hexx::Hex;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::raster::opaque;
use super::{Plate, Retiled};
use crate::export::Progress;
use crate::terrain::ChunkMap;

const FRAMES: usize = 64;
/// In hundredths of a second.
const DELAY: u16 = 9;
const LAST_DELAY: u16 = 350;
/// One more stands for a pixel that stays as it was.
const COLOURS: usize = 127;

impl Plate<'_> {
    pub fn gif(&self, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
        let places = self.places;
        let land = places.tiles().filter(|tile| !places.is_sea(tile));
        let mut order: Vec<Hex> = land.map(|tile| tile.hex).collect();
        order.sort_by_key(|&hex| (places.chart.ordinal(hex), hex.length()));
        let turns: ChunkMap<usize> = order.iter().copied().zip(0..).collect();

        let has_coast = order.len() < places.hexes.len();
        let (size, easel) = (self.page.pixels(), self.easel());
        let paint = |&frame: &usize| -> Vec<[u8; 3]> {
            // An open map's edge moves steadily when its area grows as a square.
            let pace = if has_coast { FRAMES } else { frame };
            let filled = (order.len() * frame * pace).div_ceil(FRAMES * FRAMES);
            let is_due = |hex| turns.get(hex).is_none_or(|&turn| turn < filled);
            let tile = |hex| self.tile(hex).filter(|_| is_due(hex));
            let chart = Retiled { chart: places.chart, tile };
            let names = if frame > FRAMES { &self.names[..] } else { &[] };
            opaque(&self.paint(&chart, names, 0..size.y, &easel)).collect()
        };
        let frames: Vec<usize> = (1..=FRAMES + 1).collect();
        let mut inks = Inks::of(&[paint(&(FRAMES / 2)), paint(&(FRAMES + 1))].concat());
        let (width, height) = (size.x as u16, size.y as u16);
        let palette = [inks.colours.as_flattened(), &[0; 3]].concat();
        let mut gif = gif::Encoder::new(out, width, height, &palette).map_err(io::Error::other)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

        let unchanged = inks.colours.len() as u8;
        let mut shown = vec![unchanged; (size.x * size.y) as usize];
        for batch in frames.chunks(rayon::current_num_threads()) {
            progress(batch[0] as f32 / frames.len() as f32);
            for (&index, pixels) in
                batch.iter().zip(batch.par_iter().map(paint).collect::<Vec<_>>())
            {
                let changes = pixels.into_iter().zip(&mut shown).map(|(colour, shown)| {
                    let ink = inks.nearest(colour);
                    if std::mem::replace(shown, ink) == ink { unchanged } else { ink }
                });
                let changes: Vec<u8> = changes.collect();
                let mut frame =
                    gif::Frame::from_indexed_pixels(width, height, changes, Some(unchanged));
                frame.delay = if index > FRAMES { LAST_DELAY } else { DELAY };
                gif.write_frame(&frame).map_err(io::Error::other)?;
            }
        }
        gif.into_inner().map(drop).map_err(io::Error::other)
    }
}

/// The few colours of an animation.
struct Inks {
    colours: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
}

impl Inks {
    /// The box of colours that spreads most is cut in two, until there are enough.
    fn of(pixels: &[[u8; 3]]) -> Self {
        let spread = |colours: &[[u8; 3]], channel: usize| -> u64 {
            let middle = mean(colours)[channel];
            colours.iter().map(|it| u64::from(it[channel].abs_diff(middle)).pow(2)).sum()
        };
        let measured = |colours: Vec<[u8; 3]>| {
            ((0..3).map(|channel| (spread(&colours, channel), channel)).max(), colours)
        };
        let mut boxes = vec![measured(pixels.iter().copied().step_by(3).collect())];
        while boxes.len() < COLOURS
            && let Some((Some((1.., channel)), _)) = boxes.last()
        {
            let channel = *channel;
            let (_, colours) = boxes.pop().unwrap_or_default();
            let middle = mean(&colours)[channel];
            let (low, high) = colours.into_iter().partition(|colour| colour[channel] <= middle);
            boxes.extend([measured(low), measured(high)]);
            boxes.sort_by_key(|(spread, _)| *spread);
        }
        Self {
            colours: boxes.iter().map(|it| mean(&it.1)).collect(),
            nearest: FxHashMap::default(),
        }
    }

    fn nearest(&mut self, colour: [u8; 3]) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let distance = |ink: &[u8; 3]| -> u32 {
                (0..3).map(|i| u32::from(ink[i].abs_diff(colour[i])).pow(2)).sum()
            };
            self.colours.iter().map(distance).zip(0..=u8::MAX).min().map_or(0, |(_, ink)| ink)
        })
    }
}

fn mean(colours: &[[u8; 3]]) -> [u8; 3] {
    let sum = |i: usize| colours.iter().map(|colour| usize::from(colour[i])).sum::<usize>();
    [0, 1, 2].map(|channel| (sum(channel) / colours.len().max(1)) as u8)
}
