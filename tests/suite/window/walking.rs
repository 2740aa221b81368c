//! The first steps into the blank, by mouse and by keyboard.

use bevy::math::Vec3;
use headwaters::campaign::{Command, Phase};
use headwaters::terrain::Direction;
use hexx::Hex;

use super::display::Display;
use super::mirror::{Mirror, setup};
use super::player;
use super::session::{Motion, Session};

const SEED: &str = "3";
const PLAY: [&str; 7] = ["play", "--seed", SEED, "--scenario", "endless", "--explorers", "human"];

fn at(mirror: &Mirror) -> Hex {
    mirror.outlook().unwrap().at()
}

/// Plays by mouse until the party is free to march.
fn clear_the_way(session: &mut Session, mirror: &mut Mirror) {
    loop {
        player::read_dialogs(session);
        let outlook = mirror.outlook().unwrap();
        if outlook.phase() == Phase::Field && outlook.event().is_none() {
            return;
        }
        let command = player::give(session, &outlook, outlook.legal().remove(0));
        mirror.play(command);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn window_clicks_to_the_north_and_the_east_take_the_party_there_and_draw_new_tiles() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Full, &PLAY);
    let mut mirror = Mirror::new(setup(SEED, "endless", "human"));
    clear_the_way(&mut session, &mut mirror);

    // Flat-top hexes have no side due east, so the eastward click is up and to the right.
    for (pixels, side) in [([0.0, -80.0], Direction::North), ([70.0, -30.0], Direction::NorthEast)]
    {
        let (from, before) = (at(&mirror), session.photograph());
        let to = side.of(from);
        let is_blank = |hex: &Hex| mirror.outlook().unwrap().knowledge.get(*hex).is_none();
        let blank = to.ring(1).filter(is_blank).filter(|&hex| session.can_see(hex));
        let blank: Vec<_> = blank.map(|hex| (hex, session.place_of(hex))).collect();
        assert!(!blank.is_empty());

        session.click_at(session.place_of(from) + bevy::math::Vec2::from(pixels), 1);
        mirror.play(Command::March { to });
        clear_the_way(&mut session, &mut mirror);
        assert_eq!(at(&mirror), to);
        assert!(mirror.is_saved_in(&session.saves()));

        session.park();
        let after = session.photograph();
        for (hex, place) in blank {
            let paper = Vec3::from(before.colour_around(place.into(), 20));
            let tile = Vec3::from(after.colour_around(session.place_of(hex).into(), 20));
            assert!(paper.distance(tile) > 12.0, "{hex:?} is still {tile}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn window_an_expedition_goes_out_and_publishes_by_keyboard_alone() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Reduced, &PLAY);
    let mut mirror = Mirror::new(setup(SEED, "endless", "human"));
    let mut order = |keys: &[&str], command: &dyn Fn(Hex) -> Command| {
        keys.iter().for_each(|key| session.press(key));
        mirror.play(command(at(&mirror)));
        loop {
            while session.offers("Continue") {
                session.press("Return");
            }
            let Some(outlook) = mirror.outlook().filter(|it| it.event().is_some()) else { break };
            session.press("Return");
            mirror.play(outlook.legal().remove(0));
        }
    };
    order(&["2"], &|_| Command::Sponsor { offer: 1 });
    order(&["Return"], &|_| Command::Depart);
    order(&["w"], &|_| Command::Move { direction: Direction::North });
    order(&["f"], &|_| Command::Hunt);
    order(&["Down", "Return"], &|at| Command::March { to: Direction::South.of(at) });
    order(&["1"], &|_| Command::Return);
    order(&["Return"], &|_| Command::Publish { withhold_map: false });

    assert!(session.says("Choose a sponsor") && session.clicks == 0);
    assert!(mirror.is_saved_in(&session.saves()));
    assert!(mirror.outlook().unwrap().member().fame().0 > 0);
}
