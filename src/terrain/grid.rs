//! An endless array of cells by hex, allocated a chunk at a time.

use std::sync::atomic::{AtomicU64, Ordering};

use hexx::Hex;
use rustc_hash::FxHashMap;

use super::{ChunkPos, Direction};

const SIDE: i32 = ChunkPos::SIDE;
const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    chunks: FxHashMap<ChunkPos, Chunk<T>>,
    /// The last revision given out.
    clock: u64,
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    cells: Box<[T]>,
    occupied: i32,
    revision: u64,
}

impl<T: Default> Default for Chunk<T> {
    fn default() -> Self {
        Self { cells: (0..AREA).map(|_| T::default()).collect(), occupied: 0, revision: 0 }
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        // No two grids share a revision, so a view never takes a new map for the one it drew.
        static GRIDS: AtomicU64 = AtomicU64::new(0);
        Self { chunks: FxHashMap::default(), clock: GRIDS.fetch_add(1 << 32, Ordering::Relaxed) }
    }
}

impl<T: Default> Grid<T> {
    #[inline]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.chunks.get(&ChunkPos::of(hex)).map(|chunk| &chunk.cells[place(hex)])
    }

    /// A cell to change in a way that no view can see.
    #[inline]
    pub fn get_mut(&mut self, hex: Hex) -> &mut T {
        &mut self.chunks.entry(ChunkPos::of(hex)).or_default().cells[place(hex)]
    }

    /// A cell to change visibly. `occupied` is 1 if that fills it, and -1 if that empties it.
    #[inline]
    pub fn revise(&mut self, hex: Hex, occupied: i32) -> &mut T {
        let chunk = self.chunks.entry(ChunkPos::of(hex)).or_default();
        self.clock += 1;
        chunk.revision = self.clock;
        chunk.occupied += occupied;
        &mut chunk.cells[place(hex)]
    }

    /// Visits the six neighbours of `hex`, clockwise from north.
    #[inline]
    pub fn update_around(&mut self, hex: Hex, mut update: impl FnMut(Direction, &mut T)) {
        if is_interior(hex) {
            let cells = &mut self.chunks.entry(ChunkPos::of(hex)).or_default().cells;
            for side in Direction::ALL {
                update(side, &mut cells[place(side.of(hex))]);
            }
        } else {
            for side in Direction::ALL {
                update(side, self.get_mut(side.of(hex)));
            }
        }
    }

    pub fn revision(&self, chunk: ChunkPos) -> u64 {
        self.chunks.get(&chunk).map_or(0, |chunk| chunk.revision)
    }

    pub fn latest_revision(&self) -> u64 {
        self.clock
    }

    pub fn occupied_chunks(&self) -> Vec<ChunkPos> {
        self.sorted(|chunk| chunk.occupied > 0)
    }

    /// Every allocated cell, in an order that depends on the hexes alone.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, &T)> {
        self.sorted(|_| true).into_iter().flat_map(|pos| pos.hexes().zip(&self.chunks[&pos].cells))
    }

    /// Whether `hexes` cells lie so far apart that no map has that shape. Each stray hex of a
    /// damaged file would otherwise cost a whole chunk of memory.
    pub fn is_scattered(&self, hexes: usize) -> bool {
        self.chunks.len() > 1024 + hexes / 8
    }

    fn sorted(&self, wanted: impl Fn(&Chunk<T>) -> bool) -> Vec<ChunkPos> {
        let mut chunks: Vec<_> =
            self.chunks.iter().filter(|(_, chunk)| wanted(chunk)).map(|(&pos, _)| pos).collect();
        chunks.sort_unstable();
        chunks
    }
}

impl<T: Copy + Default> Grid<T> {
    #[inline]
    pub fn at(&self, hex: Hex) -> T {
        self.get(hex).copied().unwrap_or_default()
    }

    /// The six neighbours of `hex`, clockwise from north.
    #[inline]
    pub fn around(&self, hex: Hex) -> [T; 6] {
        match self.chunks.get(&ChunkPos::of(hex)) {
            Some(chunk) if is_interior(hex) => {
                Direction::each(|side| chunk.cells[place(side.of(hex))])
            }
            _ => Direction::each(|side| self.at(side.of(hex))),
        }
    }
}

#[inline]
const fn place(hex: Hex) -> usize {
    (hex.y.rem_euclid(SIDE) * SIDE + hex.x.rem_euclid(SIDE)) as usize
}

/// Whether all the neighbours of `hex` share its chunk.
#[inline]
fn is_interior(hex: Hex) -> bool {
    let inner = 1..SIDE - 1;
    inner.contains(&hex.x.rem_euclid(SIDE)) && inner.contains(&hex.y.rem_euclid(SIDE))
}
