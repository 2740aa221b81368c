//! The rules of one game: the base and its mods, loaded and checked.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use bevy::prelude::Resource;

use super::content::Content;
use super::files::{FILE_TOO_LARGE, MAX_FILE_BYTES};
use super::legend::Replaced;
use super::{
    Catalog, Fault, Faults, HexKinds, KindId, Landscape, Layer, Legend, Loader, Names, Palettes,
    RuleFiles, Scenario, Slot, art, layers, riverless,
};
use crate::tables::WordTable;

pub struct Ruleset {
    pub files: RuleFiles,
    /// In the order that they are rolled.
    pub layers: Vec<Layer>,
    pub landscape: Landscape,
    pub scenarios: Catalog<Scenario>,
    pub content: Content,
    pub names: Names,
    pub palettes: Palettes,
    pub warnings: Faults,
    words: BTreeMap<String, WordTable>,
    removed_art: BTreeSet<String>,
    /// For each slot, its layer's place in `layers`.
    by_slot: Vec<usize>,
}

#[derive(Resource, Clone)]
pub struct Rules(pub Arc<Ruleset>);

impl Deref for Rules {
    type Target = Ruleset;

    #[inline]
    fn deref(&self) -> &Ruleset {
        &self.0
    }
}

impl Rules {
    /// The game with no mods.
    pub fn base() -> Self {
        static BASE: LazyLock<Rules> = LazyLock::new(|| {
            Rules::from_files(RuleFiles::base()).unwrap_or_else(|faults| panic!("{faults}"))
        });
        BASE.clone()
    }

    /// Whether both came of one loading, so that what was made from one serves the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The game with the mods in these folders, applied in order.
    pub fn load(folders: &[PathBuf]) -> Result<Self, Faults> {
        let (files, mut unread) = RuleFiles::read_leniently(folders);
        match Self::from_files(files) {
            Ok(rules) if unread.is_empty() => return Ok(rules),
            Ok(_) => {}
            Err(faults) => unread.0.extend(faults.0),
        }
        Err(unread)
    }

    /// The errors and warnings of these mods together.
    pub fn check(folders: &[PathBuf]) -> Faults {
        Self::load(folders).map_or_else(|faults| faults, |rules| rules.warnings.clone())
    }

    pub fn from_files(files: RuleFiles) -> Result<Self, Faults> {
        Self::with_legend(files, &Legend::default())
    }

    /// As [`Rules::from_files`], with each kind given the number that it has in `legend`.
    pub fn with_legend(files: RuleFiles, legend: &Legend) -> Result<Self, Faults> {
        Ruleset::build(files, legend, None)
    }

    /// New rules for a map that is already open. Kinds keep their numbers, and those that are
    /// `in_use` must keep their height and role too.
    pub fn reloaded(
        &self,
        files: RuleFiles,
        in_use: impl Fn(&Layer, KindId) -> bool,
    ) -> Result<Self, Faults> {
        Ruleset::build(files, &self.legend(), Some(Replaced { rules: self, in_use: &in_use }))
    }
}

impl Ruleset {
    fn build(files: RuleFiles, legend: &Legend, old: Option<Replaced>) -> Result<Rules, Faults> {
        // Decoding turns one byte into as many as three. Files from a save come only this way.
        if let Some(large) = files.sources().find(|source| source.text.len() > 3 * MAX_FILE_BYTES) {
            return Err(Fault::of_file(large.label(), FILE_TOO_LARGE).into());
        }
        let mut loader = Loader::new(&files);
        let layers = layers::load(&mut loader, legend);
        let names = Names::load(&mut loader);
        let palettes = loader.settings("palette");
        let scenarios = Scenario::load_all(&mut loader);
        if scenarios.is_empty() && !loader.has_errors() {
            loader.fault("scenario", "", "", "a campaign needs a scenario, and none is left");
        }
        // Broken layers leave none, and the rest is still read for its own faults.
        let layers = layers.unwrap_or_default();
        let landscape = Landscape::load(&mut loader, &layers);
        let content = Content::load(&mut loader, &layers);
        riverless::check(&scenarios, &layers, &mut loader);
        if let Some(content) = content.as_ref().filter(|_| !loader.has_errors()) {
            art::warn_of_unused(&layers, content, &mut loader);
        }
        if let Some(old) = old.filter(|_| !loader.has_errors()) {
            old.check(&layers, &mut loader);
        }

        let words = std::mem::take(&mut loader.words);
        let removed_art = art::removed(&mut loader);
        let warnings = loader.finish();
        if warnings.has_errors() {
            return Err(warnings);
        }
        let (Some(landscape), Some(content), Some(palettes)) = (landscape, content, palettes)
        else {
            return Err(warnings);
        };
        let mut by_slot: Vec<_> = (0..layers.len()).collect();
        by_slot.sort_by_key(|&index| layers[index].slot);
        Ok(Rules(Arc::new(Self {
            files,
            layers,
            landscape,
            scenarios,
            content,
            names,
            palettes,
            warnings,
            words,
            removed_art,
            by_slot,
        })))
    }

    #[inline]
    pub fn layer(&self, slot: Slot) -> &Layer {
        &self.layers[self.by_slot[slot.index()]]
    }

    #[inline]
    pub fn elevation(&self) -> &Layer {
        self.layer(Slot::ELEVATION)
    }

    #[inline]
    pub fn vegetation(&self) -> &Layer {
        self.layer(Slot::VEGETATION)
    }

    #[inline]
    pub fn water(&self) -> &Layer {
        self.layer(Slot::WATER)
    }

    /// Elevation, vegetation and water, then the layers that mods add.
    pub fn layers_by_slot(&self) -> impl ExactSizeIterator<Item = &Layer> + Clone {
        self.by_slot.iter().map(|&index| &self.layers[index])
    }

    /// All but the hidden layers, by slot.
    pub fn shown_layers(&self) -> impl Iterator<Item = &Layer> + Clone {
        self.layers_by_slot().filter(|layer| !layer.hidden)
    }

    /// The layers that mods add, hidden ones too, in the order of [`HexKinds::extras`].
    pub fn extra_layers(&self) -> impl ExactSizeIterator<Item = &Layer> + Clone {
        self.layers_by_slot().skip(Slot::STANDARD.len())
    }

    /// The layer of a book's single table, whose kinds set our three.
    pub fn book(&self) -> Option<&Layer> {
        self.extra_layers().find(|layer| layer.id == layers::BOOK)
    }

    /// A whole seed hex. Each added layer takes the kind that leads to most of these three.
    pub fn seed_kinds(&self, elevation: KindId, vegetation: KindId, water: KindId) -> HexKinds {
        let mut seed = HexKinds::new(elevation, vegetation, water, Default::default());
        self.extra_layers().for_each(|layer| seed[layer.slot] = layer.start);
        for layer in self.layers.iter().filter(|layer| layer.slot.extra().is_some()) {
            let standard = self.layers_by_slot().take(Slot::STANDARD.len());
            let led: Vec<_> = standard.filter(|led| led.keys().any(|k| k == layer.slot)).collect();
            let fit = |kind: KindId| {
                let mut here = seed;
                here[layer.slot] = kind;
                let gives =
                    |led: &&&Layer| led.odds(&seed, &here).iter().any(|o| o.0 == seed[led.slot]);
                (led.iter().filter(gives).count(), kind == layer.start)
            };
            let best = layer.in_play().iter().copied().rev().max_by_key(|&kind| fit(kind));
            seed[layer.slot] = best.unwrap_or(layer.start);
        }
        seed
    }

    /// A table in a folder under `tables/`, such as "rivers/course".
    pub fn words(&self, name: &str) -> Option<&WordTable> {
        self.words.get(name)
    }

    /// A file such as "art/signs/compass.svg", from the last mod that has it.
    pub fn asset(&self, path: &str) -> Option<&[u8]> {
        self.files.asset(path).filter(|_| !self.removed_art.contains(path))
    }

    /// Every asset whose path starts with `prefix`, by path.
    pub fn assets_under(&self, prefix: &str) -> BTreeMap<String, &[u8]> {
        let mut assets = self.files.assets_under(prefix);
        assets.retain(|path, _| !self.removed_art.contains(path));
        assets
    }

    pub fn legend(&self) -> Legend {
        Legend::of(self)
    }
}
