//! Reads a file's list of hexes into a compact form, before its rules are known.

use std::fmt;

use hexx::Hex;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::rows::{HexRow, Place};
use super::{MapError, Rolls};
use crate::rules::{KindId, Ruleset, Slot};
use crate::terrain::{
    Direction, Flow, MAX_HEXES, Metres, Origin, Record, Ruling, TerrainError, Width, default_start,
    find_kind, place,
};

#[derive(Default)]
pub struct Hexes {
    places: Vec<(Hex, Origin)>,
    standard: [Column; 3],
    layers: IndexMap<String, Column>,
    pub flows: Vec<Flow>,
    pub peaks: Vec<(Hex, Metres)>,
    pub rolls: Rolls,
}

/// One layer's kinds, by the order in which the file first names them.
#[derive(Default)]
struct Column {
    names: IndexSet<String, FxBuildHasher>,
    kinds: Vec<u8>,
}

impl Column {
    /// Stands for a hex that does not list this layer.
    const ABSENT: u8 = u8::MAX;

    fn set(&mut self, hex: usize, name: &str) -> Result<(), String> {
        let known = self.names.get_index_of(name);
        let number = known.unwrap_or_else(|| self.names.insert_full(name.to_owned()).0);
        if number >= Self::ABSENT.into() {
            return Err("a layer has at most 255 kinds".to_owned());
        }
        self.kinds.resize(hex, Self::ABSENT);
        self.kinds.push(number as u8);
        Ok(())
    }
}

impl Hexes {
    /// A hex that does not list a mod's layer takes the kind that the seed hex would.
    pub fn records(&self, rules: &Ruleset) -> Result<Vec<Record>, MapError> {
        let kinds = default_start(rules);
        let blank = |&(hex, origin)| Record { hex, kinds, origin };
        let mut records: Vec<Record> = self.places.iter().map(blank).collect();
        let added = self.layers.iter().map(|(id, column)| {
            let layer = rules.extra_layers().find(|layer| layer.id == *id);
            Ok((layer.ok_or_else(|| MapError::UnknownLayer(id.clone()))?, column))
        });
        let added: Vec<_> = added.collect::<Result<_, MapError>>()?;
        for (layer, column) in rules.layers_by_slot().zip(&self.standard).chain(added) {
            let ids = column.names.iter().map(|name| find_kind(layer, name));
            let ids: Vec<KindId> = ids.collect::<Result<_, _>>()?;
            for (record, &number) in records.iter_mut().zip(&column.kinds) {
                if let Some(&kind) = ids.get(usize::from(number)) {
                    record.kinds[layer.slot] = kind;
                }
            }
        }
        Ok(records)
    }

    fn push(&mut self, row: HexRow) -> Result<(), Box<dyn std::error::Error>> {
        let number = self.places.len();
        if number == MAX_HEXES {
            return Err(TerrainError::TooManyHexes(number as u64 + 1).into());
        }
        let hex = place([row.q, row.r])?;
        let origin = match row.origin {
            Some(code) => Origin::from_code(code)?,
            None => Origin { ruling: Ruling::Copied, ..Origin::default() },
        };
        let source = row.source.map(|source| side(hex, source, "source")).transpose()?;
        self.places.push((hex, Origin { source, ..origin }));

        let standard = [&row.elevation, &row.vegetation, &row.water];
        for (column, name) in self.standard.iter_mut().zip(standard) {
            column.set(number, name)?;
        }
        for (layer, name) in row.layers.into_iter().flatten() {
            self.layers.entry(layer.into_owned()).or_default().set(number, &name)?;
            if self.layers.len() > Slot::MAX_EXTRAS {
                return Err(format!("mods add at most {} layers", Slot::MAX_EXTRAS).into());
            }
        }
        if let Some(below) = row.flows_to {
            let (to, width) = (side(hex, below, "flows_to")?, row.width.unwrap_or(Width::Stream));
            self.flows.push(Flow { from: hex, to, width, feature: row.feature });
        }
        self.peaks.extend(row.peak.map(|peak| (hex, peak)));
        if row.rolls.is_some() {
            self.rolls = Rolls::Kept;
        }
        Ok(())
    }
}

fn side(hex: Hex, neighbour: Place, field: &str) -> Result<Direction, String> {
    Direction::between(hex, Hex::from_array(neighbour))
        .ok_or_else(|| format!("the `{field}` of hex {}, {} does not touch it", hex.x, hex.y))
}

impl<'de> Deserialize<'de> for Hexes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Hexes {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of hexes")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element()? {
            self.push(row).map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}
