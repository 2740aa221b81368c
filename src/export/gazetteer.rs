//! A chart read through once: its extent, and what is named and marked in each hex.

use hexx::Hex;
use rustc_hash::FxHashMap;

use super::grid::Grid;
use super::{Export, ExportError, Format, Options, Progress};
use crate::art::Art;
use crate::rules::{Kind, Layer, Ruleset, Slot, WaterRole};
use crate::terrain::{
    Annotations, Chart, ChunkPos, Label, Marker, MarkerKind, Seed, Tile, describe,
};

pub struct Gazetteer<'a> {
    pub chart: &'a (dyn Chart + Sync),
    pub rules: &'a Ruleset,
    pub options: &'a Options,
    pub caption: &'a str,
    pub grid: Grid,
    /// The known hexes, column by column.
    pub hexes: Vec<Hex>,
    pub labels: Vec<Label>,
    pub markers: Vec<Marker>,
    seed: &'a Seed,
    notes: Option<&'a Annotations>,
    labels_at: FxHashMap<Hex, Vec<usize>>,
    markers_at: FxHashMap<Hex, Vec<MarkerKind>>,
}

impl<'a> Gazetteer<'a> {
    pub fn new(export: &Export<'a>, format: Format) -> Result<Self, ExportError> {
        let Export { chart, rules, seed, notes, caption, options, .. } = *export;
        let all = chart.chunks().into_iter().flat_map(ChunkPos::hexes);
        let mut hexes: Vec<Hex> = all.filter(|&hex| chart.tile(hex).is_some()).collect();
        hexes.sort_unstable_by_key(|hex| hex.to_array());
        let markers = chart.markers();
        let shown = hexes.iter().copied().chain(markers.iter().map(|marker| marker.hex));
        let grid = Grid::around(shown).ok_or(ExportError::Empty)?;
        options.admit(format, Some((grid.columns, grid.rows)))?;

        let labels = chart.labels();
        let mut labels_at = FxHashMap::<_, Vec<_>>::default();
        for (index, label) in labels.iter().enumerate() {
            label.hexes.iter().for_each(|&hex| labels_at.entry(hex).or_default().push(index));
        }
        let mut markers_at = FxHashMap::<_, Vec<_>>::default();
        markers.iter().for_each(|it| markers_at.entry(it.hex).or_default().push(it.kind));
        Ok(Self {
            chart,
            rules,
            options,
            caption,
            grid,
            hexes,
            labels,
            markers,
            seed,
            notes,
            labels_at,
            markers_at,
        })
    }

    pub fn art(&self) -> Art {
        Art::new(self.rules, self.options.palette)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.hexes.iter().filter_map(|&hex| self.chart.tile(hex))
    }

    /// [`Gazetteer::tiles`], for a pass that is most of the work.
    pub fn tiles_with(&self, progress: Progress) -> impl Iterator<Item = Tile> {
        self.tiles().enumerate().map(move |(done, tile)| {
            if done % 4096 == 0 {
                progress(done as f32 / self.hexes.len() as f32);
            }
            tile
        })
    }

    /// All but the hidden layers.
    pub fn layers(&self) -> impl Iterator<Item = &'a Layer> + use<'a> {
        self.rules.shown_layers()
    }

    /// A hex's kind in each of [`Gazetteer::layers`]. The sea has only its water.
    pub fn kinds(&self, tile: &Tile) -> impl Iterator<Item = (&'a Layer, Option<&'a Kind>)> {
        let (kinds, water, at_sea) = (tile.kinds(), self.rules.water().slot, self.is_sea(tile));
        self.layers().map(move |layer| {
            (layer, (!at_sea || layer.slot == water).then(|| &layer[kinds[layer.slot]]))
        })
    }

    /// A book's single layer, where it is not among [`Gazetteer::layers`].
    pub fn book(&self) -> Option<&'a Layer> {
        self.rules.book().filter(|layer| layer.hidden)
    }

    /// What the book calls a hex, unless a river or a brush has since made it other land.
    pub fn book_name(&self, tile: &Tile) -> Option<&'a str> {
        let (book, kinds) = (self.book().filter(|_| !self.is_sea(tile))?, tile.kinds());
        let is_crossed = self.rules.water()[tile.water].role == WaterRole::River;
        let still_holds = |layer: &Layer| {
            let is_set = layer.table().dice.is_none() && layer.keys().any(|key| key == book.slot);
            !is_set
                || (layer.slot == Slot::WATER && is_crossed)
                || layer.odds(&kinds, &kinds).iter().any(|odds| odds.0 == kinds[layer.slot])
        };
        let mut standard = self.rules.layers_by_slot().filter(|it| it.slot.extra().is_none());
        standard.all(still_holds).then(|| book[kinds[book.slot]].name.as_str())
    }

    pub fn is_sea(&self, tile: &Tile) -> bool {
        self.rules.water()[tile.water].role == WaterRole::Sea
    }

    /// Every label that covers `hex`.
    pub fn labels_at(&self, hex: Hex) -> impl Iterator<Item = &Label> {
        self.labels_at.get(&hex).into_iter().flatten().map(|&index| &self.labels[index])
    }

    pub fn markers_at(&self, hex: Hex) -> &[MarkerKind] {
        self.markers_at.get(&hex).map_or(&[], Vec::as_slice)
    }

    pub fn note(&self, hex: Hex) -> &str {
        self.notes.and_then(|notes| notes.get(hex)).map_or("", |annotation| &annotation.note)
    }

    pub fn description(&self, tile: &Tile) -> String {
        describe(self.rules, self.seed, tile)
    }
}

/// Where a name goes in a format that gives it one hex.
pub fn anchor(label: &Label) -> Option<Hex> {
    label.hexes.get(label.hexes.len() / 2).copied()
}
