//! The sea that runs on for ever, where a chart's coast goes all round its land.

use bevy::math::IRect;
use hexx::Hex;

use super::Art;
use crate::rules::WaterRole;
use crate::terrain::{Chart, ChunkMap, ChunkPos, Tile, flood};

pub struct Ocean {
    sea: Tile,
    /// The coordinates of every known hex, with a margin.
    span: IRect,
    /// The blank hexes of the span that lie outside the coast.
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
        let (span, mut outside) =
            (corners.reduce(|all, next| all.union(next))?, ChunkMap::default());
        let is_blank = |hex: Hex| span.contains(hex.as_ivec2()) && chart.tile(hex).is_none();
        let blank = flood(Hex::new(span.min.x, span.min.y), &mut outside, is_blank);
        let mut beside =
            blank.iter().flat_map(|hex| hex.all_neighbors()).filter_map(|hex| chart.tile(hex));
        beside.all(|tile| is_sea(&tile)).then_some(Self { sea, span, outside })
    }

    /// Open sea, for a hex that lies beyond all that the chart knew.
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
