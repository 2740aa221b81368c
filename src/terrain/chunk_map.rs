//! A map by hex that iterates in a fixed order and knows which of its chunks have changed.

use hexx::Hex;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::Grid;
use super::{ChunkPos, TerrainError, limits};

#[derive(Clone, Debug)]
pub struct ChunkMap<T> {
    grid: Grid<Option<T>>,
    len: usize,
}

impl<T> Default for ChunkMap<T> {
    fn default() -> Self {
        Self { grid: Grid::default(), len: 0 }
    }
}

impl<T> ChunkMap<T> {
    #[inline]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.grid.get(hex)?.as_ref()
    }

    #[inline]
    pub fn contains(&self, hex: Hex) -> bool {
        self.get(hex).is_some()
    }

    /// Counts as a change of the hex's chunk.
    pub fn get_mut(&mut self, hex: Hex) -> Option<&mut T> {
        self.get(hex)?;
        self.grid.revise(hex, 0).as_mut()
    }

    pub fn insert(&mut self, hex: Hex, value: T) -> Option<T> {
        let is_new = !self.contains(hex);
        self.len += usize::from(is_new);
        self.grid.revise(hex, i32::from(is_new)).replace(value)
    }

    pub fn remove(&mut self, hex: Hex) -> Option<T> {
        self.get(hex)?;
        self.len -= 1;
        self.grid.revise(hex, -1).take()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Chunk by chunk, in an order that depends on the hexes alone.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, &T)> {
        self.grid.iter().filter_map(|(hex, value)| Some((hex, value.as_ref()?)))
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.iter().map(|(hex, _)| hex)
    }

    /// Every chunk that holds a hex, sorted.
    pub fn chunks(&self) -> Vec<ChunkPos> {
        self.grid.occupied_chunks()
    }

    /// Grows with every change to `chunk`. Zero where nothing was ever held.
    pub fn revision(&self, chunk: ChunkPos) -> u64 {
        self.grid.revision(chunk)
    }

    /// Collects hexes read from a file, which may lie anywhere.
    pub(super) fn read(
        entries: impl ExactSizeIterator<Item = (Hex, T)>,
    ) -> Result<Self, TerrainError> {
        let (mut map, count) = (Self::default(), entries.len());
        for (hex, value) in entries {
            limits::admit(&map.grid, hex, count)?;
            map.insert(hex, value);
        }
        Ok(map)
    }
}

impl<T> FromIterator<(Hex, T)> for ChunkMap<T> {
    fn from_iter<I: IntoIterator<Item = (Hex, T)>>(entries: I) -> Self {
        let mut map = Self::default();
        for (hex, value) in entries {
            map.insert(hex, value);
        }
        map
    }
}

impl<T: PartialEq> PartialEq for ChunkMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other.iter())
    }
}

impl<T: Eq> Eq for ChunkMap<T> {}

/// A list of `[q, r, value]`.
impl<T: Serialize> Serialize for ChunkMap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(hex, value)| (hex.x, hex.y, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ChunkMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = Vec::<(i32, i32, T)>::deserialize(deserializer)?;
        Self::read(entries.into_iter().map(|(q, r, value)| (Hex::new(q, r), value)))
            .map_err(D::Error::custom)
    }
}
