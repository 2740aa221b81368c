//! A chart whose sea, where it goes all round the land, runs on to the edge of the page.

use hexx::Hex;

use crate::export::gazetteer::Gazetteer;
use crate::export::grid::Grid;
use crate::terrain::{Chart, ChunkMap, ChunkPos, Direction, Finish, Label, Marker, Tile, flood};

pub struct Ocean<'a> {
    chart: &'a (dyn Chart + Sync),
    grid: Grid,
    /// A hex of open sea, and the blank hexes of the grid that lie outside the coast.
    outside: Option<(Tile, ChunkMap<()>)>,
}

impl<'a> Ocean<'a> {
    pub fn round(places: &Gazetteer<'a>) -> Self {
        let (chart, grid) = (places.chart, places.grid);
        let sea = places.tiles().next().filter(|tile| places.is_sea(tile));
        let outside = sea.and_then(|sea| {
            let wider =
                Grid { corner: grid.hex(-2, -1), columns: grid.columns + 3, rows: grid.rows + 2 };
            let mut seen = ChunkMap::default();
            let is_blank = |hex| wider.contains(hex) && chart.tile(hex).is_none();
            let blank = flood(wider.corner, &mut seen, is_blank);
            let beside = blank.iter().flat_map(|&hex| Direction::ALL.map(|side| side.of(hex)));
            let is_island = beside.filter_map(|hex| chart.tile(hex)).all(|it| places.is_sea(&it));
            is_island.then_some((Tile { reach: None, ..sea }, seen))
        });
        Self { chart, grid, outside }
    }
}

impl Chart for Ocean<'_> {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.chart.tile(hex).or_else(|| {
            let (sea, blank) = self.outside.as_ref()?;
            (!self.grid.contains(hex) || blank.contains(hex)).then_some(Tile { hex, ..*sea })
        })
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
