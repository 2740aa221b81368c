//! Marching, and what is found by it.

use headwaters::campaign::*;
use headwaters::rules::content::{Category, Mode};
use headwaters::terrain::{self, Direction, Terrain};
use hexx::Hex;

use super::game::{Game, QUIET, rules_with};

/// From the mouth to the source.
fn greatest_river(game: &mut Game) -> Vec<Hex> {
    let find = |terrain: Terrain| {
        let mut rivers = terrain.coast().filter_map(|hex| terrain.river(hex));
        rivers.find(|river| river.greatest).unwrap().stem.clone()
    };
    game.0.run_system_cached(find).unwrap()
}

fn teleport(game: &mut Game, hex: Hex) {
    game.arrange(|expedition: &mut Expedition| expedition.at = hex);
}

#[test]
fn a_step_costs_what_its_preview_said_and_fills_the_hexes_around() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 5);
    for direction in
        [Direction::North, Direction::NorthEast, Direction::NorthEast, Direction::SouthEast]
    {
        let before = game.outlook();
        let leg = before.leg(before.at(), direction).unwrap();
        let (day, food) = (before.explorer.today, before.expedition.stores.count("food"));
        game.step(direction);

        let after = game.outlook();
        assert_eq!((after.at(), after.explorer.today), (leg.to, day + leg.days));
        assert_eq!(after.expedition.stores.count("food"), food - leg.food);
        for hex in leg.to.range(1) {
            assert_eq!(
                after.knowledge.get(hex).map(|known| known.tile),
                terrain::tile(&game.0, hex)
            );
            assert!(after.knowledge.get(hex).is_some());
        }
    }
}

#[test]
fn a_march_stops_when_something_happens() {
    let mut game = Game::afield(
        &rules_with(&[QUIET, "travel.event_chance = 100\ntravel.village_event_chance = 100"]),
        "endless",
        5,
    );
    let camp = game.outlook().at();
    game.play(Command::March { to: camp + Direction::South.offset() * 6 });
    assert_eq!(game.outlook().at().distance_to(camp), 1);
    assert_eq!(game.refusal(Command::Rest), Refusal::EventPending);
}

#[test]
fn no_event_comes_twice_while_an_unseen_one_fits() {
    let rules = rules_with(&[QUIET, "travel.event_chance = 100"]);
    let mut game = Game::afield(&rules, "endless", 8);
    let mut seen = Vec::new();
    while seen.len() < 25 {
        game.arrange(|expedition: &mut Expedition| expedition.health = 100);
        game.step(Direction::South);
        if let Some(encounter) = &game.outlook().expedition.encounter {
            assert!(!seen.contains(&encounter.event), "{} came twice", encounter.event);
            seen.push(encounter.event.clone());
            game.play(game.outlook().legal().remove(0));
        }
    }
}

#[test]
fn a_march_to_anywhere_is_refused_with_a_reason() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "continent", 2);
    let outlook = game.outlook();
    let sea =
        Direction::ALL.into_iter().find(|&side| outlook.leg(outlook.at(), side).is_none()).unwrap();
    let (at, beyond) = (outlook.at(), outlook.at() + sea.offset() * 55);
    assert_eq!(game.refusal(Command::March { to: sea.of(at) }), Refusal::Sea);
    assert_eq!(game.refusal(Command::Move { direction: sea }), Refusal::Sea);
    assert_eq!(game.refusal(Command::March { to: beyond }), Refusal::NoRoute);
    assert_eq!(game.refusal(Command::March { to: at }), Refusal::AlreadyThere);
    assert!(matches!(
        game.refusal(Command::March { to: Hex::new(i32::MAX, i32::MIN) }),
        Refusal::TooFar(_)
    ));
}

#[test]
fn canoes_are_quickest_downstream_and_wait_in_a_cache() {
    let mut game =
        Game::new(&rules_with(&[QUIET, "food.robbery_chance_a_week = 0"]), "continent", 4, 1);
    let stem = greatest_river(&mut game);
    game.play(Command::Sponsor { offer: 0 });
    game.play(Command::Preset { preset: "river".to_owned() });
    game.play(Command::Depart);
    teleport(&mut game, stem[0]);
    stem[1..3].iter().for_each(|&hex| game.go_to(hex));

    let (outlook, up) = (game.outlook(), Direction::between(stem[1], stem[2]).unwrap());
    let (upstream, downstream) =
        (outlook.leg(stem[1], up).unwrap(), outlook.leg(stem[2], up.opposite()).unwrap());
    assert_eq!((upstream.mode, downstream.mode), (Mode::Canoe, Mode::Canoe));
    assert!(downstream.days < upstream.days);

    let goods = outlook.cache_to_go_on_foot();
    game.play(Command::Cache { goods });
    assert_eq!(game.outlook().leg(stem[2], up.opposite()).unwrap().mode, Mode::Foot);
    game.step(up.opposite());
    game.step(up);
    assert_eq!(game.outlook().expedition.stores.count("canoe"), 2);
    assert!(game.outlook().knowledge.caches.is_empty());
}

#[test]
fn only_a_cache_with_food_in_it_can_be_robbed() {
    for (good, is_at_risk) in [("food", true), ("gifts", false)] {
        let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 4);
        game.step(Direction::North);
        let hex = game.outlook().at();
        game.play(Command::Cache { goods: [(good.to_owned(), 1)].into() });
        game.step(Direction::North);
        game.play(Command::Rest);
        assert_eq!(game.outlook().chance_of_robbery(hex) > Percent(0), is_at_risk);
    }
}

#[test]
fn the_way_home_goes_by_cached_canoes_where_that_is_quicker() {
    let mut game = Game::new(&rules_with(&[QUIET]), "continent", 4, 1);
    let stem = greatest_river(&mut game);
    game.play(Command::Sponsor { offer: 0 });
    game.play(Command::Preset { preset: "river".to_owned() });
    game.play(Command::Depart);
    teleport(&mut game, stem[0]);
    stem[1..8].iter().for_each(|&hex| game.go_to(hex));
    let afloat = game.outlook().way_home().0;
    game.play(Command::Cache { goods: game.outlook().cache_to_go_on_foot() });
    game.go_to(stem[8]);

    let route = game.outlook().route_home().unwrap();
    assert_eq!((route.legs[0].to, route.legs[1].mode), (stem[7], Mode::Canoe));
    assert!(route.days <= route.legs[0].days + afloat + Days(7));
}

#[test]
fn a_source_that_is_found_is_never_a_rumour_again() {
    let rules = rules_with(&[QUIET, "scenario.continent.weeks = 2000\npeoples.report_reach = 99"]);
    let mut asked = 0;
    for seed in 7..10 {
        let mut game = Game::afield(&rules, "continent", seed);
        let stem = greatest_river(&mut game);
        stem.iter().for_each(|&hex| game.go_to(hex));
        for &hex in stem.iter().rev().skip(1) {
            game.go_to(hex);
            if game.outlook().hosts().is_some() {
                game.arrange(|explorer: &mut Explorer| {
                    explorer.relations.iter_mut().for_each(|one| one.goodwill = 50)
                });
                game.play(Command::Deal { dealing: Dealing::AskRivers });
                asked += 1;
            }
        }
        assert!(game.outlook().knowledge.rumours.iter().all(|it| Some(&it.hex) != stem.last()));
    }
    assert!(asked > 0, "the scene needs a village");
}

#[test]
fn a_source_counts_only_once_its_river_is_traced() {
    let mut game =
        Game::afield(&rules_with(&[QUIET, "scenario.continent.weeks = 2000"]), "continent", 6);
    let stem = greatest_river(&mut game);
    let sources = |game: &Game| {
        let finds = game.outlook().expedition.finds.iter();
        finds
            .filter(|find| find.key == FindKey::GreatSource { greatest: true })
            .map(|find| find.measure)
            .collect::<Vec<_>>()
    };
    game.go_to(*stem.last().unwrap());
    assert!(
        stem.iter().any(|&hex| game.outlook().knowledge.get(hex).is_none()),
        "the scene needs a gap"
    );
    assert!(sources(&game).is_empty());

    stem.iter().rev().for_each(|&hex| game.go_to(hex));
    assert_eq!(sources(&game), [stem.len() as u32]);
    let best = game.outlook().expedition.finds.iter().max_by_key(|find| find.fame).unwrap();
    assert_eq!(best.category, Category::Source);
}

#[test]
fn surveys_and_local_reports_name_the_true_branch() {
    let rules = rules_with(&[QUIET, "scenario.continent.weeks = 2000"]);
    let (mut surveyed, mut reported) = (0, 0);
    for seed in 7..10 {
        let mut game = Game::afield(&rules, "continent", seed);
        let stem = greatest_river(&mut game);
        for &hex in &stem {
            game.go_to(hex);
            while game.outlook().is_unsettled_fork(hex) {
                game.play(Command::Survey);
                surveyed += 1;
            }
            if surveyed > 0 && game.outlook().hosts().is_some() {
                game.arrange(|explorer: &mut Explorer| {
                    explorer.relations.iter_mut().for_each(|one| one.goodwill = 50)
                });
                game.play(Command::Deal { dealing: Dealing::AskRivers });
                reported += 1;
            }
        }
        for fork in &game.outlook().knowledge.forks {
            if let Some(index) = stem.iter().position(|&hex| hex == fork.hex) {
                assert_eq!(fork.main_branch.of(fork.hex), stem[index + 1]);
            }
        }
    }
    assert!(surveyed > 0 && reported > 0, "the scene needs both");
}

#[test]
fn a_route_foretells_the_health_that_hunger_and_thirst_will_take() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 1);
    let camp = game.outlook().at();
    game.go_to(camp + Direction::South.offset() * 2);
    game.arrange(|expedition: &mut Expedition| expedition.stores.set("food", 5));
    let (before, route) = (game.outlook().expedition.health, game.outlook().route(camp).unwrap());
    for leg in &route.legs {
        game.step(leg.direction);
    }
    assert!(route.health < before - 10);
    assert_eq!(game.outlook().expedition.health, route.health);
}

#[test]
fn fatigue_spares_the_first_weeks_and_is_announced_ever_more_seldom() {
    let rules = rules_with(&[QUIET, "health.fresh_weeks = 4\nhealth.fatigue_weeks = 2"]);
    let mut game = Game::afield(&rules, "endless", 1);
    let (mut tolls, mut told) = (Vec::new(), Vec::new());
    for week in 1..=12 {
        let reports = game.play(Command::Rest);
        tolls.push(game.outlook().fatigue());
        told.extend(reports.iter().filter(|one| one.text.contains("telling on us")).map(|_| week));
    }
    assert_eq!(tolls, [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4]);
    assert_eq!(told, [6, 8, 12]);
}

#[test]
fn a_party_is_told_when_its_load_slows_it() {
    let mut game = Game::afield(&rules_with(&[QUIET]), "endless", 1);
    game.arrange(|expedition: &mut Expedition| expedition.stores.set("gifts", 100));
    let is_told = |reports: Vec<Report>| reports.iter().any(|one| one.text.contains("cache it"));
    assert!(is_told(game.step(Direction::South)));
    assert!(!is_told(game.step(Direction::South)), "once is enough");
}
