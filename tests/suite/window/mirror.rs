//! The same campaign with no window, which says what the window should do.

use std::path::Path;

use bevy::ecs::world::World;
use headwaters::bots;
use headwaters::campaign::{self, Command, Controller, Outlook, Report, Setup, Snapshot};
use headwaters::rules::Rules;
use headwaters::save::{History, Recorder, SaveFile, Saves};

pub struct Mirror {
    pub world: World,
    setup: Setup,
    log: Vec<Command>,
}

pub fn setup(seed: &str, scenario: &str, explorers: &str) -> Setup {
    let controllers: Vec<Controller> = explorers.split(',').map(|it| it.parse().unwrap()).collect();
    Setup::new(Some(seed.parse().unwrap()), scenario, &controllers)
}

impl Mirror {
    pub fn new(setup: Setup) -> Self {
        let mut world = World::new();
        campaign::start(&mut world, &Rules::base(), setup.clone()).unwrap();
        Self { world, setup, log: Vec::new() }
    }

    /// The campaign just before the first of a person's orders that `is_it` picks out.
    pub fn before(
        setup: Setup,
        choose: impl Fn(&Outlook) -> Command,
        is_it: impl Fn(&Outlook, &[Report]) -> bool,
    ) -> (Self, Command) {
        let (mut ahead, mut behind) = (Self::new(setup.clone()), Self::new(setup));
        loop {
            let outlook = behind.outlook().expect("the campaign ended first");
            let command = choose(&outlook);
            if is_it(&outlook, &ahead.play(command.clone())) {
                return (behind, command);
            }
            behind.play(command);
        }
    }

    /// That of the person whose turn it is.
    pub fn outlook(&self) -> Option<Outlook<'_>> {
        Outlook::active(&self.world)
    }

    /// Plays a person's order, and then the rivals' until it is a person's turn again.
    pub fn play(&mut self, command: Command) -> Vec<Report> {
        let reports = campaign::submit(&mut self.world, command.clone()).unwrap();
        self.log.push(command);
        self.log.extend(std::iter::from_fn(|| bots::play_turn(&mut self.world)));
        reports
    }

    pub fn save(&self, path: &Path) {
        let history = History::new(self.setup.clone(), self.world.resource());
        let mut recorder = Recorder::to_file(SaveFile::on_disk(path), history);
        self.log.iter().for_each(|command| recorder.note(&self.world, command.clone()));
        recorder.close(&self.world).unwrap();
    }

    /// Whether the latest autosave holds exactly this campaign.
    pub fn is_saved_in(&self, saves: &Saves) -> bool {
        let mut saved = World::new();
        saves.list().unwrap()[0].file.load(&mut saved).unwrap();
        let state = |world| serde_json::to_value(Snapshot::of(world)).unwrap();
        state(&saved) == state(&self.world)
    }
}
