//! Sponsors, outfits and publishing.

use headwaters::campaign::*;
use headwaters::rules::Rules;
use headwaters::rules::content::Role;
use headwaters::terrain::Direction;

use super::game::{Game, QUIET, rules_with};

#[test]
fn every_sponsor_pays_for_every_preset_in_full() {
    let rules = Rules::base();
    let poorest = rules.content.sponsors.values().map(|sponsor| sponsor.funds).min().unwrap();
    let mut game = Game::new(&rules, "endless", 1, 1);
    game.play(Command::Sponsor { offer: 0 });
    game.arrange(|explorer: &mut Explorer| explorer.funds = Funds::of(poorest));
    for (id, preset) in &rules.content.presets {
        game.play(Command::Preset { preset: id.clone() });
        let outlook = game.outlook();
        assert_eq!(outlook.check(&Command::Depart), Ok(()), "{id}");
        assert!(outlook.forecast().range >= 6, "{id}: {:?}", outlook.forecast());
        for (good, &count) in &preset.goods {
            assert!(outlook.expedition.stores.count(good) >= count.into(), "{id} lacks {good}");
        }
    }
}

#[test]
fn an_outfit_is_limited_by_funds_and_by_loads() {
    let mut game = Game::new(&Rules::base(), "endless", 1, 1);
    game.play(Command::Sponsor { offer: 0 });
    let buy = |good: &str, count| Command::Buy { good: good.to_owned(), count };
    assert!(matches!(game.refusal(buy("porter", 500)), Refusal::TooDear { .. }));
    assert!(matches!(game.refusal(buy("porter", u32::MAX)), Refusal::TooMany(_)));
    assert_eq!(game.refusal(buy("elephant", 1)), Refusal::NoSuch("good"));
    game.play(buy("porter", 0));
    assert!(matches!(game.refusal(Command::Depart), Refusal::Overloaded { .. }));
    game.play(buy("food", 0));
    assert_eq!(game.refusal(Command::Depart), Refusal::NoFood);
}

#[test]
fn choosing_a_port_shows_no_land() {
    let mut game = Game::new(&Rules::base(), "continent", 1, 1);
    let known = game.outlook().knowledge.hexes().len();
    game.play(Command::Sponsor { offer: 0 });
    for port in 0..game.society().ports.len() {
        game.play(Command::Port { port });
    }
    assert_eq!(game.outlook().knowledge.hexes().len(), known);
}

fn back_from_a_walk() -> Game {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 3);
    let camp = game.outlook().at();
    game.go_to(camp + Direction::North.offset() * 5);
    assert_eq!(game.refusal(Command::Return), Refusal::NotAtPort);
    game.go_to(camp);
    game.play(Command::Return);
    game
}

#[test]
fn publishing_pays_the_fame_that_was_promised_and_only_once() {
    let mut game = back_from_a_walk();
    let (promised, day) = (game.outlook().prospects().total(), game.outlook().explorer.today);
    assert!(promised > Fame(0));
    assert_eq!(game.outlook().member().fame(), Fame(0));
    game.play(Command::Publish { withhold_map: false });

    let outlook = game.outlook();
    assert_eq!(outlook.member().fame(), promised);
    assert_eq!(outlook.prospects().total(), Fame(0));
    assert_eq!(outlook.explorer.today, day + Days::weeks(4));
    assert_eq!((outlook.phase(), outlook.expedition.offers.len()), (Phase::Sponsor, 3));
    assert_eq!(outlook.party().count(Role::Food), 0);
}

#[test]
fn a_withheld_map_keeps_its_worth_for_later() {
    let mut game = back_from_a_walk();
    let prospects = game.outlook().prospects();
    game.play(Command::Publish { withhold_map: true });
    assert_eq!(game.outlook().member().fame(), prospects.total() - prospects.map);
    assert_eq!(game.outlook().prospects().hexes, prospects.hexes);
}

#[test]
fn notes_still_in_the_field_at_the_end_score_nothing() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "short", 1);
    let last_day = game.society().last_day.unwrap();
    game.arrange(|explorer: &mut Explorer| explorer.today = last_day);
    game.arrange(|expedition: &mut Expedition| expedition.anecdotes = Fame(50));
    game.play(Command::Rest);
    assert!(game.society().is_over());
    assert_eq!(game.outlook_of(0).member().fame(), Fame(0));
    assert_eq!(game.outlook_of(0).explorer.journeys[0].fate, Fate::Overdue);
    assert_eq!(game.refusal(Command::Rest), Refusal::Over);
}

#[test]
fn a_first_expedition_starts_at_a_great_river_with_commissions_that_the_land_allows() {
    use headwaters::rules::content::Goal;
    use headwaters::terrain::{Map, Width};

    for (seed, scenario) in (0..12).zip(["guided", "short", "continent"].into_iter().cycle()) {
        let game = Game::new(&headwaters::rules::Rules::base(), scenario, seed, 1);
        let (outlook, map) = (game.outlook(), Map::of(&game.0));
        assert_eq!(outlook.here().unwrap().tile.reach.unwrap().width, Width::Great);
        for Sponsorship { commission, .. } in &outlook.expedition.offers {
            let most = match commission.goal {
                Goal::Inland => map.land().map(|hex| map.inland(hex)).max().unwrap(),
                Goal::Hexes | Goal::Finds => map.land().count() as u32 / 2,
            };
            assert!(u32::from(commission.count) <= most, "{scenario}: {commission:?}");
        }
    }
}
