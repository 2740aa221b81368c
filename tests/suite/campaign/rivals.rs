//! Several explorers on one calendar.

use headwaters::campaign::*;
use headwaters::terrain::Direction;

use super::game::{Game, QUIET, rules_with};

#[test]
fn whoever_is_furthest_behind_gives_the_next_order_and_ties_rotate() {
    let mut game = Game::new(&rules_with(&[QUIET]), "endless", 1, 3);
    let mut order = Vec::new();
    for _ in 0..6 {
        let seat = game.society().active.unwrap();
        if game.outlook().phase() == Phase::Sponsor {
            game.set_out();
        }
        assert_eq!(game.society().active, Some(seat), "orders that take no time keep the turn");
        game.play(Command::Rest);
        order.push(seat.0);
    }
    assert_eq!(order, [0, 1, 2, 0, 1, 2]);

    game.arrange_for(1, |explorer: &mut Explorer| explorer.today = Day(100));
    game.play(Command::Rest);
    assert_eq!(game.society().active, Some(Seat(2)));
}

#[test]
fn the_first_into_print_takes_the_fame() {
    let mut game = Game::new(&rules_with(&[QUIET]), "endless", 1, 2);
    let camp = game.outlook().at();
    let far = camp + Direction::North.offset() * 4;
    game.arrange_for(1, |explorer: &mut Explorer| explorer.today = Day(1000));
    game.set_out();
    game.go_to(far);
    let (trail, noted) = (game.outlook().expedition.trail.clone(), game.outlook().prospects());

    game.arrange_for(0, |explorer: &mut Explorer| explorer.today = Day(5000));
    game.play(Command::Pace { pace: Pace::Cautious });
    game.set_out();
    assert!(game.outlook().knowledge.get(far).is_none(), "a rival's notes are secret");
    for &hex in trail.iter().skip(1).chain(trail.iter().rev().skip(1)) {
        game.go_to(hex);
        if game.outlook().event().is_some() {
            game.play(game.outlook().legal().remove(0));
        }
    }
    game.play(Command::Return);
    game.play(Command::Publish { withhold_map: false });

    let beaten = game.outlook_of(0);
    assert!(noted.map > Fame(0));
    assert_eq!((beaten.prospects().map, beaten.prospects().finds), (Fame(0), Fame(0)));
    assert!(beaten.journal.0.iter().any(|report| report.text.contains("first into print")));
}

#[test]
fn no_two_explorers_share_a_name_or_half_of_one() {
    for seed in 0..20 {
        let game = Game::new(&headwaters::rules::Rules::base(), "endless", seed, 6);
        let members = &game.society().members;
        let mut words: Vec<_> = members.iter().flat_map(|one| one.name.split(' ')).collect();
        words.sort_unstable();
        assert!(words.is_sorted_by(|a, b| a < b), "{words:?}");
    }
}
