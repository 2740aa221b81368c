//! Whole campaigns a second, and the slowest single turn of a computer explorer.

use std::time::{Duration, Instant};

use bevy::ecs::world::World;
use headwaters::bots::{self, simulation::Simulation};
use headwaters::campaign::{self, Controller, Difficulty, Style};
use headwaters::rules::Rules;

const GAMES: u32 = 200;
const GAMES_TIMED_BY_TURN: u32 = 20;
const CORES: usize = 2;

fn main() {
    let rules = Rules::base();
    for difficulty in [Difficulty::Normal, Difficulty::Hard] {
        let styles = [Style::River, Style::Naturalist, Style::Envoy];
        let simulation = Simulation {
            games: GAMES,
            seed: "benchmark".into(),
            scenario: "continent".to_owned(),
            explorers: styles.map(|style| Controller::Computer(style, difficulty)).to_vec(),
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(CORES).build().unwrap();
        let began = Instant::now();
        let summary = pool.install(|| simulation.run(&rules, || ())).unwrap();
        assert_eq!(summary.unfinished, 0);
        let rate = f64::from(GAMES) / began.elapsed().as_secs_f64();
        println!("{difficulty:?}: {rate:.0} three-bot campaigns a second on {CORES} cores");

        let turns = time_turns(&simulation, &rules);
        let (median, slowest) = (turns[turns.len() / 2], turns[turns.len() - 1]);
        println!("  a turn: median {median:.1?}, slowest of {} {slowest:.1?}", turns.len());
    }
}

/// Sorted. Each turn is played three times and its best time kept, since the machine may be busy.
fn time_turns(simulation: &Simulation, rules: &Rules) -> Vec<Duration> {
    let once = || {
        let mut turns = Vec::new();
        for game in 0..GAMES_TIMED_BY_TURN {
            let mut world = World::new();
            campaign::start(&mut world, rules, simulation.setup(game)).unwrap();
            turns.extend(std::iter::from_fn(|| {
                let began = Instant::now();
                bots::play_turn(&mut world).map(|_| began.elapsed())
            }));
        }
        turns
    };
    let best =
        |turns: Vec<Duration>| turns.into_iter().zip(once()).map(|(a, b)| a.min(b)).collect();
    let mut turns: Vec<Duration> = best(best(once()));
    turns.sort_unstable();
    turns
}
