//! A hex with its six neighbours: all that its drawing may depend on.

use crate::terrain::{Chart, Direction, Finish, Tile};

pub struct Around {
    pub tile: Tile,
    pub finish: Finish,
    neighbours: [Option<Tile>; 6],
}

impl Around {
    pub fn of(chart: &dyn Chart, hex: hexx::Hex) -> Option<Self> {
        let tile = chart.tile(hex)?;
        let neighbours = Direction::ALL.map(|side| chart.tile(side.of(hex)));
        Some(Self { tile, finish: chart.finish(hex), neighbours })
    }

    /// The hex itself, then those of its neighbours that are known.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        std::iter::once(&self.tile).chain(self.neighbours.iter().flatten())
    }

    pub fn touches_blank(&self) -> bool {
        self.neighbours.contains(&None)
    }
}
