//! The title screen, saves and settings.

use bevy::ecs::world::World;
use headwaters::campaign::{Command, Outlook, Seat};
use headwaters::rules::Rules;

use super::display::Display;
use super::mirror::{Mirror, setup};
use super::player;
use super::session::{Motion, Session};

pub const PLAY: [&str; 7] = ["play", "--seed", "3", "--scenario", "short", "--explorers", "human"];

pub fn mirror() -> Mirror {
    Mirror::new(setup("3", "short", "human"))
}

pub fn order(session: &mut Session, mirror: &mut Mirror, command: Command) {
    let given = player::give(session, &mirror.outlook().unwrap(), command);
    mirror.play(given);
    player::read_dialogs(session);
}

#[test]
#[ignore = "needs Xvfb"]
fn window_the_first_new_hex_is_four_clicks_from_the_title() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Reduced, &[]);
    session.click("New campaign");
    session.click("Begin");
    let rules = Rules::base();
    let mut names = rules.content.sponsors.values().map(|sponsor| &sponsor.name);
    let offered = names.find(|name| session.offers(name)).unwrap();
    session.click(offered);
    session.click("Set out");

    let mut saved = World::new();
    session.saves().list().unwrap()[0].file.load(&mut saved).unwrap();
    let outlook = Outlook::of(&saved, Seat(0)).unwrap();
    assert!(!outlook.knowledge.notes().is_empty());
    assert_eq!((session.clicks, session.keys), (4, 0));
}

#[test]
#[ignore = "needs Xvfb"]
fn window_continue_takes_up_a_killed_game_and_a_named_save_goes_back() {
    let display = Display::new([1280, 720]);
    let (mut session, mut mirror) = (Session::start(&display, Motion::Reduced, &PLAY), mirror());
    order(&mut session, &mut mirror, Command::Sponsor { offer: 0 });
    session.click("Menu");
    session.click("Save");
    for key in ["d", "o", "c", "k", "Return"] {
        session.press(key);
    }
    session.click("Resume");
    order(&mut session, &mut mirror, Command::Depart);

    let mut session = session.restart(&[]);
    session.click("Continue");
    order(&mut session, &mut mirror, Command::Hunt);
    assert!(mirror.is_saved_in(&session.saves()));

    session.click("Menu");
    session.click("Load");
    session.click("dock");
    assert!(session.offers("Set out"));

    session.click("Set out");
    session.click("Menu");
    session.click("Title screen");
    assert!(session.offers("Continue") && !session.says("not saved"));
}

#[test]
#[ignore = "needs Xvfb"]
fn window_settings_changed_by_keyboard_alone_hold_in_the_next_run() {
    let display = Display::new([1280, 720]);
    let mut session = Session::start(&display, Motion::Reduced, &[]);
    let press = |session: &mut Session, label: &str| {
        while session.controls(label).all(|control| !control.focused) {
            session.press("Tab");
        }
        session.press("Return");
    };
    let height =
        |session: &Session| session.controls("Close").map(|it| it.area[3] - it.area[1]).sum();
    press(&mut session, "Settings");
    let usual_height: f32 = height(&session);
    press(&mut session, "80%");
    press(&mut session, "F");
    session.press("g");
    assert_eq!(session.clicks, 0);

    let mut session = session.restart(&[]);
    session.click("Settings");
    assert!(height(&session) < 0.9 * usual_height);
    assert!(session.offers("G") && !session.offers("F"));

    let (mut session, mut mirror) = (session.restart(&PLAY), mirror());
    order(&mut session, &mut mirror, Command::Sponsor { offer: 0 });
    order(&mut session, &mut mirror, Command::Depart);
    session.press("g");
    mirror.play(Command::Hunt);
    assert!(mirror.is_saved_in(&session.saves()));
}
