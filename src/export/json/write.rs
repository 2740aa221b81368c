//! Writes a map, a hex a line.

use std::io::{self, Write};

use bevy::ecs::world::World;
use hexx::Hex;
use serde::Serialize;

use super::rows::{
    AnnotationRow, HexRow, HiddenRow, InflowRow, MarkerRow, NameRow, RollsRow, RulesRow,
};
use super::{FORMAT, MAX_BYTES, MapError, VERSION};
use crate::rules::{Layer, Rules, Ruleset};
use crate::terrain::{
    Annotations, Chart, ChunkPos, Direction, Hidden, Map, Record, Seed, Tile, WorldChart, explain,
    records,
};

/// Whether each hex lists the dice that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rolls {
    #[default]
    Omitted,
    Kept,
}

/// Refuses, before it is filled, a map whose file could not be read back.
pub fn admit(hexes: u64, rolls: Rolls) -> Result<(), MapError> {
    let bytes_a_hex = match rolls {
        Rolls::Omitted => 135,
        Rolls::Kept => 215,
    };
    if hexes.saturating_mul(bytes_a_hex) > MAX_BYTES { Err(MapError::TooLarge) } else { Ok(()) }
}

/// The whole map of `world`, with all that extending it needs.
pub fn write(world: &World, rolls: Rolls, out: &mut dyn Write) -> io::Result<()> {
    let (map, rules) = (Map::of(world), world.resource::<Rules>());
    let mut file = Writer::begin(out, Some(world.resource()))?;
    let row = |Record { hex, origin, .. }| {
        let story = if rolls == Rolls::Kept { explain(world, hex) } else { None };
        Some(HexRow {
            source: origin.source.map(|side| side.of(hex).to_array()),
            origin: Some(origin.code()),
            rolls: story.as_ref().and_then(RollsRow::of),
            ..visible(rules, &map.tile(rules, hex)?)
        })
    };
    file.list("hexes", records(world).filter_map(row))?;

    let annotations = world.resource::<Annotations>().iter();
    let row = |(Hex { x: q, y: r }, it)| AnnotationRow { q, r, annotation: Clone::clone(it) };
    file.list("annotations", annotations.map(row))?;
    file.lettering(&WorldChart::of(world))?;
    file.rules(rules)?;

    let kinds = |layer: &Layer| records(world).map(|hex| hex.kinds[layer.slot]).collect();
    let layers = rules.extra_layers().filter(|layer| layer.hidden);
    let layers = layers.map(|layer| (layer.id.clone(), kinds(layer))).collect();
    file.field("hidden", &HiddenRow { layers, terrain: Hidden::of(map, rules) })?;
    file.end()
}

/// A map as someone knows it, with nothing that is hidden from them.
pub fn write_chart(
    chart: &dyn Chart,
    rules: &Ruleset,
    seed: Option<&Seed>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let hexes = || chart.chunks().into_iter().flat_map(ChunkPos::hexes);
    let tiles = || hexes().filter_map(|hex| chart.tile(hex));
    let inflows =
        tiles().filter_map(|tile| Some((tile.hex, tile.reach?))).flat_map(|(to, reach)| {
            Direction::ALL.into_iter().zip(reach.inflows).filter_map(move |(side, width)| {
                let (from, width) = (side.of(to), width?);
                let row = InflowRow { from: from.to_array(), to: to.to_array(), width };
                chart.tile(from).is_none().then_some(row)
            })
        });
    let mut file = Writer::begin(out, seed)?;
    file.list("hexes", tiles().map(|tile| visible(rules, &tile)))?;
    file.list("inflows", inflows)?;
    file.lettering(chart)?;
    file.rules(rules)?;
    file.end()
}

fn visible<'a>(rules: &'a Ruleset, tile: &Tile) -> HexRow<'a> {
    let id = |layer: &'a Layer, kind| layer[kind].id.as_str().into();
    let layers = || rules.extra_layers().zip(tile.extras).filter(|(layer, _)| !layer.hidden);
    let named = |(layer, kind): (&'a Layer, _)| (layer.id.as_str().into(), id(layer, kind));
    let outflow = tile.reach.filter(|reach| reach.flows_to.is_some());
    HexRow {
        q: tile.hex.x,
        r: tile.hex.y,
        elevation: id(rules.elevation(), tile.elevation),
        vegetation: id(rules.vegetation(), tile.vegetation),
        water: id(rules.water(), tile.water),
        layers: layers().next().map(|_| layers().map(named).collect()),
        flows_to: outflow.and_then(|reach| reach.flows_to).map(|to| to.of(tile.hex).to_array()),
        width: outflow.map(|reach| reach.width),
        feature: outflow.and_then(|reach| reach.feature),
        peak: tile.peak,
        ..HexRow::default()
    }
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    written: u64,
}

impl<'a> Writer<'a> {
    const BUFFER: usize = 1 << 16;

    fn begin(out: &'a mut dyn Write, seed: Option<&Seed>) -> io::Result<Self> {
        let mut buffer = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"seed":"#).into();
        serde_json::to_writer(&mut buffer, &seed)?;
        Ok(Self { out, buffer, written: 0 })
    }

    fn lettering(&mut self, chart: &dyn Chart) -> io::Result<()> {
        self.list("names", chart.labels().into_iter().map(NameRow::from))?;
        let markers = chart.markers().into_iter();
        self.list(
            "markers",
            markers.map(|it| MarkerRow { q: it.hex.x, r: it.hex.y, kind: it.kind }),
        )
    }

    fn rules(&mut self, rules: &Ruleset) -> io::Result<()> {
        self.field(
            "rules",
            &RulesRow { kinds: rules.legend().0, mods: rules.files.mods().to_vec() },
        )
    }

    fn field(&mut self, key: &str, value: &impl Serialize) -> io::Result<()> {
        write!(self.buffer, ",\n\"{key}\":")?;
        Ok(serde_json::to_writer(&mut self.buffer, value)?)
    }

    fn list(&mut self, key: &str, rows: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
        write!(self.buffer, ",\n\"{key}\":[")?;
        let mut separator = &b"\n"[..];
        for row in rows {
            self.buffer.extend_from_slice(separator);
            separator = b",\n";
            serde_json::to_writer(&mut self.buffer, &row)?;
            if self.buffer.len() > Self::BUFFER {
                self.flush()?;
            }
        }
        self.buffer.write_all(b"]")
    }

    fn end(mut self) -> io::Result<()> {
        self.buffer.extend_from_slice(b"}\n");
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.written += self.buffer.len() as u64;
        if self.written > MAX_BYTES {
            return Err(io::Error::other(MapError::TooLarge));
        }
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
