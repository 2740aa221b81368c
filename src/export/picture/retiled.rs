//! A chart with hexes added or withheld.

use hexx::Hex;

use crate::terrain::{Chart, ChunkPos, Finish, Label, Marker, Tile};

pub struct Retiled<'a, F> {
    pub chart: &'a (dyn Chart + Sync),
    pub tile: F,
}

impl<F: Fn(Hex) -> Option<Tile>> Chart for Retiled<'_, F> {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        (self.tile)(hex)
    }

    fn finish(&self, hex: Hex) -> Finish {
        self.chart.finish(hex)
    }

    fn chunks(&self) -> Vec<ChunkPos> {
        self.chart.chunks()
    }

    fn revision(&self, chunk: ChunkPos) -> u64 {
        self.chart.revision(chunk)
    }

    fn labels(&self) -> Vec<Label> {
        self.chart.labels()
    }

    fn markers(&self) -> Vec<Marker> {
        self.chart.markers()
    }
}
