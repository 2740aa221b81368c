//! Opens a map file.

use std::fs;
use std::path::Path;

use bevy::ecs::world::World;
use hexx::Hex;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::hexes::Hexes;
use super::rows::{AnnotationRow, HiddenRow, InflowRow, NameRow, RulesRow};
use super::{FORMAT, MAX_BYTES, MapError, Rolls, Stray, VERSION};
use crate::rules::{Legend, Package, RuleFiles, Rules};
use crate::terrain::{
    self, Annotations, Charted, Direction, Flow, Label, Map, Record, Seed, TerrainError,
};

#[derive(Deserialize)]
pub struct MapFile {
    format: String,
    version: u32,
    /// None in the export of a campaign whose seed is secret.
    #[serde(default, deserialize_with = "text_or_number")]
    pub seed: Option<Seed>,
    hexes: Hexes,
    #[serde(default)]
    inflows: Vec<InflowRow>,
    #[serde(default)]
    annotations: Vec<AnnotationRow>,
    #[serde(default)]
    names: Vec<NameRow>,
    #[serde(default)]
    rules: RulesRow,
    hidden: Option<HiddenRow>,
    /// The first field that is not read, and so would be lost if the file were written again.
    #[serde(skip)]
    pub stray: Option<Stray>,
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl MapFile {
    pub fn read(path: &Path) -> Result<Self, MapError> {
        if fs::metadata(path)?.len() > MAX_BYTES {
            return Err(MapError::TooLarge);
        }
        Self::parse(&fs::read(path)?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, MapError> {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        if !text.trim_start().starts_with('{') {
            return Err(MapError::NotAMap);
        } else if is_garbled {
            return Err(TerrainError::Damaged("it is not UTF-8 text; save it as that").into());
        }
        let (file, stray) =
            rayon::join(|| serde_json::from_str::<Self>(&text), || Stray::first_in(&text));
        // Another kind of file, or a later version, is not to be reported as a damaged map.
        let Header { format, version } = match &file {
            Ok(file) => Header { format: Some(file.format.clone()), version: Some(file.version) },
            Err(_) => serde_json::from_str(&text)?,
        };
        match version {
            _ if format.as_deref() != Some(FORMAT) => Err(MapError::NotAMap),
            Some(version) if version != VERSION => Err(MapError::Version(version)),
            _ => Ok(Self { stray, ..file? }),
        }
    }

    /// Whether the file lists its dice, as a copy of it should too.
    pub fn rolls(&self) -> Rolls {
        self.hexes.rolls
    }

    /// Replaces the map and the rules of `world`, or leaves it with no map. Each of `more_mods`
    /// takes the place of the file's mod of the same name, or else applies after the file's own.
    pub fn open(self, world: &mut World, more_mods: &[Package]) -> Result<(), MapError> {
        self.install(world, more_mods).inspect_err(|_| terrain::clear(world))
    }

    fn install(self, world: &mut World, more_mods: &[Package]) -> Result<(), MapError> {
        let own = self.rules.mods.into_iter().fold(RuleFiles::base(), RuleFiles::with);
        let wanted = own.clone().updated(more_mods);
        // A file that does not say what its rules were is read by those that are given.
        let first = if self.rules.kinds.is_empty() { wanted.clone() } else { own };
        let rules = Rules::with_legend(first, &Legend(self.rules.kinds))?;

        let mut records = self.hexes.records(&rules)?;
        if records.is_empty() {
            return Err(MapError::Empty);
        }
        let seed = self.seed.unwrap_or_else(Seed::random);
        if let Some(hidden) = self.hidden {
            hidden.restore(world, &rules, seed, &mut records)?;
            check_flows(Map::of(world), &self.hexes.flows)?;
        } else {
            let (mut flows, peaks) = (self.hexes.flows, self.hexes.peaks);
            for inflow in self.inflows {
                flows.push(inflow.try_into()?);
            }
            let labels = self.names.into_iter().map(Label::from).collect();
            Charted { records, flows, peaks, labels }.adopt(world, &rules, seed)?;
        }
        for AnnotationRow { q, r, annotation } in self.annotations {
            world.resource_mut::<Annotations>().set(terrain::place([q, r])?, annotation);
        }

        if wanted != rules.files {
            world.insert_resource(Map::of(world).reloaded(&rules, wanted)?);
        }
        Ok(())
    }
}

impl HiddenRow {
    fn restore(
        &self,
        world: &mut World,
        rules: &Rules,
        seed: Seed,
        records: &mut [Record],
    ) -> Result<(), TerrainError> {
        for layer in rules.extra_layers() {
            let Some(kinds) = self.layers.get(&layer.id) else { continue };
            let is_known = kinds.iter().all(|kind| usize::from(kind.0) < layer.kinds.len());
            if !is_known || kinds.len() != records.len() {
                return Err(TerrainError::Damaged("a hidden layer does not match its hexes"));
            }
            records.iter_mut().zip(kinds).for_each(|(hex, &kind)| hex.kinds[layer.slot] = kind);
        }
        terrain::restore(world, rules, seed, &self.terrain, records.iter().copied().map(Ok))
    }
}

impl TryFrom<InflowRow> for Flow {
    type Error = TerrainError;

    fn try_from(InflowRow { from, to, width }: InflowRow) -> Result<Self, TerrainError> {
        let from = terrain::place(from)?;
        let to = Direction::between(from, Hex::from_array(to));
        let to = to.ok_or(TerrainError::Damaged("an inflow joins hexes that do not touch"))?;
        Ok(Self { from, to, width, feature: None })
    }
}

/// The hidden courses decide, so an edit that contradicts them would otherwise be lost unseen.
fn check_flows(map: &Map, flows: &[Flow]) -> Result<(), MapError> {
    let course = |hex| map.hidden_reach(hex).and_then(|reach| reach.flows_to);
    match flows.iter().find(|flow| course(flow.from) != Some(flow.to)) {
        Some(flow) => Err(MapError::Diverted(flow.from.to_array())),
        None => Ok(()),
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Seed>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.into())),
        Value::Number(number) => Ok(Some(number.to_string().into())),
        _ => Err(D::Error::custom("a seed is text or a number")),
    }
}
