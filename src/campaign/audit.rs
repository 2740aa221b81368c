//! Checks a campaign that came from a file for all that the rules of play take for granted.

use bevy::ecs::world::World;
use hexx::Hex;
use thiserror::Error;

use super::state::{Country, Seats};
use super::{Expedition, Find, Outlook, Phase, Relation, Seat, Setup, Society, Stores};
use crate::rules::{KindId, Layer, Ruleset};
use crate::terrain::{self, Tile};

/// Beyond any campaign, and far from overflowing a count.
const VAST: u32 = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Inconsistency(&'static str);

const SEATS: Inconsistency = Inconsistency("its explorers do not match its seats");

/// Passes every state that play can reach.
pub fn audit(world: &World) -> Result<(), Inconsistency> {
    let society = world.get_resource::<Society>().ok_or(SEATS)?;
    let count = world.resource::<Seats>().0.len();
    if !(1..=Setup::MOST_EXPLORERS).contains(&count) || count != society.members.len() {
        return Err(SEATS);
    }
    let wonders = world.resource::<Country>().wonders.iter().map(|site| site.hex);
    let finds = society.publications.iter().map(|publication| &publication.find);
    require_in_reach(wonders.chain(finds.flat_map(places_of)))?;
    let is_mapped = |hex| terrain::tile(world, hex).is_some();
    require(society.ports.iter().all(|port| is_mapped(port.hex)), "a port is off the map")?;

    for seat in society.seats() {
        let outlook =
            Outlook::of(world, seat).filter(|it| it.explorer.seat == seat).ok_or(SEATS)?;
        for (hex, known) in outlook.knowledge.hexes().iter() {
            require(known.tile.hex == hex && is_mapped(hex), "a known hex is off the map")?;
            require(has_kinds(outlook.rules, &known.tile), "a known hex is of no known kind")?;
        }
        audit_seats(&outlook)?;
        audit_places(&outlook)?;
        audit_amounts(&outlook)?;
    }
    Ok(())
}

fn audit_seats(outlook: &Outlook) -> Result<(), Inconsistency> {
    let society = outlook.society;
    let mut named = (society.active.into_iter())
        .chain(society.publications.iter().map(|publication| publication.by))
        .chain(society.awards.iter().map(|award| award.to))
        .chain(outlook.journal.0.iter().map(|report| report.seat));
    let is_taken = |seat: Seat| seat.index() < society.members.len();
    require(named.all(is_taken), "it names an explorer who has no seat")?;
    let has_turn = society.active == Some(outlook.explorer.seat);
    require(!has_turn || outlook.phase() != Phase::Finished, "nobody can give the next order")
}

fn audit_places(outlook: &Outlook) -> Result<(), Inconsistency> {
    let Outlook { society, explorer, expedition, knowledge, journal, .. } = outlook;
    require(expedition.port < society.ports.len(), "an expedition has no port")?;
    let mut known = society.ports.iter().map(|port| &port.hex).chain(knowledge.notes());
    require(known.all(|&hex| knowledge.get(hex).is_some()), "a port or a note is of unknown land")?;
    require(outlook.here().is_some(), "a party stands on land that it has not seen")?;

    let finds = (expedition.finds.iter())
        .chain(expedition.sightings.iter().map(|sighting| &sighting.find))
        .chain(knowledge.camps.iter().flat_map(|camp| &camp.finds));
    let trails = explorer.journeys.iter().flat_map(|journey| &journey.trail);
    require_in_reach(
        (trails.chain(&expedition.trail).chain(&expedition.untraced))
            .chain(knowledge.villages.keys())
            .copied()
            .chain(finds.flat_map(places_of))
            .chain(expedition.promise.iter().map(|promise| promise.hex))
            .chain(explorer.relations.iter().map(|relation| relation.met_at))
            .chain(knowledge.rumours.iter().map(|rumour| rumour.hex))
            .chain(knowledge.caches.iter().map(|cache| cache.hex))
            .chain(knowledge.camps.iter().map(|camp| camp.hex))
            .chain(journal.0.iter().map(|report| report.hex)),
    )
}

fn audit_amounts(outlook: &Outlook) -> Result<(), Inconsistency> {
    let Outlook { explorer, expedition, knowledge, .. } = outlook;
    let is_on_scale = |points| (0..=Expedition::FULL).contains(&points);
    require(is_on_scale(expedition.health), "a party's health is off the scale")?;
    require(is_on_scale(expedition.morale), "a party's morale is off the scale")?;
    let goodwill = explorer.relations.iter().map(|relation| relation.goodwill);
    let is_goodwill = |points: i32| points.unsigned_abs() <= 4 * Relation::MOST_GOODWILL as u32;
    require(goodwill.chain([explorer.ill_repute]).all(is_goodwill), "goodwill is off the scale")?;

    let stores = knowledge.caches.iter().map(|cache| &cache.stores).chain([&expedition.stores]);
    let mut stocks = stores.flat_map(|stores| stores.counts().values());
    require(stocks.all(|&count| count <= Stores::MOST_OF_A_GOOD), "a stock is impossibly large")?;
    let member = outlook.member();
    let counts = [
        explorer.today.0,
        expedition.number,
        expedition.hexes_mapped,
        member.expeditions,
        member.lost,
    ];
    require(counts.iter().all(|&count| count < VAST), "a date or a count is impossibly large")
}

fn has_kinds(rules: &Ruleset, tile: &Tile) -> bool {
    let kinds = [tile.elevation, tile.vegetation, tile.water].into_iter().chain(tile.extras);
    let is_of = |(layer, kind): (&Layer, KindId)| usize::from(kind.0) < layer.kinds.len();
    rules.layers_by_slot().zip(kinds).all(is_of)
}

fn places_of(find: &Find) -> impl Iterator<Item = Hex> {
    find.hexes.iter().copied()
}

fn require_in_reach(mut hexes: impl Iterator<Item = Hex>) -> Result<(), Inconsistency> {
    let is_in_reach = |hex: Hex| terrain::place(hex.to_array()).is_ok();
    require(hexes.all(is_in_reach), "a place lies impossibly far out")
}

fn require(holds: bool, fault: &'static str) -> Result<(), Inconsistency> {
    if holds { Ok(()) } else { Err(Inconsistency(fault)) }
}
