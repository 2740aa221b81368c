//! An endless array of cells by hex, allocated a chunk at a time.

use std::sync::atomic::{AtomicU64, Ordering};

use hexx::Hex;

use super::chunks::Chunks;
use super::{ChunkPos, Direction};

const SIDE: i32 = ChunkPos::SIDE;
const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    chunks: Chunks<Chunk<T>>,
    /// The last revision given out.
    clock: u64,
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    cells: Box<[T; AREA]>,
    occupied: i32,
    revision: u64,
}

impl<T: Default> Default for Chunk<T> {
    fn default() -> Self {
        Self { cells: Box::new(std::array::from_fn(|_| T::default())), occupied: 0, revision: 0 }
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        // No two grids share a revision, so a view never takes a new map for the one it drew.
        static GRIDS: AtomicU64 = AtomicU64::new(0);
        Self { chunks: Chunks::default(), clock: GRIDS.fetch_add(1 << 32, Ordering::Relaxed) }
    }
}

impl<T: Default> Grid<T> {
    #[inline(always)]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.chunks.get(ChunkPos::of(hex)).map(|chunk| &chunk.cells[place(hex)])
    }

    /// A cell to change in a way that no view can see.
    #[inline(always)]
    pub fn get_mut(&mut self, hex: Hex) -> &mut T {
        &mut self.chunks.get_mut(ChunkPos::of(hex)).cells[place(hex)]
    }

    /// A cell to change visibly. `occupied` is 1 if that fills it, and -1 if that empties it.
    #[inline(always)]
    pub fn revise(&mut self, hex: Hex, occupied: i32) -> &mut T {
        let chunk = self.chunks.get_mut(ChunkPos::of(hex));
        self.clock += 1;
        chunk.revision = self.clock;
        chunk.occupied += occupied;
        &mut chunk.cells[place(hex)]
    }

    /// Visits the six neighbours of `hex`, clockwise from north.
    #[inline(always)]
    pub fn update_around(&mut self, hex: Hex, mut update: impl FnMut(Direction, &mut T)) {
        if is_interior(hex) {
            let cells = &mut self.chunks.get_mut(ChunkPos::of(hex)).cells;
            Direction::each(|side| update(side, &mut cells[place_beside(hex, side)]));
        } else {
            Direction::each(|side| update(side, self.get_mut(side.of(hex))));
        }
    }

    pub fn is_unused(&self) -> bool {
        self.chunks.len() == 0
    }

    pub fn revision(&self, chunk: ChunkPos) -> u64 {
        self.chunks.get(chunk).map_or(0, |chunk| chunk.revision)
    }

    pub fn latest_revision(&self) -> u64 {
        self.clock
    }

    pub fn occupied_chunks(&self) -> Vec<ChunkPos> {
        self.sorted().filter(|(_, chunk)| chunk.occupied > 0).map(|&(pos, _)| pos).collect()
    }

    /// Every allocated cell, in an order that depends on the hexes alone.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, &T)> {
        self.sorted().flat_map(|(pos, chunk)| pos.hexes().zip(&*chunk.cells))
    }

    /// Whether `hexes` cells lie so far apart that no map has that shape. Each stray hex of a
    /// damaged file would otherwise cost a whole chunk of memory.
    pub fn is_scattered(&self, hexes: usize) -> bool {
        self.chunks.len() > 1024 + hexes / 8
    }

    fn sorted(&self) -> impl Iterator<Item = &(ChunkPos, Chunk<T>)> {
        let mut chunks: Vec<_> = self.chunks.iter().collect();
        chunks.sort_unstable_by_key(|(pos, _)| *pos);
        chunks.into_iter()
    }
}

impl<T: Copy + Default> Grid<T> {
    #[inline(always)]
    pub fn at(&self, hex: Hex) -> T {
        self.get(hex).copied().unwrap_or_default()
    }

    /// The six neighbours of `hex`, clockwise from north.
    #[inline(always)]
    pub fn around(&self, hex: Hex) -> [T; 6] {
        match self.chunks.get(ChunkPos::of(hex)) {
            Some(chunk) if is_interior(hex) => {
                Direction::each(|side| chunk.cells[place_beside(hex, side)])
            }
            _ => Direction::each(|side| self.at(side.of(hex))),
        }
    }
}

#[inline(always)]
const fn place(hex: Hex) -> usize {
    ((hex.y & (SIDE - 1)) * SIDE + (hex.x & (SIDE - 1))) as usize
}

/// The place of an interior hex's neighbour.
#[inline(always)]
const fn place_beside(hex: Hex, side: Direction) -> usize {
    place(hex).wrapping_add_signed((side.offset().y * SIDE + side.offset().x) as isize)
}

/// Whether all the neighbours of `hex` share its chunk.
#[inline(always)]
fn is_interior(hex: Hex) -> bool {
    let inner = 1..SIDE - 1;
    inner.contains(&(hex.x & (SIDE - 1))) & inner.contains(&(hex.y & (SIDE - 1)))
}
