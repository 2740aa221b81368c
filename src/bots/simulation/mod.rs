//! Whole campaigns between computer explorers, and the figures that come of them.

mod count;
mod game;
mod report;
mod summary;
mod tally;

use rayon::prelude::*;
use thiserror::Error;

pub use summary::{Bot, Summary};

use crate::campaign::{Controller, Setup, SetupError};
use crate::rules::Rules;
use crate::terrain::Seed;
use tally::Tally;

pub struct Simulation {
    pub games: u32,
    pub seed: Seed,
    pub scenario: String,
    pub explorers: Vec<Controller>,
}

#[derive(Debug, Error)]
pub enum SimulationError {
    #[error("only computer explorers can be simulated, and one of these is `human`")]
    Human,
    #[error("the scenario `{0}` has no last week, so its campaigns would never end")]
    Endless(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Simulation {
    /// Plays every game, on all cores. The result does not depend on how many there are.
    pub fn run(
        &self,
        rules: &Rules,
        on_game: impl Fn() + Sync,
    ) -> Result<Summary, SimulationError> {
        if self.explorers.contains(&Controller::Human) {
            return Err(SimulationError::Human);
        }
        if rules.scenarios.get(&self.scenario).is_some_and(|scenario| scenario.weeks.is_none()) {
            return Err(SimulationError::Endless(self.scenario.clone()));
        }
        let play = |mut tally: Tally, game| {
            game::play(
                rules,
                self.setup(game),
                |seat| self.entrant(game, seat.index()),
                &mut tally,
            )?;
            on_game();
            Ok::<_, SetupError>(tally)
        };
        let tallies = (0..self.games).into_par_iter().try_fold(Tally::default, play);
        let tally = tallies.try_reduce(Tally::default, |a, b| Ok(a.merged(b)))?;
        Ok(Summary::of(&tally, self, rules))
    }

    /// The campaign that is played as game number `game`, counted from 0.
    pub fn setup(&self, game: u32) -> Setup {
        let seats = 0..self.explorers.len();
        let controllers: Vec<_> =
            seats.map(|seat| self.explorers[self.entrant(game, seat)]).collect();
        Setup::new(Some(Seed::new(format!("{}/{game}", self.seed))), &self.scenario, &controllers)
    }

    /// Seats rotate from game to game.
    fn entrant(&self, game: u32, seat: usize) -> usize {
        (seat + game as usize) % self.explorers.len()
    }
}
