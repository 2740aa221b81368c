//! A campaign that is played at random and saved as it goes.

use bevy::ecs::world::World;
use headwaters::campaign::{self, Command, Controller, Outlook, Setup};
use headwaters::rules::Rules;
use headwaters::save::{History, Problem, Recorder, SaveFile};
use headwaters::tables::keyed_rng;

use crate::campaign::game::Game;
use crate::campaign::random_play::legal_command;

pub struct Session {
    pub game: Game,
    pub recorder: Recorder,
}

pub fn setup(scenario: &str, seed: u64, people: usize) -> Setup {
    Setup::new(Some(seed.into()), scenario, &vec![Controller::Human; people])
}

/// A world with the base rules, which a save that has them too need not build again.
pub fn fresh_world() -> World {
    let mut world = World::new();
    world.insert_resource(Rules::base());
    world
}

pub fn load(file: &SaveFile) -> Game {
    let mut world = fresh_world();
    let loaded = file.load(&mut world).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(loaded.notice, None);
    Game(world)
}

/// Why a save does not load.
pub fn problem_of(file: &SaveFile) -> Problem {
    file.load(&mut fresh_world()).err().expect("the save loaded").problem
}

/// The same `dice` give the same command in the same state.
pub fn any_command(game: &Game, dice: u64) -> Option<Command> {
    Some(legal_command(&Outlook::active(&game.0)?, &mut keyed_rng(&[dice])))
}

impl Session {
    pub fn begin(rules: &Rules, setup: Setup, record: impl FnOnce(History) -> Recorder) -> Self {
        let mut world = World::new();
        campaign::start(&mut world, rules, setup.clone()).unwrap();
        Self { game: Game(world), recorder: record(History::new(setup, rules)) }
    }

    /// A short campaign for two, not yet saved.
    pub fn at(file: &SaveFile, seed: u64) -> Self {
        let record = |history| Recorder::to_file(file.clone(), history);
        Self::begin(&Rules::base(), setup("short", seed, 2), record)
    }

    pub fn resume(file: &SaveFile, record: impl FnOnce(History) -> Recorder) -> Self {
        let mut world = fresh_world();
        let recorder = record(file.load(&mut world).unwrap().history);
        Self { game: Game(world), recorder }
    }

    /// Plays without saving.
    pub fn order(&mut self, command: Command) {
        self.game.play(command.clone());
        self.recorder.note(&self.game.0, command);
    }

    /// Plays one command for each of `dice`, and saves after each.
    pub fn play(&mut self, dice: impl IntoIterator<Item = u64>) {
        for dice in dice {
            let Some(command) = any_command(&self.game, dice) else { break };
            self.order(command);
            self.flush().unwrap();
        }
    }

    /// Plays one command without saving.
    pub fn play_unsaved(&mut self, dice: u64) {
        self.order(any_command(&self.game, dice).unwrap());
    }

    pub fn flush(&mut self) -> Result<(), Problem> {
        self.recorder.flush(&self.game.0).map_err(|error| error.problem)
    }

    pub fn close(mut self) -> Game {
        self.recorder.close(&self.game.0).unwrap();
        self.game
    }
}
