//! The sea that runs on for ever, where a chart's coast goes all round its land.

use bevy::math::IRect;
use hexx::Hex;

use super::Art;
use crate::rules::WaterRole;
use crate::terrain::{Chart, ChunkMap, ChunkPos, Tile, flood};

/// More than any scenario's coast spans. The hexes of a hand-made file can lie anywhere.
const LARGEST_SPAN: i64 = 4_000_000;

pub struct Ocean {
    sea: Tile,
    /// The coordinates of every known hex, with a margin.
    span: IRect,
    /// The blank hexes of the span that touch no land.
    outside: ChunkMap<()>,
}

impl Ocean {
    /// None where any land meets the blank outside.
    pub fn round(chart: &dyn Chart, art: &Art) -> Option<Self> {
        let (chunks, is_sea) = (chart.chunks(), |tile: &Tile| art.role(tile) == WaterRole::Sea);
        let sea = chunks.first()?.hexes().find_map(|hex| chart.tile(hex)).filter(is_sea)?;
        let corners = chunks.iter().map(|chunk| {
            let (q, r) = (chunk.q * ChunkPos::SIDE, chunk.r * ChunkPos::SIDE);
            IRect::new(q - 1, r - 1, q + ChunkPos::SIDE, r + ChunkPos::SIDE)
        });
        let span = corners.reduce(|all, next| all.union(next))?;
        if span.size().as_i64vec2().element_product() > LARGEST_SPAN {
            return None;
        }
        let is_blank = |hex: Hex| span.contains(hex.as_ivec2()) && chart.tile(hex).is_none();
        let (mut seen, mut outside) = (ChunkMap::default(), ChunkMap::default());
        let mut flood_if_offshore = |start| {
            let blank = flood(start, &mut seen, is_blank);
            let mut beside =
                blank.iter().flat_map(|hex| hex.all_neighbors()).filter_map(|hex| chart.tile(hex));
            let is_offshore = beside.all(|tile| is_sea(&tile));
            is_offshore.then(|| blank.into_iter().for_each(|hex| _ = outside.insert(hex, ())))
        };
        flood_if_offshore(Hex::new(span.min.x, span.min.y))?;
        // The charted sea can close round the middle of a deep bay.
        let tiles = chunks.iter().flat_map(|chunk| chunk.hexes()).filter_map(|hex| chart.tile(hex));
        for hex in tiles.filter(is_sea).flat_map(|tile| tile.hex.all_neighbors()) {
            flood_if_offshore(hex);
        }
        Some(Self { sea, span, outside })
    }

    /// Open sea, for a blank hex that lies outside the coast.
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        let is_outside = !self.span.contains(hex.as_ivec2()) || self.outside.contains(hex);
        is_outside.then_some(Tile { hex, reach: None, ..self.sea })
    }

    /// Every other hex, known or blank.
    pub fn within(&self) -> impl Iterator<Item = Hex> {
        let IRect { min, max } = self.span;
        let span = (min.y..=max.y).flat_map(move |r| (min.x..=max.x).map(move |q| Hex::new(q, r)));
        span.filter(|&hex| !self.outside.contains(hex))
    }
}
