//! Seeing the land: from the terrain's entities into an explorer's notes.

use bevy::ecs::prelude::*;
use hexx::Hex;

use super::turn::{Step, Table, Turn};
use crate::campaign::nation::village_at;
use crate::campaign::state::Seats;
use crate::campaign::{Expedition, Knowledge, Known, Phase, ReportKind, Seat, Status};
use crate::rules::{Rules, Ruleset, WaterRole};
use crate::terrain::{Direction, Port, Scout, Terrain};

/// The ports, and the map that everyone starts with.
pub fn chart_coast(rules: Res<Rules>, terrain: Terrain) -> (Vec<Port>, Knowledge) {
    let coast: Vec<Known> = terrain.coast().filter_map(|hex| see(&rules, &terrain, hex)).collect();
    let mut knowledge = Knowledge::default();
    knowledge.read(&coast);
    (terrain.ports().to_vec(), knowledge)
}

fn see(rules: &Ruleset, terrain: &Terrain, hex: Hex) -> Option<Known> {
    let tile = terrain.tile(hex)?;
    let (fame, inland) = (&rules.content.fame, terrain.inland(hex));
    let is_sea = rules.water()[tile.water].role == WaterRole::Sea;

    Some(Known {
        tile,
        status: Status::Field,
        inland,
        beside_sea: Direction::ALL.into_iter().any(|side| !terrain.is_land(side.of(hex))),
        worth: if is_sea { 0 } else { fame.hex_worth(inland) },
        visited: false,
        worn: 0,
    })
}

/// Tells the frontier where the party is, and how far it sees.
pub fn post_scout(
    step: Res<Step>,
    seats: Res<Seats>,
    expeditions: Query<&Expedition>,
    mut commands: Commands,
) {
    let entity = seats.0[step.seat.index()];
    if let (Some(sight), Ok(expedition)) = (step.sight, expeditions.get(entity)) {
        commands.entity(entity).insert(Scout { hex: expedition.at, sight });
    }
}

/// Notes the hexes that the frontier has just filled, and meets what waits in a new one.
pub fn observe(mut table: Table) {
    let Some(sight) = table.step.sight else { return };
    let afield =
        table.explorers.iter().filter(|(_, expedition, ..)| expedition.phase == Phase::Field);
    let mut parties: Vec<(Seat, Hex)> =
        afield.map(|(explorer, expedition, ..)| (explorer.seat, expedition.at)).collect();
    parties.sort_by_key(|&(seat, _)| seat);
    table.with_acting(|turn| {
        for hex in turn.expedition.at.range(sight.into()) {
            turn.note(hex);
        }
        turn.trace_rivers();
        if turn.step.arrived {
            turn.arrive(&parties);
        }
    });
}

impl Turn<'_> {
    pub fn look_around(&mut self) {
        let outlook = self.outlook();
        let sight = outlook.here().map_or(1, |here| outlook.sight(&here.tile));
        self.step.sight = self.step.sight.max(Some(sight));
    }

    fn note(&mut self, hex: Hex) {
        let Some(seen) = see(self.rules, self.terrain, hex) else { return };
        if self.knowledge.note(seen) {
            self.expedition.hexes_mapped += 1;
        }
        if !self.knowledge.villages.contains_key(&hex)
            && let Some(village) = village_at(self.rules, self.seed, self.terrain, hex)
        {
            self.knowledge.villages.insert(hex, village);
        }
    }

    fn arrive(&mut self, parties: &[(Seat, Hex)]) {
        let at = self.expedition.at;
        let Some(&here) = self.knowledge.get(at) else { return };
        self.knowledge.amend(at, |known| known.visited = true);
        self.expedition.deepest = self.expedition.deepest.max(here.inland);

        if let Some(port) = self.society.port_at(at) {
            let port = self.society.ports[port].name.clone();
            return self.report(ReportKind::Return, &self.lines().reached_port, &[("port", &port)]);
        }
        self.notice_finds(&here);
        self.enter_village();
        self.meet_event(parties);
    }
}
