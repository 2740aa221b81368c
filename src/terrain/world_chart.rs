//! The whole map as a chart: what the atlas and `generate` draw.

use bevy::ecs::world::World;
use hexx::Hex;

use super::{
    Annotations, Chart, ChunkPos, Finish, Label, LabelKind, Map, Marker, MarkerKind, Tile,
    landmarks,
};
use crate::rules::{Rules, Ruleset};

#[derive(Clone, Copy)]
pub struct WorldChart<'w> {
    map: &'w Map,
    rules: &'w Ruleset,
    annotations: &'w Annotations,
}

impl<'w> WorldChart<'w> {
    pub fn of(world: &'w World) -> Self {
        Self {
            map: Map::of(world),
            rules: world.resource::<Rules>(),
            annotations: world.resource(),
        }
    }
}

impl Chart for WorldChart<'_> {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.map.tile(self.rules, hex)
    }

    fn ordinal(&self, hex: Hex) -> Option<u32> {
        self.map.ordinal(hex)
    }

    fn finish(&self, _: Hex) -> Finish {
        Finish::Engraving
    }

    fn chunks(&self) -> Vec<ChunkPos> {
        self.map.index.cells.occupied_chunks()
    }

    fn revision(&self, chunk: ChunkPos) -> u64 {
        self.map.index.cells.revision(chunk)
    }

    /// A game master's labels come first, and rename the lake or the single hex that they are on.
    fn labels(&self) -> Vec<Label> {
        let place = |kind, text: &String, hex| Label { text: text.clone(), kind, hexes: vec![hex] };
        let own = self.annotations.iter().filter(|(_, it)| !it.label.is_empty());
        let ports =
            self.map.ports().iter().map(|port| place(LabelKind::Port, &port.name, port.hex));
        let has_own = |&hex: &Hex| self.annotations.get(hex).is_some_and(|it| !it.label.is_empty());
        let is_relabelled = |label: &Label| {
            (label.hexes.len() == 1 || label.kind == LabelKind::Lake)
                && label.hexes.iter().any(has_own)
        };
        let found = ports.chain(landmarks::labels(self.map, self.rules));
        own.map(|(hex, it)| place(LabelKind::Place, &it.label, hex))
            .chain(found.filter(|label| !is_relabelled(label)))
            .collect()
    }

    fn markers(&self) -> Vec<Marker> {
        let marker = |kind| move |hex| Marker { hex, kind };
        let great = self.map.rivers().iter().filter(|river| river.great);
        let sources = great.filter_map(|river| river.stem.last().copied());
        let harbour = if self.map.is_bounded() { MarkerKind::Port } else { MarkerKind::Village };
        (self.map.ports().iter().map(|port| port.hex).map(marker(harbour)))
            .chain(
                sources
                    .filter(|&hex| self.map.ordinal(hex).is_some())
                    .map(marker(MarkerKind::Source)),
            )
            .collect()
    }
}
