//! All of a map that is not in its hex entities, in a form that files can hold.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::land::Landmass;
use super::rivers::Stretch;
use super::{
    ChunkMap, Direction, Map, Metres, Port, RiverFeature, RiverSystem, TerrainError, TypedDice,
    Width, limits,
};
use crate::rules::{Gradient, HexKinds, KindId, Ruleset};

type Place = [i32; 2];

/// Kinds are numbers here, so a file must carry the rules' legend too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hidden {
    start: Vec<KindId>,
    /// Empty on an endless map.
    #[serde(with = "super::pairs")]
    land: Vec<Hex>,
    ports: Vec<Port>,
    rivers_complete: bool,
    rivers: Vec<RiverSystem>,
    stretches: Vec<StretchRow>,
    /// The elevation and water of each blank hex that has them fixed.
    reserved: Vec<(Place, KindId, KindId)>,
    erasures: Vec<(Place, u16)>,
    typed_dice: Vec<(Place, TypedDice)>,
    former_sources: Vec<(Place, Vec<KindId>)>,
    charted_peaks: Vec<(Place, Option<Metres>)>,
}

/// A [`Stretch`] without the names of its fields, of which a large map has a hundred thousand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StretchRow(Place, Option<Direction>, Width, Option<RiverFeature>, Gradient, u16, u32);

impl Hidden {
    pub fn of(map: &Map, rules: &Ruleset) -> Self {
        let listed =
            |kinds: &HexKinds| rules.layers_by_slot().map(|layer| kinds[layer.slot]).collect();
        let row = |it: &Stretch| {
            StretchRow(
                it.hex.to_array(),
                it.flows_to,
                it.width,
                it.feature,
                it.gradient,
                it.upstream,
                it.river,
            )
        };
        let erased = map.index.cells.iter().filter(|(_, cell)| cell.erasures > 0);
        Self {
            start: listed(&map.start),
            land: map.land().collect(),
            ports: map.ports.clone(),
            rivers_complete: map.drainage.complete,
            rivers: map.drainage.rivers.clone(),
            stretches: map.drainage.stretches.iter().map(row).collect(),
            reserved: map
                .reserved()
                .map(|(hex, it)| (hex.to_array(), it.elevation, it.water))
                .collect(),
            erasures: erased.map(|(hex, cell)| (hex.to_array(), cell.erasures)).collect(),
            charted_peaks: map.charted_peaks.iter().map(|(&place, &peak)| (place, peak)).collect(),
            typed_dice: map.typed.iter().map(|(&place, &dice)| (place, dice)).collect(),
            former_sources: map
                .former_sources
                .iter()
                .map(|(&at, kinds)| (at, listed(kinds)))
                .collect(),
        }
    }

    /// A map with no filled hexes yet.
    pub(super) fn to_map(&self, rules: &Ruleset, seed: u64) -> Result<Map, TerrainError> {
        let mut map = Map { seed, start: kinds_from(rules, &self.start)?, ..Map::default() };
        if !self.land.is_empty() {
            map.land =
                Some(Landmass::new(&ChunkMap::read(self.land.iter().map(|&hex| (hex, ())))?));
        }
        let count = self.stretches.len().max(self.reserved.len()).max(self.erasures.len());
        let admit = |map: &Map, place: Place| {
            let hex = Hex::from_array(place);
            limits::admit(&map.index.cells, hex, count).map(|()| hex)
        };
        for &(place, erasures) in &self.erasures {
            let hex = admit(&map, place)?;
            map.index.cells.get_mut(hex).erasures = erasures;
        }
        for &(place, elevation, water) in &self.reserved {
            kinds_from(rules, &[elevation, KindId(0), water])?;
            map.index.reserve(admit(&map, place)?, elevation, water, rules.water()[water].role);
        }
        for &StretchRow(place, flows_to, width, feature, gradient, upstream, river) in
            &self.stretches
        {
            if river as usize >= self.rivers.len() {
                return Err(TerrainError::Damaged("a course belongs to no river"));
            }
            let hex = admit(&map, place)?;
            map.set_stretch(Stretch { hex, flows_to, width, feature, gradient, upstream, river });
        }
        for river in &self.rivers {
            let is_broken = river.stem.iter().any(|&hex| map.stretch(hex).is_none());
            if is_broken || (river.great && river.stem.is_empty()) {
                return Err(TerrainError::Damaged("a river's stem leaves its course"));
            }
        }
        for port in &self.ports {
            admit(&map, port.hex.to_array())?;
        }
        for (place, kinds) in &self.former_sources {
            map.former_sources.insert(*place, kinds_from(rules, kinds)?);
        }
        map.typed = self.typed_dice.iter().copied().collect();
        map.charted_peaks = self.charted_peaks.iter().copied().collect();
        map.ports.clone_from(&self.ports);
        map.drainage.rivers.clone_from(&self.rivers);
        map.drainage.complete = self.rivers_complete;
        Ok(map)
    }
}

/// Kinds listed by slot. A layer that has been added since takes its first kind.
pub(super) fn kinds_from(rules: &Ruleset, listed: &[KindId]) -> Result<HexKinds, TerrainError> {
    let mut kinds = HexKinds::default();
    for (layer, &kind) in rules.layers_by_slot().zip(listed) {
        if usize::from(kind.0) >= layer.kinds.len() {
            return Err(TerrainError::Damaged("it has a kind of terrain that its rules lack"));
        }
        kinds[layer.slot] = kind;
    }
    Ok(kinds)
}
