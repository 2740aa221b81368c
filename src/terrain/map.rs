//! The resource that goes with the hex entities: their index, and all that is still hidden.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use hexx::Hex;

use super::dice::{HexDice, TypedDice};
use super::index::{Cell, HexIndex, Stage};
use super::land::Landmass;
use super::rivers::{Drainage, Stretch};
use super::{Direction, Metres, Origin, Port, Reach, RiverSystem, Tile};
use crate::rules::{Faults, HexKinds, KindId, RuleFiles, Rules, Ruleset, Slot, WaterRole};
use crate::tables::{keyed_rng, name_hash};

/// Something about a few hexes, in a fixed order.
pub(super) type Sparse<T> = BTreeMap<[i32; 2], T>;

#[derive(Resource, Default)]
pub struct Map {
    pub(super) seed: u64,
    /// The kinds of a hex that is placed for want of a source.
    pub(super) start: HexKinds,
    pub(super) index: HexIndex,
    pub(super) drainage: Drainage,
    /// None on an endless map.
    pub(super) land: Option<Landmass>,
    pub(super) ports: Vec<Port>,
    pub(super) typed: Sparse<TypedDice>,
    /// What a hex was rolled from, where its source has changed since.
    pub(super) former_sources: Sparse<HexKinds>,
    /// The peaks of a map copied from a chart, where they are not what these dice would give.
    pub(super) charted_peaks: Sparse<Option<Metres>>,
}

impl Map {
    pub fn of(world: &World) -> &Self {
        world.resource()
    }

    /// The filled hexes, oldest first.
    pub fn filled(&self) -> &[Hex] {
        &self.index.order
    }

    /// A filled hex's place in [`Self::filled`].
    pub fn ordinal(&self, hex: Hex) -> Option<u32> {
        self.index.filled(hex).map(|cell| cell.ordinal)
    }

    /// Changes whenever any hex does. No two maps share one.
    pub fn revision(&self) -> u64 {
        self.index.cells.latest_revision()
    }

    pub fn entity(&self, hex: Hex) -> Option<Entity> {
        self.index.entity(hex)
    }

    pub fn tile(&self, rules: &Ruleset, hex: Hex) -> Option<Tile> {
        let cell = self.index.filled(hex)?;
        let is_wet = !matches!(cell.role, WaterRole::Dry | WaterRole::Spring);
        Some(Tile {
            hex,
            elevation: cell.elevation,
            vegetation: cell.vegetation,
            water: cell.water,
            extras: self.index.kinds(hex).extras(),
            reach: if is_wet { self.hidden_reach(hex) } else { None },
            peak: if is_wet { None } else { self.peak(rules, hex, cell.elevation, cell.erasures) },
        })
    }

    pub fn is_bounded(&self) -> bool {
        self.land.is_some()
    }

    /// True of blank hexes too.
    #[inline]
    pub fn is_land(&self, hex: Hex) -> bool {
        self.land.as_ref().is_none_or(|land| land.inland(hex).is_some())
    }

    /// Every land hex, blank or not. Nothing on an endless map.
    pub fn land(&self) -> impl Iterator<Item = Hex> {
        self.land.iter().flat_map(Landmass::hexes)
    }

    /// An endless map has one: the base camp at its seed hex.
    pub fn ports(&self) -> &[Port] {
        &self.ports
    }

    /// The hexes known at the start: sea and shore, or the seed hex of an endless map.
    pub fn coast(&self) -> impl Iterator<Item = Hex> {
        let coast = self.land.iter().flat_map(|land| land.sea.iter().chain(&land.shore));
        coast.copied().chain(self.land.is_none().then_some(Hex::ZERO))
    }

    /// Hexes from the shore, or from the base camp of an endless map.
    pub fn inland(&self, hex: Hex) -> u32 {
        self.land.as_ref().map_or(hex.ulength(), |land| land.inland(hex).map_or(0, u32::from))
    }

    /// How much land lies round a place on the shore: more in a bay, and less at a cape.
    pub(super) fn shelter(&self, hex: Hex) -> i32 {
        hex.ring(4).filter(|&hex| self.is_land(hex)).count() as i32
    }

    /// Every river rolled so far, seen or not.
    pub fn rivers(&self) -> &[RiverSystem] {
        &self.drainage.rivers
    }

    /// The system whose stem or tributaries run through `hex`.
    pub fn river(&self, hex: Hex) -> Option<&RiverSystem> {
        self.drainage.rivers.get(self.stretch(hex)?.river as usize)
    }

    /// The flowing water of a hex, blank or not.
    pub fn hidden_reach(&self, hex: Hex) -> Option<Reach> {
        let around = self.index.cells.around(hex);
        let inflows = Direction::each(|side| {
            let above = self.drainage.stretch(&around[side as usize])?;
            (above.flows_to == Some(side.opposite())).then_some(above.width)
        });
        let outflow = self.stretch(hex).filter(|stretch| stretch.flows_to.is_some());
        Some(Reach {
            flows_to: outflow.and_then(|stretch| stretch.flows_to),
            width: outflow.map(|stretch| stretch.width).or(inflows.into_iter().flatten().max())?,
            inflows,
            feature: outflow.and_then(|stretch| stretch.feature),
        })
    }

    /// The hexes on the longest way up from here, this one and hidden ones included.
    pub fn upstream_length(&self, hex: Hex) -> u32 {
        self.stretch(hex).map_or(0, |stretch| stretch.upstream.into())
    }

    /// The rules of `files` in place of `old`, unless they take away what this map has.
    pub fn reloaded(&self, old: &Rules, files: RuleFiles) -> Result<Rules, Faults> {
        let in_use = self.kinds_in_use(old);
        old.reloaded(files, |layer, kind| in_use.contains(&(layer.slot, kind)))
    }

    /// The kinds that filled or reserved hexes have.
    fn kinds_in_use(&self, rules: &Ruleset) -> Vec<(Slot, KindId)> {
        let mut seen = vec![[false; 256]; rules.layers.len()];
        let reserved = self.reserved().map(|(hex, _)| hex);
        for kinds in self.filled().iter().copied().chain(reserved).map(|hex| self.index.kinds(hex))
        {
            for (layer, seen) in rules.layers.iter().zip(&mut seen) {
                seen[usize::from(kinds[layer.slot].0)] = true;
            }
        }
        let in_layer = |(slot, seen): (Slot, [bool; 256])| {
            (0..=u8::MAX).filter(move |&id| seen[usize::from(id)]).map(move |id| (slot, KindId(id)))
        };
        rules.layers.iter().map(|layer| layer.slot).zip(seen).flat_map(in_layer).collect()
    }

    pub(super) fn reserved(&self) -> impl Iterator<Item = (Hex, &Cell)> {
        self.index.cells.iter().filter(|(_, cell)| cell.stage == Stage::Reserved)
    }

    pub(super) fn stretch(&self, hex: Hex) -> Option<&Stretch> {
        self.drainage.stretch(self.index.cells.get(hex)?)
    }

    /// `throw` counts the times these dice have been thrown before, as after each erasure.
    #[inline]
    pub(super) fn dice(&self, hex: Hex, throw: u32) -> HexDice {
        HexDice::new(self.seed, hex, throw, self.typed.get(&hex.to_array()).copied())
    }

    /// Drops what was kept about how a hex was made, before it is rolled anew.
    pub(super) fn forget(&mut self, hex: Hex) {
        self.typed.remove(&hex.to_array());
        self.former_sources.remove(&hex.to_array());
        self.charted_peaks.remove(&hex.to_array());
    }

    fn peak(&self, rules: &Ruleset, hex: Hex, elevation: KindId, erasures: u16) -> Option<Metres> {
        const PEAK: u64 = name_hash("peak");
        if Some(elevation) != rules.landscape.summit {
            return None;
        }
        if let Some(&charted) = self.charted_peaks.get(&hex.to_array()) {
            return charted;
        }
        let settings = &rules.landscape.settings;
        let mut rng = keyed_rng(&[self.seed, super::hex_key(hex), erasures.into(), PEAK]);
        (settings.peak_chance.roll(&mut rng) == 1)
            .then(|| Metres::rolled(&settings.peak_metres, &mut rng))
    }
}

/// The whole terrain, hidden parts too, to read in a system.
#[derive(SystemParam)]
pub struct Terrain<'w> {
    map: Res<'w, Map>,
    rules: Res<'w, Rules>,
}

impl Terrain<'_> {
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        self.map.tile(&self.rules, hex)
    }
}

impl std::ops::Deref for Terrain<'_> {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

pub fn tile(world: &World, hex: Hex) -> Option<Tile> {
    Map::of(world).tile(world.resource::<Rules>(), hex)
}

/// The hex that a filled one was rolled from, unless that has been erased.
pub fn source(world: &World, hex: Hex) -> Option<Hex> {
    let origin = world.get::<Origin>(Map::of(world).entity(hex)?)?;
    Some(origin.source?.of(hex))
}
