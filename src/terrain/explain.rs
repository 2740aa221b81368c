//! Shows how a hex was made, by throwing its dice again.

use bevy::ecs::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::dice::{HexDice, Recorder};
use super::mapper::{Bed, roll_layers};
use super::{Direction, Map, Origin, Purpose, Ruling, SourceDie};
use crate::rules::{Gradient, HexKinds, Layer, Rules, Ruleset, Slot, WaterRole};
use crate::tables::{Dice, Roll};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    /// None where the hex was placed, or its source has been erased.
    pub source: Option<Hex>,
    /// The neighbours that were filled at the time, as numbered: clockwise from north.
    pub neighbours: Vec<Neighbour>,
    /// The seven dice, less any whose table has none. Empty where the hex was placed.
    pub dice: Vec<Die>,
    /// The table cells that counted, in order. Those of hidden layers are left out.
    pub rolls: Vec<Roll>,
    pub ruling: Ruling,
    /// Whatever the dice do not explain, as sentences.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbour {
    pub side: Direction,
    /// The first and last face of the source die that choose it.
    pub faces: (u32, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    pub purpose: Purpose,
    pub dice: Dice,
    pub face: i32,
    /// False where there was nothing for it to decide, or water overrode it.
    pub used: bool,
    pub typed: bool,
}

pub fn explain(world: &World, hex: Hex) -> Option<Provenance> {
    let (map, rules) = (Map::of(world), world.resource::<Rules>());
    let origin = *world.get::<Origin>(map.entity(hex)?)?;
    let kinds = map.index.kinds(hex);
    let mut story = Provenance {
        source: origin.source.map(|side| side.of(hex)),
        ruling: origin.ruling,
        notes: note(map, origin.ruling, rules.water()[kinds[Slot::WATER]].role)
            .into_iter()
            .collect(),
        ..Provenance::default()
    };
    let former = map.former_sources.get(&hex.to_array()).copied();
    let source = former.or(story.source.map(|source| map.index.kinds(source)));
    let Some(source) = source.filter(|_| !origin.neighbours.is_empty()) else {
        return Some(story);
    };
    if story.source.is_none() {
        story.notes.push("The hex that it was rolled from has been erased.".to_owned());
    } else if former.is_some() {
        story.notes.push("The hex that it was rolled from has been edited since.".to_owned());
    }
    let dice = map.dice(hex, map.index.cells.at(hex).erasures.into());
    story.choose_source(origin, dice);
    story.roll_layers(rules, &source, &kinds, dice);
    story.roll_river(map, rules, hex, dice);
    Some(story)
}

impl Provenance {
    pub fn die(&self, purpose: Purpose) -> Option<&Die> {
        self.dice.iter().find(|die| die.purpose == purpose)
    }

    fn choose_source(&mut self, origin: Origin, dice: HexDice) {
        let chooser = origin.neighbours.source_die();
        let run = chooser.unwrap_or(SourceDie::D12).sides() / origin.neighbours.len().max(1);
        let numbered = origin.neighbours.iter().zip(0..);
        self.neighbours = numbered
            .map(|(side, i)| Neighbour { side, faces: (i * run + 1, i * run + run) })
            .collect();
        self.dice.extend([SourceDie::D12, SourceDie::D10].map(|die| Die {
            purpose: die.into(),
            dice: Dice::die(die.sides() as u16),
            face: dice.source(die) as i32,
            used: chooser == Some(die),
            typed: dice.typed(die.into()).is_some(),
        }));
    }

    fn roll_layers(&mut self, rules: &Ruleset, source: &HexKinds, kinds: &HexKinds, dice: HexDice) {
        let ruling = self.ruling;
        let bed = Bed { elevation: kinds[Slot::ELEVATION], water: kinds[Slot::WATER] };
        let unruled = roll_layers(rules, source, None, &mut { dice });
        let expected =
            roll_layers(rules, source, (ruling != Ruling::Rolled).then_some(bed), &mut { dice });
        if expected != *kinds && ruling != Ruling::Painted {
            self.notes.push("The tables have changed since it was rolled.".to_owned());
        }
        for layer in rules.layers.iter().filter(|layer| !layer.hidden) {
            let is_bed = [Slot::ELEVATION, Slot::WATER].contains(&layer.slot);
            let mut recorder = Recorder { dice, rolls: Vec::new() };
            let rolled = layer.roll(source, if is_bed { &unruled } else { kinds }, &mut recorder);
            let used = rolled == kinds[layer.slot] && !(is_bed && ruling == Ruling::Reserved);
            // The roll that a law overrode is what the note is about.
            let refused = [Ruling::LakeRefused, Ruling::RiverRefused];
            let shown = used || (layer.slot == Slot::WATER && refused.contains(&ruling));
            self.add(purpose(layer), recorder, used, shown);
        }
        self.dice.sort_by_key(|die| die.purpose as u8);
    }

    fn roll_river(&mut self, map: &Map, rules: &Ruleset, hex: Hex, own: HexDice) {
        let stretch = map.stretch(hex).filter(|_| self.ruling != Ruling::Painted);
        let dice = stretch.and(map.river(hex)).map_or(own, |river| map.dice(hex, river.throw));
        let below = stretch.and_then(|stretch| stretch.flows_to).map(|side| side.of(hex));
        let gradient = stretch.map_or(Gradient::Level, |stretch| stretch.gradient);

        let mut recorder = Recorder { dice, rolls: Vec::new() };
        rules.landscape.course.roll(&mut recorder);
        // The course leaves a mouth inland and stops at a source, whatever the die says.
        let steered = below.is_some_and(|below| map.is_land(below)) && map.upstream_length(hex) > 1;
        self.add(Some(Purpose::Course), recorder, steered, steered);

        let mut recorder = Recorder { dice, rolls: Vec::new() };
        let feature = rules.landscape.features.roll(gradient, &mut recorder);
        let role = map.index.cells.at(hex).role;
        let stood = stretch.is_some_and(|stretch| stretch.shows(feature, role));
        self.add(Some(Purpose::Feature), recorder, stood, stood);
    }

    fn add(&mut self, purpose: Option<Purpose>, recorder: Recorder, used: bool, shown: bool) {
        if let Some(purpose) = purpose
            && let Some(Roll { dice: Some(dice), rolled, .. }) = recorder.rolls.first()
        {
            let typed = recorder.dice.typed(purpose).is_some();
            self.dice.push(Die { purpose, dice: dice.clone(), face: *rolled, used, typed });
        }
        if shown {
            self.rolls.extend(recorder.rolls);
        }
    }
}

fn purpose(layer: &Layer) -> Option<Purpose> {
    match layer.slot {
        Slot::ELEVATION => Some(Purpose::Elevation),
        Slot::VEGETATION => Some(Purpose::Vegetation),
        Slot::WATER => Some(Purpose::Water),
        _ => None,
    }
}

fn note(map: &Map, ruling: Ruling, role: WaterRole) -> Option<String> {
    let note = match ruling {
        Ruling::Rolled => return None,
        Ruling::Placed if role == WaterRole::Sea => "The sea is placed, not rolled.",
        Ruling::Placed => "A seed hex: placed, not rolled.",
        Ruling::Reserved => "Its water and elevation were settled before anyone saw it.",
        Ruling::RiverBegun => "A river was met here, and its whole course was rolled.",
        Ruling::LakeLevel => "It takes the elevation of the lake beside it.",
        Ruling::LakeRefused => {
            "A lake here would touch the sea or join two lakes, so it is a marsh."
        }
        Ruling::RiverRefused if map.drainage.complete => {
            "This land's rivers were all rolled at the start, so it is a spring."
        }
        Ruling::RiverRefused => "A river would have had no room to run, so it is a spring.",
        Ruling::Painted => "It was painted in the atlas.",
        Ruling::Copied => "It was copied from a chart, which keeps no dice.",
    };
    Some(note.to_owned())
}
