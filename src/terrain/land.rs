//! Where the land is, whether or not anyone has seen it.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::flood::holes;
use super::{ChunkMap, Direction, axial};

/// How many rings of sea are charted beyond the shore.
const CHARTED_SEA: usize = 2;

/// Where those rings meet across a gulf, the rest of it is charted too, up to this many hexes round.
const CHARTED_GULF: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    #[serde(with = "axial")]
    pub hex: Hex,
    pub name: String,
}

/// A land with a coast.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Landmass {
    /// Each land hex's distance from the shore.
    inland: ChunkMap<u16>,
    /// The land that touches the sea.
    pub shore: Vec<Hex>,
    /// The sea that is known from the start.
    pub sea: Vec<Hex>,
    /// The greatest distance from the shore.
    pub depth: u16,
}

impl Landmass {
    pub fn new(land: &ChunkMap<()>) -> Self {
        let is_shore = |hex: &Hex| Direction::ALL.iter().any(|side| !land.contains(side.of(*hex)));
        let shore: Vec<Hex> = land.hexes().filter(is_shore).collect();

        let mut inland: ChunkMap<u16> = shore.iter().map(|&hex| (hex, 0)).collect();
        let (mut ring, mut depth) = (shore.clone(), 0);
        loop {
            ring = spread(&ring, &mut inland, depth + 1, |hex| land.contains(hex));
            if ring.is_empty() {
                break;
            }
            depth += 1;
        }

        let (mut charted, mut ring) = (ChunkMap::default(), shore.clone());
        for _ in 0..CHARTED_SEA {
            ring = spread(&ring, &mut charted, (), |hex| !land.contains(hex));
        }
        let is_known = |hex| land.contains(hex) || charted.contains(hex);
        let beyond = spread(&ring, &mut ChunkMap::default(), (), |hex| !is_known(hex));
        for hex in holes(&beyond, CHARTED_GULF, is_known) {
            charted.insert(hex, ());
        }
        Self { inland, shore, sea: charted.hexes().collect(), depth }
    }

    /// None at sea.
    #[inline]
    pub fn inland(&self, hex: Hex) -> Option<u16> {
        self.inland.get(hex).copied()
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.inland.hexes()
    }
}

/// Marks and returns the unmarked neighbours of `ring` that `belongs` accepts.
fn spread<T: Copy>(
    ring: &[Hex],
    marks: &mut ChunkMap<T>,
    mark: T,
    belongs: impl Fn(Hex) -> bool,
) -> Vec<Hex> {
    let mut next = Vec::new();
    for hex in ring.iter().flat_map(|&hex| Direction::each(|side| side.of(hex))) {
        if !marks.contains(hex) && belongs(hex) {
            marks.insert(hex, mark);
            next.push(hex);
        }
    }
    next
}
