//! The map behind the title: rival parties make for a river's source, and the land inks itself in.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use hexx::Hex;

use super::title;
use crate::rules::Rules;
use crate::terrain::{self, Chart, Direction, Map, MapPlan, Scout, Seed, WorldChart};
use crate::ui::kit::Beat;
use crate::ui::settings::Settings;
use crate::ui::{Screen, screen};
use crate::view::{Hovered, Insets, Look, Party, Shown};

const STEP: Duration = Duration::from_millis(600);
const SIGHT: u8 = 2;
const MOST_PARTIES: usize = 3;
/// The hexes of land that suit the room beside the title.
const LAND: u32 = 260;
/// How far a party goes where no river leads it.
const RAMBLE: i32 = 8;

#[derive(Resource)]
struct Backdrop {
    seed: Seed,
    rules: Rules,
    /// The whole way that each party will walk.
    journeys: Vec<(Entity, Vec<Hex>)>,
    steps: usize,
    last_step: Duration,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Title), forget)
        .add_systems(Update, live.run_if(in_state(Screen::Title)).in_set(Beat::Think));
}

fn forget(world: &mut World) {
    for (party, _) in world.remove_resource::<Backdrop>().into_iter().flat_map(|it| it.journeys) {
        world.despawn(party);
    }
    terrain::clear(world);
    world.resource_mut::<Shown>().hide();
}

/// The journeys end, so that a title screen left open costs nothing.
fn live(world: &mut World) {
    screen::inset(world, Insets { left: title::WIDTH, ..default() });
    let rules = world.resource::<Rules>();
    match world.get_resource::<Backdrop>() {
        Some(backdrop) if backdrop.rules.is(rules) => {}
        // The same seed shows what a change of rules does to the land.
        old => begin(world, old.map_or_else(Seed::random, |old| old.seed.clone())),
    }
    let now = world.resource::<Time<Real>>().elapsed();
    let is_still = world.resource::<Settings>().reduced_motion;
    let is_resized = world.is_resource_changed::<Insets>();
    follow_pointer(world);
    world.resource_scope(|world, mut backdrop: Mut<Backdrop>| {
        if backdrop.steps == 0 || is_resized {
            let ways = backdrop.journeys.iter().flat_map(|(_, way)| way.iter().copied());
            world.write_message(Look::Frame(ways.collect()));
        }
        let longest = backdrop.journeys.iter().map(|(_, way)| way.len()).max().unwrap_or(0);
        while backdrop.steps < longest && (is_still || now >= backdrop.last_step + STEP) {
            backdrop.step(world);
            backdrop.last_step = now;
        }
        if backdrop.steps < longest {
            world.write_message(RequestRedraw);
        }
    });
}

fn begin(world: &mut World, seed: Seed) {
    forget(world);
    let rules = world.resource::<Rules>().clone();
    let bounded = rules.scenarios.iter().filter(|(_, scenario)| scenario.is_bounded());
    let fittest = bounded.min_by_key(|(_, scenario)| scenario.land.abs_diff(LAND));
    let plan = MapPlan { scenario: fittest.map(|(id, _)| id.clone()), ..default() };
    let ways = match terrain::begin(world, &rules, seed.clone(), plan) {
        Ok(()) => ways(Map::of(world)),
        // Blank paper will do. A new campaign on this land says what is wrong with it.
        Err(_) => Vec::new(),
    };
    let journey = |(seat, way)| (world.spawn(Party { seat, ..default() }).id(), way);
    let journeys = ways.into_iter().enumerate().map(journey).collect();
    world.insert_resource(Backdrop { seed, rules, journeys, steps: 0, last_step: Duration::ZERO });
    world.resource_mut::<Shown>().show(|world| {
        world.contains_resource::<Map>().then(|| Box::new(WorldChart::of(world)) as Box<dyn Chart>)
    });
}

/// One party follows the greatest river to its source. The others strike overland, and fall short.
fn ways(map: &Map) -> Vec<Vec<Hex>> {
    let overland = |from: Hex, to: Hex| -> Vec<Hex> {
        let short_of_it = |&hex: &Hex| map.is_land(hex) && hex.distance_to(to) > SIGHT.into();
        from.line_to(to).take_while(short_of_it).collect()
    };
    let ports = map.ports().iter().map(|port| port.hex);
    let river = map.rivers().iter().find(|river| river.greatest).map(|river| &river.stem);
    let ways: Vec<_> = match river.and_then(|stem| Some((stem, *stem.first()?, *stem.last()?))) {
        Some((stem, mouth, source)) => {
            let rivals = ports.filter(|&port| port != mouth).map(|port| overland(port, source));
            [stem.clone()].into_iter().chain(rivals).collect()
        }
        None => {
            let ramble = |port, side: Direction| overland(port, port + side.offset() * RAMBLE);
            let sides = Direction::ALL.into_iter().step_by(2);
            ports.flat_map(|port| sides.clone().map(move |side| ramble(port, side))).collect()
        }
    };
    ways.into_iter().filter(|way| !way.is_empty()).take(MOST_PARTIES).collect()
}

impl Backdrop {
    fn step(&mut self, world: &mut World) {
        for (party, way) in &self.journeys {
            let Some(&hex) = way.get(self.steps) else { continue };
            reveal(world, hex, SIGHT);
            if let Some(mut party) = world.get_mut::<Party>(*party) {
                party.route.push(hex);
            }
        }
        self.steps += 1;
    }
}

/// The pointer is an explorer too, wherever it comes to the edge of the blank.
fn follow_pointer(world: &mut World) {
    let (Some(map), &Hovered(Some(hex))) = (world.get_resource::<Map>(), world.resource()) else {
        return;
    };
    let filled = hex.range(1).filter(|&near| map.ordinal(near).is_some()).count();
    if map.is_land(hex) && (1..7).contains(&filled) {
        reveal(world, hex, 1);
    }
}

fn reveal(world: &mut World, hex: Hex, sight: u8) {
    let scout = world.spawn(Scout { hex, sight }).id();
    terrain::frontier(world);
    // It must not be left for a campaign's frontier to find.
    world.despawn(scout);
    world.resource_mut::<Shown>().refresh();
}
