//! Computer explorers and `simulate`.

mod balance;
mod conduct;
mod simulate;

use headwaters::bots::simulation::{Simulation, Summary};
use headwaters::rules::Rules;

fn simulation(explorers: &str, scenario: &str, games: u32, seed: &str) -> Simulation {
    let explorers = explorers.split(',').map(|one| one.parse().unwrap()).collect();
    Simulation { games, seed: seed.into(), scenario: scenario.to_owned(), explorers }
}

/// Campaigns of the base game on the continent, all of which must finish.
fn race(explorers: &str, games: u32, seed: &str) -> Summary {
    let summary = simulation(explorers, "continent", games, seed).run(&Rules::base(), || ());
    let summary = summary.unwrap();
    assert_eq!(summary.unfinished, 0, "{explorers}");
    summary
}
