//! A game master's changes to a map: rolling, rolling again and painting, as the laws allow.

use bevy::ecs::prelude::*;
use hexx::Hex;
use thiserror::Error;

use super::frontier::remember_source;
use super::index::Cell;
use super::mapper::Mapper;
use super::rivers::Meeting;
use super::{
    Direction, Law, MAX_HEXES, Map, Origin, Purpose, Record, Ruling, TypedDice, Violation, limits,
};
use crate::rules::{KindId, Rules, Ruleset, Slot, WaterRole};
use crate::tables::Dice;

/// Why an edit was not made. The map is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum EditRefusal {
    #[error("this hex is still blank")]
    Blank,
    #[error("this hex is filled already")]
    Filled,
    #[error("the coast is fixed: sea stays sea, and land stays land")]
    Coast,
    #[error("a map has at most 20 million hexes")]
    Full,
    #[error("a map can reach no further from its seed hex")]
    TooFar,
    #[error("the {} roll is {dice}, which cannot give {face}", purpose.name())]
    NoSuchFace { purpose: Purpose, dice: Dice, face: u16 },
    #[error("that would break a law: {}", .0.law)]
    Unlawful(#[from] Violation),
}

/// Fills a blank hex that touches the map, with any dice that were thrown at the table.
pub fn roll_hex(world: &mut World, hex: Hex, typed: TypedDice) -> Result<(), EditRefusal> {
    check_faces(world.resource::<Rules>(), typed)?;
    Mapper::run(world, |mapper| {
        let cell = mapper.map.index.cells.at(hex);
        if cell.is_filled() {
            return Err(EditRefusal::Filled);
        } else if !mapper.map.is_land(hex) {
            return Err(EditRefusal::Coast);
        } else if mapper.map.filled().len() >= MAX_HEXES {
            return Err(EditRefusal::Full);
        } else if !limits::can_fill(hex) {
            return Err(EditRefusal::TooFar);
        }
        Law::SourceTouches.at(hex, !cell.touching.is_empty())?;
        mapper.map.type_dice(hex, typed);
        mapper.fill(hex, |_| ());
        Ok(())
    })
}

/// Rolls a filled hex again from its present neighbours. One that water flows through keeps its
/// water and elevation.
pub fn reroll(world: &mut World, hex: Hex, typed: TypedDice) -> Result<(), EditRefusal> {
    check_faces(world.resource::<Rules>(), typed)?;
    let cell = editable(Map::of(world), hex)?;
    Law::SourceTouches.at(hex, !cell.touching.is_empty())?;
    remember_source(world, hex);
    let record = Mapper::run(world, |mapper| mapper.roll_again(hex, typed));
    update_entity(world, &record);
    Ok(())
}

/// Sets one layer of a filled hex. A river that is painted finds its own way on.
pub fn paint(world: &mut World, hex: Hex, slot: Slot, kind: KindId) -> Result<(), EditRefusal> {
    let map = Map::of(world);
    editable(map, hex)?;
    let before = map.entity(hex).and_then(|entity| Record::of(world.entity(entity)));
    let before = before.ok_or(EditRefusal::Blank)?;
    let mut after =
        Record { origin: Origin { ruling: Ruling::Painted, ..before.origin }, ..before };
    after.kinds[slot] = kind;
    if after.kinds == before.kinds {
        return Ok(());
    }
    let former_sources = map.former_sources.clone();
    remember_source(world, hex);
    if let Err(refusal) = Mapper::run(world, |mapper| mapper.repaint(&before, &after)) {
        world.resource_mut::<Map>().former_sources = former_sources;
        return Err(refusal);
    }
    update_entity(world, &after);
    Ok(())
}

fn editable(map: &Map, hex: Hex) -> Result<Cell, EditRefusal> {
    match map.index.filled(hex) {
        None => Err(EditRefusal::Blank),
        Some(cell) if cell.role == WaterRole::Sea => Err(EditRefusal::Coast),
        Some(cell) => Ok(cell),
    }
}

fn update_entity(world: &mut World, record: &Record) {
    let has_extras = world.resource::<Rules>().extra_layers().len() > 0;
    let Some(entity) = Map::of(world).entity(record.hex) else { return };
    let mut entity = world.entity_mut(entity);
    entity.insert(record.bundle());
    if has_extras {
        entity.insert(record.extras());
    }
}

fn check_faces(rules: &Ruleset, typed: TypedDice) -> Result<(), EditRefusal> {
    for (purpose, face) in Purpose::ALL.into_iter().zip(typed) {
        if let (Some(face), Some(dice)) = (face, purpose.dice(rules))
            && !(dice.min()..=dice.max()).contains(&face.into())
        {
            return Err(EditRefusal::NoSuchFace { purpose, dice, face });
        }
    }
    Ok(())
}

impl Map {
    fn type_dice(&mut self, hex: Hex, typed: TypedDice) {
        if typed == TypedDice::default() {
            self.typed.remove(&hex.to_array());
        } else {
            self.typed.insert(hex.to_array(), typed);
        }
    }
}

impl Mapper<'_> {
    fn roll_again(&mut self, hex: Hex, typed: TypedDice) -> Record {
        self.map.forget(hex);
        self.map.type_dice(hex, typed);
        let flows = self.map.hidden_reach(hex).is_some();
        let cell = self.map.index.vacate(hex, flows);
        let record = self.roll(hex, cell);
        self.map.index.rewrite(&record, self.role(record.kinds[Slot::WATER]));
        record
    }

    fn repaint(&mut self, before: &Record, after: &Record) -> Result<(), EditRefusal> {
        let hex = after.hex;
        let [was, role] = [before, after].map(|record| self.role(record.kinds[Slot::WATER]));
        if role == WaterRole::Sea {
            return Err(EditRefusal::Coast);
        }
        let stretch = self.map.stretch(hex).copied();
        self.map.index.rewrite(after, role);
        let lawful = if role == WaterRole::River && stretch.is_none_or(|it| it.flows_to.is_none()) {
            self.drain_painted(after)
        } else {
            self.check_around(hex)
        };
        if let Err(violation) = lawful {
            self.map.index.rewrite(before, was);
            return Err(violation.into());
        }
        if matches!(role, WaterRole::Dry | WaterRole::Spring) {
            self.map.remove_stretch(hex);
        } else if role != WaterRole::River
            && let Some(stretch) = self.map.stretch(hex)
        {
            self.map.set_stretch(super::rivers::Stretch { feature: None, ..*stretch });
        }
        Ok(())
    }

    /// Leads a painted river into the lowest water beside it, or else away through blank hexes.
    fn drain_painted(&mut self, painted: &Record) -> Result<(), Violation> {
        let hex = painted.hex;
        let around = self.map.index.cells.around(hex);
        let mut sides: Vec<Direction> = Direction::ALL.to_vec();
        sides.retain(|&side| {
            !matches!(around[side as usize].role, WaterRole::Dry | WaterRole::Spring)
        });
        sides.sort_by_key(|&side| self.height(around[side as usize].elevation));
        let mut refusal = None;
        for side in sides {
            match self.lead_into(hex, side, |mapper| mapper.check_around(hex)) {
                Ok(()) => return Ok(()),
                Err(violation) => refusal = refusal.or(Some(violation)),
            }
        }
        let is_new = self.map.hidden_reach(hex).is_none();
        if is_new
            && self.meet_river(hex, painted.kinds[Slot::WATER], Meeting::placed(painted.kinds))
        {
            return Ok(());
        }
        Err(refusal.unwrap_or(Violation { law: Law::RiversFlow, hex }))
    }

    fn check_around(&self, hex: Hex) -> Result<(), Violation> {
        self.map.check_water(self.rules, hex.range(1))
    }
}
