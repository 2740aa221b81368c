//! What a frame of the atlas costs with a million hexes, beside what it costs with a thousand.
//!
//! `xvfb-run cargo bench --bench frame` opens the real window. It runs on Linux only.

mod clock;
mod meter;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use headwaters::rules::Rules;
use headwaters::terrain::{self, FillOrder, Filler, MapPlan, Seed, Snapshot};
use headwaters::ui::atlas::{Beginning, Opening};
use headwaters::ui::{self, Screen};
use headwaters::view::{Look, Motion};
use hexx::Hex;
use meter::Meter;

const SIZES: [usize; 2] = [1000, 1_000_000];
const ROUNDS: usize = 2;
const FRAMES: usize = 160;
/// Half a hex a frame is 2,070 pixels a second at 60 frames a second.
const FRAMES_A_HEX: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    SameView,
    PanningFast,
    ZoomedOut,
}

const CASES: [Case; 3] = [Case::SameView, Case::PanningFast, Case::ZoomedOut];

#[derive(Resource, Default)]
struct Script {
    runs: VecDeque<(usize, Case)>,
    phase: Phase,
    frames: BTreeMap<(Case, usize), Vec<f64>>,
}

#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    SettingUp,
    /// Counts the frames in a row with nothing left to draw.
    Settling(usize),
    Measuring(usize),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut app = ui::app(Rules::base())?;
    let round = SIZES.into_iter().flat_map(|size| CASES.map(|case| (size, case)));
    let runs = std::iter::repeat_n(round, ROUNDS).flatten().collect();
    app.insert_resource(Script { runs, ..default() })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .add_systems(First, direct.before(TimeSystems));
    meter::attach(&mut app);
    Ok(ui::run(app)?)
}

fn direct(world: &mut World) {
    world.resource_scope(|world, mut script: Mut<Script>| {
        let Some(&(size, case)) = script.runs.front() else { return };
        script.phase = match script.phase {
            Phase::SettingUp => {
                set_up(world, size, case);
                Phase::Settling(0)
            }
            Phase::Settling(_) if !world.resource::<Motion>().is_at_rest() => Phase::Settling(0),
            Phase::Settling(still @ ..5) => Phase::Settling(still + 1),
            Phase::Settling(_) => {
                world.resource::<Meter>().take();
                Phase::Measuring(0)
            }
            Phase::Measuring(frame @ ..FRAMES) => {
                if case == Case::PanningFast {
                    world.write_message(Look::At(pan(size, frame)));
                }
                Phase::Measuring(frame + 1)
            }
            Phase::Measuring(_) => {
                script
                    .frames
                    .entry((case, size))
                    .or_default()
                    .extend(world.resource::<Meter>().take());
                script.runs.pop_front();
                Phase::SettingUp
            }
        };
        if script.runs.is_empty() {
            report(&script.frames);
            world.write_message(AppExit::Success);
        }
    });
    world.write_message(RequestRedraw);
    world.resource::<Meter>().begin_frame();
}

fn set_up(world: &mut World, size: usize, case: Case) {
    if case == CASES[0] {
        ui::go(world, Screen::Blank);
        let rules = Rules::base();
        terrain::begin(world, &rules, Seed::new("frame"), MapPlan::default())
            .expect("it is endless");
        Filler::new(FillOrder::Rings).fill(world, size - 1);
        let snapshot = Arc::new(Snapshot::of(world));
        world.insert_resource(Opening(Beginning::Opened { snapshot, rules, source: None }));
        ui::go(world, Screen::Atlas);
    }
    world.write_message(match case {
        Case::SameView | Case::PanningFast => Look::CloseAt(Hex::ZERO),
        Case::ZoomedOut => Look::Everything,
    });
}

/// Due east, always into new land. On a small map it turns back before the window leaves the land.
fn pan(size: usize, frame: usize) -> Hex {
    let reach = (size as f32 / 3.0).sqrt() as i32 - 9;
    let travelled = (frame / FRAMES_A_HEX) as i32;
    let column = reach - ((travelled + reach) % (4 * reach) - 2 * reach).abs();
    Hex::new(column, -column.div_euclid(2))
}

fn report(frames: &BTreeMap<(Case, usize), Vec<f64>>) {
    println!(
        "{:<12} {:>12} {:>12} {:>6} {:>14}",
        "ms a frame", "1,000", "1,000,000", "ratio", "slowest frame"
    );
    for case in CASES {
        let [small, large] = SIZES.map(|size| &frames[&(case, size)]);
        let [few, many] =
            [small, large].map(|all| 1e3 * all.iter().sum::<f64>() / all.len() as f64);
        let (name, slowest) =
            (format!("{case:?}"), 1e3 * large.iter().copied().fold(0.0, f64::max));
        println!("{name:<12} {few:>12.2} {many:>12.2} {:>6.2} {slowest:>14.1}", many / few);
    }
    println!("peak resident memory: {:.0} MB", clock::peak_megabytes());
}
