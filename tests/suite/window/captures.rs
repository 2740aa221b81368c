//! Pictures of every screen, in `target/tmp/captures`, each checked for clipped or overlapping text.
//!
//! `cargo test --release --test suite -- --ignored long_captures`

use std::path::Path;

use headwaters::campaign::{Command, Outlook, Phase, Report, ReportKind, Setup};
use headwaters::terrain::Direction;
use tempfile::TempDir;

use super::display::Display;
use super::mirror::{Mirror, setup};
use super::session::{Motion, Session};
use super::{audit, player};
use crate::program::{headwaters, succeeds};

#[test]
#[ignore = "needs Xvfb, and takes minutes"]
fn long_captures_at_1280x720() {
    Album::fill([1280, 720]);
}

#[test]
#[ignore = "needs Xvfb, and takes minutes"]
fn long_captures_at_2560x1440() {
    Album::fill([2560, 1440]);
}

type Chapter = fn(&Album);

const CHAPTERS: [(&str, Chapter); 9] = [
    ("menus", menus),
    ("atlas", atlas),
    ("guided", guided),
    ("field", field),
    ("village", village),
    ("crowded", crowded),
    ("loss", loss),
    ("hot-seat", hot_seat),
    ("ending", ending),
];

struct Album {
    display: Display,
    saves: TempDir,
    faults: std::cell::RefCell<Vec<String>>,
}

impl Album {
    /// `CAPTURES=field,loss` takes only those chapters.
    fn fill(size: [usize; 2]) {
        let (display, saves) = (Display::new(size), TempDir::new().unwrap());
        let album = Self { display, saves, faults: Default::default() };
        let wanted = std::env::var("CAPTURES").ok();
        for (name, chapter) in CHAPTERS {
            if wanted.as_ref().is_none_or(|wanted| wanted.contains(name)) {
                chapter(&album);
            }
        }
        assert!(album.faults.borrow().is_empty(), "{:#?}", album.faults.borrow());
    }

    fn start(&self, arguments: &[&str]) -> Session<'_> {
        Session::start(&self.display, Motion::Reduced, arguments)
    }

    fn resume(&self, mirror: &Mirror) -> Session<'_> {
        let file = TempDir::new_in(&self.saves).unwrap().keep().join("scene.save");
        mirror.save(&file);
        self.start(&["play", "--load", file.to_str().unwrap()])
    }

    /// Opens the campaign just before that order, and gives it.
    fn play(&self, (mut mirror, command): (Mirror, Command)) -> (Session<'_>, Mirror) {
        let mut session = self.resume(&mirror);
        order(&mut session, &mut mirror, command);
        (session, mirror)
    }

    fn take(&self, session: &mut Session, name: &str) {
        session.park();
        self.take_as_it_is(session, name);
    }

    fn take_as_it_is(&self, session: &Session, name: &str) {
        let [width, height] = self.display.size;
        let file = format!("captures/{width}x{height}/{name}.png");
        session.photograph().save(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(file));
        let faults = audit::faults(&session.screen).into_iter();
        self.faults.borrow_mut().extend(faults.map(|fault| format!("{name}: {fault}")));
    }

    /// A sheet that this control opens, and Escape closes.
    fn take_sheet(&self, session: &mut Session, control: &str, name: &str) {
        session.click(control);
        self.take(session, name);
        session.press("Escape");
    }
}

fn order(session: &mut Session, mirror: &mut Mirror, command: Command) {
    let given = player::give(session, &mirror.outlook().unwrap(), command);
    mirror.play(given);
}

/// Plays on by clicks until the moment has come, with no dialog left over from before it.
fn play_until(session: &mut Session, mirror: &mut Mirror, has_come: impl Fn(&Outlook) -> bool) {
    player::read_dialogs(session);
    while let Some(command) =
        mirror.outlook().filter(|it| !has_come(it)).map(|it| player::choose(&it))
    {
        order(session, mirror, command);
        player::read_dialogs(session);
    }
}

fn any(reports: &[Report], is_it: impl Fn(&ReportKind) -> bool) -> bool {
    reports.iter().any(|report| is_it(&report.kind))
}

fn usual() -> Setup {
    setup("11", "continent", "human,river,envoy")
}

/// Six explorers, with names as long as they may be.
fn crowd(scenario: &str, explorers: &str) -> Setup {
    let mut setup = setup("5", scenario, explorers);
    let families = ["Wolfeschlegelstein", "Featherstonehaugh", "Ségur-Łaźniewska"];
    for (seat, entrant) in setup.entrants.iter_mut().enumerate() {
        entrant.name =
            Some(format!("{:.40}", format!("Wilhelmina Montgomery {}", families[seat % 3])));
    }
    setup
}

fn menus(album: &Album) {
    let mut session = album.start(&[]);
    album.take(&mut session, "title");
    for (control, name) in [("Settings", "settings"), ("Mods", "mods"), ("Help", "help")] {
        album.take_sheet(&mut session, control, name);
    }
    session.click("New campaign");
    album.take(&mut session, "new-campaign");
    while session.offers("Add an explorer") && session.controls("Remove").count() < 6 {
        session.click("Add an explorer");
    }
    album.take(&mut session, "new-campaign-of-six");
}

fn atlas(album: &Album) {
    let mut session = album.start(&["atlas", "--seed", "7"]);
    album.take(&mut session, "atlas");
    album.take_sheet(&mut session, "Export", "atlas-export");
    drop(session);

    let file = album.saves.path().join("grown.json");
    succeeds(headwaters().args(["generate", "--seed", "9", "--radius", "4", "-o"]).arg(&file));
    let mut session = album.start(&["atlas", "--from", file.to_str().unwrap()]);
    session.click("Step");
    album.take(&mut session, "atlas-step");
}

fn guided(album: &Album) {
    let mut mirror = Mirror::new(setup("2", "guided", "human"));
    let mut session = album.resume(&mirror);
    for (phase, name) in
        [(Phase::Sponsor, "sponsor"), (Phase::Outfit, "outfit"), (Phase::Field, "field")]
    {
        play_until(&mut session, &mut mirror, |outlook| outlook.phase() == phase);
        album.take(&mut session, &format!("guided-{name}"));
    }
}

fn field(album: &Album) {
    let is_deep = |outlook: &Outlook, reports: &[Report]| {
        outlook.expedition.number > 1
            && outlook.expedition.deepest > 8
            && any(reports, |kind| *kind == ReportKind::Find)
    };
    let (mut session, mut mirror) = album.play(Mirror::before(usual(), player::choose, is_deep));
    album.take(&mut session, "discovery");
    play_until(&mut session, &mut mirror, |it| it.event().is_none() && it.hosts().is_none());
    let at = mirror.outlook().unwrap().at();
    let is_blank = |hex: &hexx::Hex| mirror.outlook().unwrap().knowledge.get(*hex).is_none();
    let blank = at.spiral_range(2..5).filter(is_blank).find(|&hex| session.can_see(hex)).unwrap();
    session.point_at(session.place_of(blank));
    album.take_as_it_is(&session, "field");
    session.click_at(session.place_of(Direction::North.of(at)), 3);
    album.take_as_it_is(&session, "inspector");
    session.press("Escape");
    let hunt = session.reach("Hunt");
    session.point_at(hunt);
    album.take_as_it_is(&session, "tooltip");
    for (control, name) in
        [("Stores", "stores"), ("Journal", "journal"), ("Standings", "standings")]
    {
        album.take_sheet(&mut session, control, name);
    }
    session.click("Menu");
    album.take(&mut session, "pause");
    album.take_sheet(&mut session, "Save", "save");
    album.take_sheet(&mut session, "Load", "load");
    session.press("Escape");
    order(&mut session, &mut mirror, Command::Hunt);
    album.take(&mut session, "hunt");

    let is_a_gamble = |offer: &headwaters::campaign::Offer| {
        offer.refusal.is_none() && !offer.stakes.odds.is_empty()
    };
    let gamble =
        |outlook: &Outlook| outlook.event().and(outlook.offers().into_iter().find(is_a_gamble));
    play_until(&mut session, &mut mirror, |outlook| gamble(outlook).is_some());
    album.take(&mut session, "event");
    let answer = gamble(&mirror.outlook().unwrap()).unwrap().command;
    order(&mut session, &mut mirror, answer);
    album.take(&mut session, "outcome");
}

fn village(album: &Album) {
    let arrives = |outlook: &Outlook, reports: &[Report]| {
        outlook.hosts().is_none() && any(reports, |kind| *kind == ReportKind::Village)
    };
    let (mut session, mut mirror) = album.play(Mirror::before(usual(), player::choose, arrives));
    play_until(&mut session, &mut mirror, |outlook| outlook.event().is_none());
    album.take(&mut session, "village");
    session.click("Journal");
    session.click("Nations");
    album.take(&mut session, "nations");
    album.take_sheet(&mut session, "Export the map", "export");
}

fn crowded(album: &Album) {
    let comes_home = |outlook: &Outlook, reports: &[Report]| {
        outlook.expedition.finds.len() > 2
            && outlook.check(&Command::Return).is_ok()
            && any(reports, |kind| *kind == ReportKind::Return)
    };
    let setup = crowd("continent", "human,river,envoy,naturalist,coaster,reckless");
    let (mut mirror, command) = Mirror::before(setup, player::choose, comes_home);
    let mut session = album.resume(&mirror);
    album.take(&mut session, "crowded-field");
    order(&mut session, &mut mirror, command);
    player::read_dialogs(&mut session);
    album.take(&mut session, "publish");
    order(&mut session, &mut mirror, Command::Publish { withhold_map: false });
    album.take(&mut session, "published");
    player::read_dialogs(&mut session);
    album.take(&mut session, "sponsor");
    album.take_sheet(&mut session, "Retire", "retire");
    album.take_sheet(&mut session, "Standings", "crowded-standings");
    order(&mut session, &mut mirror, Command::Sponsor { offer: 0 });
    album.take(&mut session, "outfit");
}

fn loss(album: &Album) {
    let starve = |outlook: &Outlook| match outlook.event() {
        None if outlook.phase() == Phase::Field && outlook.expedition.deepest > 4 => {
            Command::Move { direction: Direction::ALL[outlook.expedition.trail.len() % 2 * 3] }
        }
        _ => player::choose(outlook),
    };
    let is_lost = |_: &Outlook, reports: &[Report]| any(reports, |kind| *kind == ReportKind::Loss);
    let (mut mirror, command) = Mirror::before(usual(), starve, is_lost);
    let mut session = album.resume(&mirror);
    album.take(&mut session, "peril");
    order(&mut session, &mut mirror, command);
    while !session.says("The expedition is lost") {
        session.click("Continue");
    }
    album.take(&mut session, "loss");
}

fn hot_seat(album: &Album) {
    let mut mirror = Mirror::new(crowd("short", "human,human,human,human,human,human"));
    let mut session = album.resume(&mirror);
    album.take(&mut session, "curtain");
    session.click("Show my map");
    play_until(&mut session, &mut mirror, |outlook| outlook.explorer.seat.0 > 0);
    album.take(&mut session, "hand-over");
}

fn ending(album: &Album) {
    let mut mirror =
        Mirror::new(crowd("continent", "human,river,envoy,naturalist,coaster,reckless"));
    while let Some(command) = mirror.outlook().map(|outlook| player::choose(&outlook)) {
        mirror.play(command);
    }
    album.take(&mut album.resume(&mirror), "final-standings");
}
