//! Runs the sea on to the edge of the page, where it goes all round the land.

use hexx::Hex;

use crate::export::gazetteer::Gazetteer;
use crate::export::grid::Grid;
use crate::terrain::{Chart, ChunkMap, Direction, Tile, flood};

pub struct Ocean<'a> {
    chart: &'a (dyn Chart + Sync),
    /// A hex of open sea, where the land is an island.
    sea: Option<Tile>,
    /// Beyond this, all is sea.
    charted: Grid,
    /// The blank hexes within it that touch no land.
    offshore: ChunkMap<()>,
}

impl<'a> Ocean<'a> {
    pub fn round(places: &Gazetteer<'a>) -> Self {
        let (chart, Grid { columns, rows, .. }) = (places.chart, places.grid);
        let charted =
            Grid { corner: places.grid.hex(-2, -1), columns: columns + 3, rows: rows + 2 };
        let mut ocean = Self { chart, sea: None, charted, offshore: ChunkMap::default() };
        let Some(sea) = places.tiles().next().filter(|tile| places.is_sea(tile)) else {
            return ocean;
        };
        let around = |hex| Direction::ALL.map(|side| side.of(hex));
        let is_blank = |hex| charted.contains(hex) && chart.tile(hex).is_none();
        let mut seen = ChunkMap::default();
        // The charted sea can close round the middle of a deep bay.
        let shores =
            places.tiles().filter(|tile| places.is_sea(tile)).flat_map(|it| around(it.hex));
        for start in shores {
            let blank = flood(start, &mut seen, is_blank);
            let mut beside =
                blank.iter().flat_map(|&hex| around(hex)).flat_map(|it| chart.tile(it));
            if beside.all(|tile| places.is_sea(&tile)) {
                for hex in blank {
                    ocean.offshore.insert(hex, ());
                }
            }
        }
        ocean.sea = ocean.offshore.contains(charted.corner).then_some(Tile { reach: None, ..sea });
        ocean
    }

    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        self.chart.tile(hex).or_else(|| {
            let sea = self.sea?;
            (!self.charted.contains(hex) || self.offshore.contains(hex))
                .then_some(Tile { hex, ..sea })
        })
    }
}
