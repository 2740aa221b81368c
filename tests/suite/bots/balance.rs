//! Skill matters, and no style, seat or profession has the game to itself.
//!
//! The `long_` tests are the figures of docs/balance.md. Their seeds are not for tuning on.

use std::ops::RangeInclusive;

use headwaters::bots::simulation::Bot;

use super::race;

const GAMES: u32 = 1000;
const STYLES: [&str; 3] = ["river", "naturalist", "envoy"];

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole as f64
}

fn loss_rate(bot: &Bot) -> f64 {
    percent(bot.lost, bot.expeditions)
}

#[track_caller]
fn assert_within(what: &str, figure: f64, target: RangeInclusive<f64>) {
    println!("{what}: {figure:.1}%");
    assert!(target.contains(&figure), "{what} is {figure:.1}%, outside {target:?}");
}

#[test]
fn fame_follows_skill() {
    let summary = race("envoy:hard,envoy,envoy:easy,coaster,random", 30, "quick");
    let fame: Vec<u64> = summary.explorers.iter().map(|bot| bot.fame.values().sum()).collect();
    let [hard, normal, easy, coaster, random] = fame[..] else { unreachable!() };
    assert!(hard > normal && normal > easy && easy > random, "{fame:?}");
    assert!(normal > coaster && coaster > random, "{fame:?}");
}

#[test]
#[ignore = "1,000 campaigns"]
fn long_the_three_styles_have_a_fair_race() {
    let summary = race(&STYLES.join(","), GAMES, "proof");
    let of_games = |count| percent(count, summary.games);
    for bot in &summary.explorers {
        assert_within(&format!("{} wins", bot.bot), of_games(bot.wins), 22.0..=45.0);
        assert_within(&format!("{} loses", bot.bot), loss_rate(bot), 5.0..=20.0);
    }
    let fair = 100.0 / 3.0;
    for (seat, &wins) in summary.seat_wins.iter().enumerate() {
        assert_within(&format!("seat {seat} wins"), of_games(wins), fair - 5.0..=fair + 5.0);
    }
    for (profession, record) in &summary.professions {
        assert_within(profession, percent(record.wins, record.games), fair - 8.0..=fair + 8.0);
    }
    assert_within("source published", of_games(summary.source_found), 40.0..=80.0);
    assert_within("by a first expedition", of_games(summary.source_on_first_expedition), 0.0..=2.0);
    assert_within("half-time leader wins", of_games(summary.half_time_leader_wins), 0.0..=70.0);
    assert_eq!(summary.events_never_seen, [""; 0]);
}

#[test]
#[ignore = "9,000 campaigns"]
fn long_each_style_beats_each_yardstick() {
    for style in STYLES {
        for (yardstick, least) in [("random", 95.0), ("reckless", 65.0), ("coaster", 65.0)] {
            let summary = race(&format!("{style},{yardstick}"), GAMES, "proof");
            let [own, other] = &summary.explorers[..] else { unreachable!() };
            let wins = percent(own.wins, summary.games);
            assert_within(&format!("{style} beats {yardstick}"), wins, least..=100.0);
            if yardstick == "reckless" {
                println!("{style} loses {:.1}%", loss_rate(own));
                assert_within("reckless loses", loss_rate(other), 2.0 * loss_rate(own)..=100.0);
            }
        }
    }
}

#[test]
#[ignore = "3,000 campaigns"]
fn long_each_difficulty_wins_more_than_the_one_below() {
    for style in STYLES {
        let summary = race(&format!("{style}:easy,{style},{style}:hard"), GAMES, "proof");
        let wins: Vec<u64> = summary.explorers.iter().map(|bot| bot.wins).collect();
        println!("{style}, easy to hard: {wins:?}");
        assert!(wins.is_sorted(), "{wins:?}");
    }
}
