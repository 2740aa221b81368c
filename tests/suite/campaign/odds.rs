//! The odds shown are the odds rolled.

use std::collections::BTreeMap;

use headwaters::campaign::*;
use headwaters::rules::{KindId, Rules};
use headwaters::tables::keyed_rng;
use headwaters::terrain::{self, Direction};

use super::game::{Game, QUIET, rules_with};
use super::random_play::legal_command;

#[derive(Debug, Default)]
struct Tally {
    trials: u32,
    expected: f64,
    variance: f64,
    happened: f64,
}

impl Tally {
    fn add(&mut self, chance: f64, happened: bool) {
        self.trials += 1;
        self.expected += chance;
        self.variance += chance * (1.0 - chance);
        self.happened += f64::from(u8::from(happened));
    }

    fn agrees(&self) -> bool {
        (self.happened - self.expected).abs() <= 4.0 * self.variance.sqrt()
    }
}

#[test]
fn each_roll_is_made_at_the_odds_shown_and_comes_up_as_often() {
    let (rules, mut rng) = (Rules::base(), keyed_rng(&[2]));
    let mut tallies = BTreeMap::<Purpose, Tally>::new();
    for seed in 0..30 {
        let mut game = Game::new(&rules, "endless", seed, 1);
        for _ in 0..3000 {
            let command = legal_command(&game.outlook(), &mut rng);
            let shown = game.outlook().stakes(&command).odds;
            let reports = game.play(command.clone());
            // A party that strays finds another hex's cache, or none.
            let strayed = reports.iter().any(|report| report.kind == ReportKind::Astray);
            let counts =
                |odds: &Odds| odds.chance.0 > 0 && !(strayed && odds.purpose == Purpose::Robbery);
            let rolls: Vec<Roll> = reports.iter().flat_map(|report| report.rolls.clone()).collect();
            let rolled = rolls.iter().map(|&Roll { purpose, chance, .. }| Odds { purpose, chance });
            assert!(
                rolled.filter(counts).eq(shown.into_iter().filter(counts)),
                "{command:?}: {rolls:?}"
            );
            for roll in rolls {
                tallies
                    .entry(roll.purpose)
                    .or_default()
                    .add(f64::from(roll.chance.0) / 100.0, roll.came_about());
            }
        }
    }
    for purpose in [Purpose::Lost, Purpose::Fever, Purpose::Hunt, Purpose::Choice] {
        assert!(tallies[&purpose].trials > 1000, "{tallies:?}");
    }
    assert!(tallies.values().all(Tally::agrees), "{tallies:?}");
}

#[test]
fn a_blank_hex_turns_out_as_its_odds_said() {
    // With one ring of sight, the hex straight ahead is rolled from what is known when it is asked of.
    let rules = rules_with(&[QUIET, "travel.furthest_sight = 1"]);
    let mut tallies = BTreeMap::<(bool, KindId), Tally>::new();
    for seed in 0..20 {
        let mut game = Game::afield(&rules, "endless", seed);
        for _ in 0..150 {
            let outlook = game.outlook();
            let next = Direction::North.of(outlook.at());
            let ahead = Direction::North.of(next);
            let odds = outlook.odds_of_blank(ahead);
            let source = outlook.knowledge.get(next).unwrap().tile.vegetation;
            let vegetation = odds.iter().find(|odds| odds.slot == rules.vegetation().slot).unwrap();
            game.arrange(|expedition: &mut Expedition| expedition.health = 100);
            game.step(Direction::North);

            let only_known_neighbour =
                terrain::explain(&game.0, ahead).unwrap().source == Some(next);
            let rolled = terrain::tile(&game.0, ahead).unwrap().vegetation;
            for &(kind, chance) in vegetation.kinds.iter().filter(|_| only_known_neighbour) {
                tallies.entry((kind == source, kind)).or_default().add(chance, kind == rolled);
            }
        }
    }
    assert!(tallies.values().map(|tally| tally.trials).sum::<u32>() > 2000);
    assert!(tallies.values().all(Tally::agrees), "{tallies:?}");
}
