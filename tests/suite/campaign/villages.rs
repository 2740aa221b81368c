//! Dealing with the peoples of the land.

use headwaters::campaign::*;
use headwaters::terrain::Direction;

use super::game::{Game, QUIET, rules_with};

fn in_a_village() -> Game {
    let rules =
        rules_with(&[QUIET, "peoples.village_chance = 100\npeoples.river_village_chance = 100"]);
    let mut game = Game::afield(&rules, "endless", 2);
    game.step(Direction::North);
    game.step(Direction::North);
    game.arrange(|explorer: &mut Explorer| explorer.relations[0].goodwill = 0);
    game
}

fn deal(dealing: Dealing) -> Command {
    Command::Deal { dealing }
}

fn goodwill(game: &Game) -> i32 {
    game.outlook().explorer.relations[0].goodwill
}

#[test]
fn gifts_open_the_way_to_reports() {
    let mut game = in_a_village();
    assert!(matches!(game.refusal(deal(Dealing::AskRivers)), Refusal::TooLittleGoodwill { .. }));
    game.arrange(|explorer: &mut Explorer| explorer.relations[0].goodwill = 10);
    game.play(deal(Dealing::Gift));
    game.play(deal(Dealing::Gift));
    assert_eq!(game.refusal(deal(Dealing::Gift)), Refusal::EnoughForOneVisit);
    assert_eq!(game.play(deal(Dealing::AskRivers))[0].kind, ReportKind::Intelligence);
}

#[test]
fn force_earns_no_fame_and_is_remembered_by_the_next_expedition() {
    let mut game = in_a_village();
    let (village, prospects) = (game.outlook().at(), game.outlook().prospects());
    game.play(deal(Dealing::Seize));
    assert_eq!(game.outlook().prospects(), prospects);

    game.go_to(game.society().ports[0].hex);
    game.play(Command::Return);
    game.play(Command::Publish { withhold_map: false });
    game.set_out();
    game.go_to(village);
    assert!(matches!(game.refusal(deal(Dealing::Trade)), Refusal::TooLittleGoodwill { .. }));
}

#[test]
fn a_promise_kept_earns_goodwill_and_one_broken_loses_it() {
    let (mut kept, mut broken) = (in_a_village(), in_a_village());
    kept.play(deal(Dealing::Promise));
    kept.go_to(kept.outlook().expedition.promise.as_ref().unwrap().hex);
    assert!(goodwill(&kept) > 0);

    broken.play(deal(Dealing::Promise));
    while broken.outlook().expedition.promise.is_some() {
        broken.play(Command::Rest);
    }
    assert!(goodwill(&broken) < 0);
}

#[test]
fn a_reported_wonder_is_where_they_said() {
    let rules = rules_with(&[
        QUIET,
        "[peoples]\nvillage_chance = 100\nriver_village_chance = 100\nwonder_chance = 100\ntrusted = -100",
    ]);
    let mut game = Game::afield(&rules, "endless", 2);
    game.go_to(game.outlook().at() + Direction::North.offset() * 2);
    game.play(deal(Dealing::AskWonders));
    let rumour = game.outlook().knowledge.rumours[0].clone();
    game.go_to(rumour.hex);
    assert!(
        game.outlook()
            .expedition
            .sightings
            .iter()
            .any(|sighting| sighting.find.name == rumour.name)
    );
}
