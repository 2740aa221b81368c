//! A campaign to play small scenes in.

use bevy::ecs::prelude::{Component, Entity, World};
use headwaters::campaign::*;
use headwaters::rules::Rules;
use headwaters::terrain::Direction;
use hexx::Hex;

use crate::program::folder_of;

/// A mod under which nothing happens by chance on the march.
pub const QUIET: &str = "
    [travel]
    event_chance = 0
    village_event_chance = 0
    [pace]
    steady = { days_percent = 100, lost = -100, forage = 0, fever = -100, discovery = -100, health = 0, morale = 0 }
    [food]
    water_days = 255
    [health]
    fatigue_weeks = 255
    [morale]
    unrest = 0
";

pub struct Game(pub World);

pub fn rules_with(mods: &[&str]) -> Rules {
    let folders: Vec<_> = mods.iter().map(|toml| folder_of(&[("scene.toml", toml)])).collect();
    let paths: Vec<_> = folders.iter().map(|folder| folder.path().to_owned()).collect();
    Rules::load(&paths).unwrap_or_else(|faults| panic!("{faults}"))
}

impl Game {
    pub fn new(rules: &Rules, scenario: &str, seed: u64, people: usize) -> Self {
        let mut world = World::new();
        let seed = seed.to_string().parse().unwrap();
        start(
            &mut world,
            rules,
            Setup::new(Some(seed), scenario, &vec![Controller::Human; people]),
        )
        .unwrap();
        Self(world)
    }

    /// One explorer, who has just set out.
    pub fn afield(rules: &Rules, scenario: &str, seed: u64) -> Self {
        let mut game = Self::new(rules, scenario, seed, 1);
        game.set_out();
        game
    }

    pub fn outlook(&self) -> Outlook<'_> {
        Outlook::active(&self.0).unwrap()
    }

    pub fn outlook_of(&self, seat: u8) -> Outlook<'_> {
        Outlook::of(&self.0, Seat(seat)).unwrap()
    }

    pub fn society(&self) -> &Society {
        self.0.resource()
    }

    pub fn play(&mut self, command: Command) -> Vec<Report> {
        submit(&mut self.0, command.clone())
            .unwrap_or_else(|refusal| panic!("{command:?}: {refusal}"))
    }

    pub fn refusal(&mut self, command: Command) -> Refusal {
        submit(&mut self.0, command).unwrap_err()
    }

    pub fn set_out(&mut self) {
        self.play(Command::Sponsor { offer: 0 });
        self.play(Command::Depart);
    }

    pub fn step(&mut self, direction: Direction) -> Vec<Report> {
        self.play(Command::Move { direction })
    }

    /// Marches until the party is there, with its stores kept full.
    pub fn go_to(&mut self, to: Hex) {
        while self.outlook().at() != to {
            self.arrange(|expedition: &mut Expedition| expedition.stores.set("food", 400));
            self.play(Command::March { to });
            // Even a quiet march can meet a rival.
            if self.outlook().event().is_some() {
                self.play(self.outlook().legal().remove(0));
            }
        }
    }

    /// Sets the scene for the explorer whose turn it is.
    pub fn arrange<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        change: impl FnOnce(&mut C),
    ) {
        let seat = self.society().active.unwrap();
        self.arrange_for(seat.0, change);
    }

    pub fn arrange_for<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        seat: u8,
        change: impl FnOnce(&mut C),
    ) {
        let mut explorers = self.0.query::<(Entity, &Explorer)>();
        let (entity, _) = explorers.iter(&self.0).find(|(_, one)| one.seat == Seat(seat)).unwrap();
        change(&mut self.0.get_mut(entity).unwrap());
    }

    pub fn state(&self) -> String {
        serde_json::to_string(&Snapshot::of(&self.0)).unwrap()
    }
}
