//! Starts a map: its coast and hidden rivers, or just its seed hex.

use std::str::FromStr;

use bevy::ecs::prelude::*;
use hexx::Hex;
use rand::RngExt;

use super::land::Landmass;
use super::mapper::Mapper;
use super::outline::outline;
use super::{Annotations, ChunkMap, Discards, LabelKind, Map, Port, Seed, TerrainError, flood};
use crate::rules::{Coast, HexKinds, KindId, Layer, Rules, Ruleset, Scenario, WaterRole};
use crate::tables::{keyed_rng, name_hash};

/// How many times the rivers are laid out afresh before a scenario is given up as too tight.
const ATTEMPTS: u32 = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapPlan {
    /// None for an endless map.
    pub scenario: Option<String>,
    pub explorers: u8,
    pub start: Option<Start>,
}

/// The kinds of the seed hex, by id or name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub elevation: String,
    pub vegetation: String,
    pub water: String,
}

impl FromStr for Start {
    type Err = TerrainError;

    fn from_str(text: &str) -> Result<Self, TerrainError> {
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        let [elevation, vegetation, water] =
            names.try_into().map_err(|_| TerrainError::MalformedStart(text.to_owned()))?;
        Ok(Self { elevation, vegetation, water })
    }
}

impl Start {
    fn kinds(&self, rules: &Ruleset) -> Result<HexKinds, TerrainError> {
        let elevation = find_kind(rules.elevation(), &self.elevation)?;
        let vegetation = find_kind(rules.vegetation(), &self.vegetation)?;
        let water = find_kind(rules.water(), &self.water)?;
        if rules.water()[water].role == WaterRole::Sea {
            return Err(TerrainError::StartAtSea);
        }
        Ok(rules.seed_kinds(elevation, vegetation, water))
    }
}

pub fn find_kind(layer: &Layer, name: &str) -> Result<KindId, TerrainError> {
    layer.find(name).ok_or_else(|| TerrainError::UnknownKind {
        layer: layer.id.clone(),
        name: name.to_owned(),
        known: layer.in_play().iter().map(|&kind| layer[kind].id.clone()).collect(),
    })
}

/// Replaces whatever map `world` holds.
pub fn begin(
    world: &mut World,
    rules: &Rules,
    seed: Seed,
    plan: MapPlan,
) -> Result<(), TerrainError> {
    let bounded = match &plan.scenario {
        Some(id) => Some((id, find_scenario(rules, id)?)).filter(|(_, it)| it.is_bounded()),
        None => None,
    };
    let start = match &plan.start {
        Some(start) => start.kinds(rules)?,
        None => default_start(rules),
    };
    let blank = || Map { seed: seed.value(), start, ..Map::default() };
    install(world, rules, seed.clone(), blank());
    let Some((id, scenario)) = bounded else {
        Mapper::run(world, |mapper| {
            mapper.fill(Hex::ZERO, |_| ());
            // Explorers need a base. A game master's map is left unsettled.
            if plan.scenario.is_some() {
                mapper.open_port(Hex::ZERO);
            }
        });
        return Ok(());
    };
    let begun = Mapper::run(world, |mapper| {
        (0..ATTEMPTS).any(|attempt| {
            let land = landmass(scenario, seed.value(), attempt, plan.explorers);
            *mapper.map = Map { land, ..blank() };
            mapper.settle_coast(scenario, attempt).is_some()
        })
    });
    if !begun {
        clear(world);
        return Err(TerrainError::NoRoom(id.clone()));
    }
    Ok(())
}

/// Removes the hex entities and the terrain's resources. The rules stay.
pub fn clear(world: &mut World) {
    if let Some(map) = world.remove_resource::<Map>() {
        Discards::add(world, map.index.entities);
    }
    world.remove_resource::<Seed>();
    world.remove_resource::<Annotations>();
}

pub(super) fn install(world: &mut World, rules: &Rules, seed: Seed, map: Map) {
    clear(world);
    world.insert_resource(rules.clone());
    world.insert_resource(seed);
    world.insert_resource(map);
    world.init_resource::<Annotations>();
}

/// The kinds of the seed hex where nobody has chosen them.
pub fn default_start(rules: &Ruleset) -> HexKinds {
    rules.seed_kinds(rules.elevation().start, rules.vegetation().start, rules.water().start)
}

pub fn find_scenario<'a>(rules: &'a Ruleset, id: &str) -> Result<&'a Scenario, TerrainError> {
    rules.scenarios.get(id).ok_or_else(|| TerrainError::UnknownScenario {
        id: id.to_owned(),
        known: rules.scenarios.keys().cloned().collect(),
    })
}

fn landmass(scenario: &Scenario, seed: u64, attempt: u32, explorers: u8) -> Option<Landmass> {
    match &scenario.drawing {
        Some(Coast { land, .. }) => {
            Some(Landmass::new(&land.iter().map(|&hex| (hex, ())).collect()))
        }
        None => {
            let more = scenario.land_per_explorer * u32::from(explorers.saturating_sub(1));
            outline(seed, attempt, scenario.land + more).as_ref().map(Landmass::new)
        }
    }
}

impl Mapper<'_> {
    /// Rolls the hidden rivers, chooses the ports, and fills the sea and the shore. Where it gives
    /// up, nothing has been filled.
    fn settle_coast(&mut self, scenario: &Scenario, attempt: u32) -> Option<()> {
        let land = self.map.land.as_ref()?;
        let (sea, shore) = (land.sea.clone(), land.shore.clone());
        self.drain(scenario, attempt)?;
        for hex in self.choose_ports(scenario, &shore)? {
            self.open_port(hex);
        }
        for hex in sea {
            self.fill(hex, |_| ());
        }
        // The seed hex keeps the kinds it was given, so it cannot be a river's mouth.
        let seed_hex = shore.iter().find(|&&hex| self.map.stretch(hex).is_none()).or(shore.first());
        let mut seen = ChunkMap::default();
        for &first in seed_hex.into_iter().chain(&shore) {
            let is_shore = |hex| self.map.is_land(hex) && self.is_shore(hex);
            let chain = flood(first, &mut seen, is_shore);
            self.fill_joined(chain.into_iter());
        }
        Some(())
    }

    /// One at each great mouth, and the rest in sheltered places far from one another.
    fn choose_ports(&self, scenario: &Scenario, shore: &[Hex]) -> Option<Vec<Hex>> {
        let rivers = self.map.rivers();
        let mut ports = scenario.drawing.as_ref().map_or(Vec::new(), |coast| coast.ports.clone());
        if ports.is_empty() {
            ports.extend(rivers.iter().filter(|river| river.great).map(|river| river.stem[0]));
        }
        let source = rivers.iter().find(|river| river.greatest).and_then(|river| river.stem.last());
        let is_far = |hex: &Hex| {
            source
                .is_none_or(|source| source.unsigned_distance_to(*hex) >= scenario.source_distance)
        };
        let mut sites: Vec<Hex> =
            shore.iter().copied().filter(|hex| is_far(hex) && !ports.contains(hex)).collect();
        let mut rng = keyed_rng(&[self.map.seed, name_hash("ports")]);
        while ports.len() < scenario.ports as usize {
            let room =
                |site: Hex| ports.iter().map(|port| port.distance_to(site)).min().unwrap_or(0);
            let appeal = |site| room(site) * self.map.shelter(site);
            let scores = sites.iter().map(|&site| appeal(site) * rng.random_range(8..=10));
            let (_, best) = scores.zip(0..).max()?;
            ports.push(sites.swap_remove(best));
        }
        // In an order that says nothing of which river is the greatest.
        ports.sort_unstable_by_key(|hex| (hex.y * 2 + hex.x, hex.x));
        ports.iter().all(is_far).then_some(ports)
    }

    fn open_port(&mut self, hex: Hex) {
        let is_taken = |name: &str| self.map.ports.iter().any(|port| port.name == name);
        let kind = if self.map.is_bounded() { LabelKind::Port } else { LabelKind::Place };
        let name = super::names::unused(self.rules, self.map.seed, kind, hex, is_taken);
        self.map.ports.push(Port { hex, name });
    }
}
