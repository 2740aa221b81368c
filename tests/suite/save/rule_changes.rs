//! A save carries its rules, and every change of them.

use std::fs;

use headwaters::campaign::Outlook;
use headwaters::rules::{Package, RuleFiles, Rules};
use headwaters::save::Recorder;
use headwaters::terrain::Map;

use super::memory::Memory;
use super::session::{Session, any_command, load, setup};
use crate::program::folder_of;

pub const MESAS: (&str, &str) = (
    "tables/elevation.csv",
    "d6,Mesas,Hills,Plains\nMesas,1-3,4-6,\nHills,1-2,3-4,5-6\nPlains,1-2,3,4-6",
);
const CLIMATE: (&str, &str) = ("tables/climate.csv", "d2,Hot,Cold\nHot,1,2\nCold,1,2");
const LUSH: (&str, &str) = ("tables/vegetation.csv", "d2,any\n1,Dense\n2,Forest");

/// As saving a mod's file does while the game runs.
pub fn reload(session: &mut Session, files: &[(&str, &str)]) {
    let mut package = Package::named("trial");
    files.iter().for_each(|(path, text)| package.insert(path, text.as_bytes()));
    let world = &mut session.game.0;
    let new = Map::of(world).reloaded(world.resource::<Rules>(), RuleFiles::base().with(package));
    world.insert_resource(new.unwrap_or_else(|faults| panic!("{faults}")));
}

#[test]
fn a_save_opens_after_its_mod_is_changed_and_deleted() {
    let (folder, file) = (folder_of(&[MESAS]), Memory::default().file());
    let rules = Rules::load(&[folder.path().to_owned()]).unwrap();
    let record = |history| Recorder::to_file(file.clone(), history);
    let mut session = Session::begin(&rules, setup("endless", 1, 1), record);
    session.play(0..40);
    fs::write(folder.path().join(MESAS.0), "not a table").unwrap();
    assert!(load(&file).state() == session.game.state());
    drop(folder);

    let mut loaded = load(&file);
    assert!(loaded.0.resource::<Rules>().elevation().find("mesas").is_some());
    for dice in 40..140 {
        let command = any_command(&loaded, dice).unwrap();
        assert_eq!(loaded.play(command.clone()), session.game.play(command));
    }
    assert!(loaded.state() == session.game.state());
}

#[test]
fn a_campaign_whose_rules_changed_saves_and_replays() {
    let file = Memory::default().file();
    let record = |history| Recorder::to_file(file.clone(), history);
    let mut session = Session::begin(&Rules::base(), setup("endless", 1, 2), record);
    let dearer = ("prices.toml", "[good.porter]\nprice = 7");
    session.play(0..30);
    for (dice, files) in [100, 200, 300, 400].into_iter().zip([
        &[MESAS][..],
        &[MESAS, CLIMATE],
        &[MESAS, CLIMATE, LUSH, dearer],
        &[MESAS, CLIMATE],
    ]) {
        reload(&mut session, files);
        session.play(dice..dice + 30);
        assert!(load(&file).state() == session.game.state(), "{files:?}");
    }
    // A file saved again with no edit is no change.
    reload(&mut session, &[MESAS, CLIMATE]);
    let game = session.close();
    assert!(load(&file).state() == game.state());
    let replayed = file.replay().unwrap();
    assert_eq!((replayed.commands, replayed.changes_of_rules), (150, 4));
}

#[test]
fn removing_the_event_at_hand_still_saves_and_replays() {
    let file = Memory::default().file();
    let mut session = Session::at(&file, 1);
    let pending =
        |session: &Session| Outlook::active(&session.game.0)?.expedition.encounter.clone();
    let mut dice = 0..500;
    while pending(&session).is_none() {
        session.play([dice.next().expect("no event came up")]);
    }
    let removal = format!("[event.{}]\nremove = true", pending(&session).unwrap().event);
    reload(&mut session, &[("a.toml", &removal)]);
    session.flush().unwrap();
    assert!(load(&file).state() == session.game.state());
    session.play(dice.take(10));
    assert_eq!(file.replay().unwrap().changes_of_rules, 1);
}
