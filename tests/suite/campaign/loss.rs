//! Trouble, loss and the successor.

use headwaters::campaign::*;
use headwaters::terrain::{self, Direction};

use super::game::{Game, QUIET, rules_with};

fn starve(game: &mut Game) -> Vec<Report> {
    game.arrange(|expedition: &mut Expedition| expedition.stores.set("food", 0));
    let mut reports = Vec::new();
    while game.outlook().phase() == Phase::Field {
        reports.extend(game.play(Command::Rest));
    }
    reports
}

#[test]
fn a_starved_party_is_warned_then_lost_with_its_map() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 1);
    let (camp, name) = (game.outlook().at(), game.outlook().member().name.clone());
    let far = camp + Direction::South.offset() * 5;
    game.go_to(far);
    game.play(Command::Cache { goods: [("gifts".to_owned(), 1)].into() });
    let notes = game.outlook().knowledge.notes().to_vec();

    let reports = starve(&mut game);
    let peril = &game.outlook().content().lines.peril;
    let warned = reports.iter().find(|report| report.text == *peril).unwrap();
    let lost = reports.iter().find(|report| report.kind == ReportKind::Loss).unwrap();
    assert!(warned.day < lost.day);

    let outlook = game.outlook();
    assert_eq!(outlook.explorer.journeys[0].fate, Fate::Lost(Cause::Hunger));
    assert_ne!(outlook.member().name, name);
    assert_eq!((outlook.phase(), outlook.prospects().total()), (Phase::Sponsor, Fame(0)));
    assert!(
        notes
            .iter()
            .all(|&hex| terrain::tile(&game.0, hex).is_none()
                && outlook.knowledge.get(hex).is_none())
    );
    assert!(terrain::tile(&game.0, camp).is_some());

    game.set_out();
    let gifts = game.outlook().expedition.stores.count("gifts");
    game.go_to(far);
    assert!(game.outlook().expedition.anecdotes > Fame(0), "the last camp is found");
    assert_eq!(game.outlook().expedition.stores.count("gifts"), gifts + 1);
}

#[test]
fn no_single_blow_takes_a_party_that_was_not_in_peril() {
    let mut game = Game::afield(&rules_with(&[QUIET, "health.hunger_a_week = 255"]), "endless", 1);
    game.step(Direction::North);
    game.arrange(|expedition: &mut Expedition| expedition.stores.set("food", 0));
    game.play(Command::Rest);
    assert_eq!((game.outlook().phase(), game.outlook().expedition.health), (Phase::Field, 1));
    assert!(game.outlook().legal().contains(&Command::Retreat));
}

#[test]
fn a_retreat_saves_the_map_and_nothing_else() {
    let mut game = Game::afield(&rules_with(&[QUIET, "travel.retreat_chance = 255"]), "endless", 1);
    game.go_to(game.outlook().at() + Direction::South.offset() * 4);
    assert_eq!(game.refusal(Command::Retreat), Refusal::NotInPeril);
    let hexes = game.outlook().prospects().hexes;
    game.arrange(|expedition: &mut Expedition| expedition.health = 5);
    game.play(Command::Retreat);
    let outlook = game.outlook();
    assert_eq!((outlook.phase(), outlook.prospects().hexes), (Phase::Publish, hexes));
    assert!(outlook.expedition.finds.is_empty() && outlook.expedition.stores.counts().is_empty());
}

#[test]
fn hexes_that_a_rival_knows_outlast_a_loss() {
    let mut game = Game::new(&rules_with(&[QUIET]), "endless", 1, 2);
    game.set_out();
    game.step(Direction::North);
    game.set_out();
    game.arrange_for(0, |explorer: &mut Explorer| explorer.today = Day(5000));
    game.go_to(game.outlook().at() + Direction::North.offset() * 6);
    let notes = game.outlook().knowledge.notes().to_vec();
    starve(&mut game);

    let rival = game.outlook_of(0);
    let kept: Vec<_> = notes.iter().filter(|&&hex| terrain::tile(&game.0, hex).is_some()).collect();
    assert!(!kept.is_empty() && kept.len() < notes.len());
    assert!(notes.iter().all(|hex| kept.contains(&hex) == rival.knowledge.get(*hex).is_some()));
    assert_eq!(rival.journal.0.last().unwrap().kind, ReportKind::News);
}

#[test]
fn a_loss_does_not_count_the_map_that_was_withheld() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 1);
    let camp = game.outlook().at();
    game.go_to(camp + Direction::South.offset() * 3);
    game.go_to(camp);
    game.play(Command::Return);
    game.play(Command::Publish { withhold_map: true });
    let withheld = game.outlook().prospects().map;
    game.set_out();
    game.step(Direction::South);
    let reports = starve(&mut game);
    assert!(withheld > Fame(0));
    assert!(reports.iter().any(|report| report.text.contains("0 hexes of map, and 0 fame")));
}

#[test]
fn a_rest_promises_nothing_to_a_party_that_it_cannot_feed() {
    let mut game = Game::afield(&rules_with(&[QUIET, "food.most_forage = 0"]), "endless", 1);
    let promised = |game: &Game| {
        let offers = game.outlook().offers();
        offers.into_iter().find(|offer| offer.command == Command::Rest).unwrap().effects.len()
    };
    assert_eq!(promised(&game), 2);
    game.arrange(|expedition: &mut Expedition| expedition.stores.set("food", 0));
    assert_eq!(promised(&game), 0);
}
