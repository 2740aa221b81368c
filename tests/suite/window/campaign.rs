//! A whole campaign, by clicks.

use std::collections::BTreeMap;

use headwaters::campaign::Phase;

use super::display::Display;
use super::mirror::{Mirror, setup};
use super::session::{Motion, Session};
use super::{audit, player};

#[derive(Debug, Default)]
struct Tally {
    decisions: usize,
    clicks: usize,
    keys: usize,
}

#[test]
#[ignore = "needs Xvfb"]
fn window_a_short_campaign_is_played_to_the_final_standings_by_clicks() {
    let (seed, explorers) = ("7", "human,river,envoy");
    let display = Display::new([1280, 720]);
    let arguments = ["play", "--seed", seed, "--scenario", "short", "--explorers", explorers];
    let mut session = Session::start(&display, Motion::Reduced, &arguments);
    let mut mirror = Mirror::new(setup(seed, "short", explorers));
    let mut expeditions = BTreeMap::<u32, Tally>::new();

    while let Some(outlook) = mirror.outlook() {
        if outlook.phase() == Phase::Field {
            assert!(["fame unpublished", "of food", "to port"].iter().all(|it| session.says(it)));
        }
        assert!(outlook.legal().len() > 1, "an empty turn: {:?}", outlook.legal());
        let (clicks, keys) = (session.clicks, session.keys);
        let tally = expeditions.entry(outlook.expedition.number).or_default();
        let command = player::give(&mut session, &outlook, player::choose(&outlook));
        mirror.play(command);
        player::read_dialogs(&mut session);
        tally.decisions += 1;
        tally.clicks += session.clicks - clicks;
        tally.keys += session.keys - keys;
    }

    assert!(session.says("Final standings"));
    assert_eq!(audit::faults(&session.screen), [""; 0]);
    assert!(mirror.is_saved_in(&session.saves()));
    for (number, tally) in expeditions {
        println!("expedition {number}: {tally:?}");
    }
}
