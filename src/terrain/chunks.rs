//! Finds a chunk by its place, mostly without hashing. A fill asks several times for each hex.

use rustc_hash::FxHashMap;

use super::ChunkPos;

/// Chunks this far apart share a hint.
const SPAN: i32 = 64;

#[derive(Clone, Debug)]
pub(super) struct Chunks<T> {
    list: Vec<(ChunkPos, T)>,
    numbers: FxHashMap<ChunkPos, u32>,
    /// The number of the chunk that was last changed, among those that share each hint.
    hints: Vec<u32>,
}

impl<T> Default for Chunks<T> {
    fn default() -> Self {
        Self { list: Vec::new(), numbers: FxHashMap::default(), hints: Vec::new() }
    }
}

impl<T: Default> Chunks<T> {
    #[inline(always)]
    pub fn get(&self, place: ChunkPos) -> Option<&T> {
        match self.hinted(place) {
            Some(number) => Some(&self.list[number].1),
            None => self.look_up(place),
        }
    }

    /// Makes the chunk if there is none.
    #[inline(always)]
    pub fn get_mut(&mut self, place: ChunkPos) -> &mut T {
        match self.hinted(place) {
            Some(number) => &mut self.list[number].1,
            None => self.look_up_or_add(place),
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(ChunkPos, T)> {
        self.list.iter()
    }

    #[inline(always)]
    fn hinted(&self, place: ChunkPos) -> Option<usize> {
        let number = *self.hints.get(hint(place))? as usize;
        (self.list.get(number)?.0 == place).then_some(number)
    }

    #[cold]
    fn look_up(&self, place: ChunkPos) -> Option<&T> {
        self.numbers.get(&place).map(|&number| &self.list[number as usize].1)
    }

    #[cold]
    fn look_up_or_add(&mut self, place: ChunkPos) -> &mut T {
        let number = *self.numbers.entry(place).or_insert_with(|| {
            self.list.push((place, T::default()));
            self.list.len() as u32 - 1
        });
        self.hints.resize((SPAN * SPAN) as usize, 0);
        self.hints[hint(place)] = number;
        &mut self.list[number as usize].1
    }
}

#[inline(always)]
const fn hint(place: ChunkPos) -> usize {
    ((place.r & (SPAN - 1)) * SPAN + (place.q & (SPAN - 1))) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_that_share_a_hint_stay_apart() {
        let places = [0, SPAN, -SPAN].map(|q| ChunkPos { q, r: 3 * q });
        let mut chunks = Chunks::<usize>::default();
        for _ in 0..2 {
            places.iter().zip(1..).for_each(|(&place, more)| *chunks.get_mut(place) += more);
        }
        assert_eq!(places.map(|place| chunks.get(place).copied()), [2, 4, 6].map(Some));
        assert_eq!(chunks.get(ChunkPos { q: 2 * SPAN, r: 0 }), None);
        assert_eq!(chunks.len(), 3);
    }
}
