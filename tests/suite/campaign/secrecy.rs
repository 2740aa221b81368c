//! What an explorer cannot know makes no difference to what they are shown.

use headwaters::campaign::*;
use headwaters::rules::Rules;
use headwaters::tables::keyed_rng;
use headwaters::terrain::{self, Chart, Scout};
use hexx::Hex;

use super::game::Game;
use super::random_play::legal_command;

fn all_that_is_shown(game: &Game, seat: u8) -> Vec<String> {
    let outlook = game.outlook_of(seat);
    let mut shown = vec![
        serde_json::to_string(&outlook.view()).unwrap(),
        format!("{:?}", (outlook.legal(), outlook.labels(), outlook.markers())),
    ];
    for hex in outlook.at().range(5) {
        shown.push(format!(
            "{:?}",
            (outlook.route(hex), inspect(&game.0, Seat(seat), hex), outlook.tile(hex))
        ));
    }
    shown
}

#[test]
fn hidden_land_and_a_rivals_affairs_show_nowhere() {
    let (rules, mut rng) = (Rules::base(), keyed_rng(&[3]));
    for (seed, scenario) in (0..6).zip(["continent", "endless", "short"].into_iter().cycle()) {
        let mut game = Game::new(&rules, scenario, seed, 2);
        while game.outlook_of(0).explorer.today < Day(80) {
            game.play(legal_command(&game.outlook(), &mut rng));
        }
        let (before, at) = (all_that_is_shown(&game, 0), game.outlook_of(0).at());
        let is_filled = |game: &Game, hex: &Hex| terrain::tile(&game.0, *hex).is_some();
        let filled = at.range(7).filter(|hex| is_filled(&game, hex)).count();

        // The blank land all around comes into being, and the rival's fortunes change.
        game.0.spawn(Scout { hex: at, sight: 7 });
        game.0.run_system_cached(terrain::frontier).unwrap();
        assert!(at.range(7).filter(|hex| is_filled(&game, hex)).count() > filled);
        game.arrange_for(1, |expedition: &mut Expedition| {
            (expedition.at, expedition.health, expedition.anecdotes) = (at, 3, Fame(99));
        });
        game.arrange_for(1, |explorer: &mut Explorer| {
            (explorer.funds, explorer.today) = (Funds(1), Day(300))
        });

        for (before, after) in before.iter().zip(all_that_is_shown(&game, 0)) {
            assert_eq!(*before, after, "{scenario} {seed}");
        }
    }
}

#[test]
fn a_random_seed_is_hidden_until_the_end() {
    let mut game = Game(bevy::ecs::world::World::new());
    start(&mut game.0, &Rules::base(), Setup::new(None, "short", &[Controller::Human])).unwrap();
    assert!(game.society().seed().is_none());
    game.play(Command::Retire);
    assert!(game.society().seed().is_some());
}
