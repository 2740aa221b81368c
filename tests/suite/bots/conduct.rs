//! What holds of every command that a computer explorer gives.

use bevy::ecs::world::World;
use headwaters::bots::{choose, play_turn};
use headwaters::campaign::*;
use headwaters::rules::Rules;

use super::simulation;
use crate::campaign::game::rules_with;

const EVERY_STYLE: &str = "river:hard,naturalist,envoy:easy,coaster,reckless,random";

/// More orders than this without a day passing would be a stall.
const MOST_ORDERS_IN_A_DAY: usize = 80;

fn begin(rules: &Rules, explorers: &str, scenario: &str, game: u32) -> World {
    let mut world = World::new();
    start(&mut world, rules, simulation(explorers, scenario, 1, "conduct").setup(game)).unwrap();
    world
}

/// Plays up to so many orders, and says whether the campaign ended.
fn play_soundly(world: &mut World, orders: usize) -> bool {
    let mut standstill = (Seat(0), Day(0), 0);
    for _ in 0..orders {
        let Some(outlook) = Outlook::active(world) else { return true };
        let (seat, today, command) =
            (outlook.explorer.seat, outlook.explorer.today, choose(&outlook));
        let so_far = if (standstill.0, standstill.1) == (seat, today) { standstill.2 } else { 0 };
        standstill = (seat, today, so_far + 1);
        assert!(so_far < MOST_ORDERS_IN_A_DAY, "stalled on {command:?}");
        submit(world, command.clone()).unwrap_or_else(|refusal| panic!("{command:?}: {refusal}"));
    }
    false
}

#[test]
fn every_style_gives_legal_orders_to_the_end_of_every_scenario() {
    let rules = Rules::base();
    for (id, scenario) in &rules.scenarios {
        for game in 0..2 {
            let ended = play_soundly(&mut begin(&rules, EVERY_STYLE, id, game), 6000);
            assert_eq!(ended, scenario.weeks.is_some(), "{id}");
        }
    }
}

#[test]
fn no_numbers_in_a_mod_make_a_rival_stall() {
    let mods = [
        "[travel]\nfoot_days = 0\nblank_days = 0\nupstream_days = 0\ndownstream_days = 0",
        "[travel]\nfoot_days = 255\nblank_days = 255\nsurvey_days = 0\nsurvey_chance = 0",
        "[fame]\nhex_hundredths = 0\nhex_hundredths_inland = 0\ndiscovery_chance = 0",
        "[health]\nfatigue_weeks = 1\nrest_heals = 0\nperil = 255\n[food]\nmost_forage = 255",
        "[good.food]\nprice = 60000",
        "[port]\nrefit_days = 0\nsuccessor_days = 0\n[peoples]\nvillage_chance = 100\ntrusted = 0",
        "[rivals.river]\ncaution = -128\nrange = 255\ngamble = 255\ninland = 0\nweeks = 0",
    ];
    for toml in mods {
        let mut world = begin(&rules_with(&[toml]), EVERY_STYLE, "short", 0);
        assert!(play_soundly(&mut world, 20_000), "{toml}");
    }
}

#[test]
fn a_restored_campaign_goes_on_with_the_same_orders() {
    let rules = Rules::base();
    let mut world = begin(&rules, EVERY_STYLE, "continent", 0);
    play_soundly(&mut world, 500);
    let saved = serde_json::to_string(&Snapshot::of(&world)).unwrap();
    let mut restored = World::new();
    serde_json::from_str::<Snapshot>(&saved).unwrap().restore(&mut restored, &rules).unwrap();

    let rest = |world: &mut World| std::iter::from_fn(|| play_turn(world)).collect::<Vec<_>>();
    let orders = rest(&mut world);
    assert!(orders.len() > 500);
    assert_eq!(orders, rest(&mut restored));
}

#[test]
fn a_persons_turn_is_left_to_them() {
    let mut world = begin(&Rules::base(), "river,human", "short", 0);
    assert!(std::iter::from_fn(|| play_turn(&mut world)).count() > 0);
    assert_eq!(world.resource::<Society>().active, Some(Seat(1)));
}
