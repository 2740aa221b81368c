//! A save of format version 1, which every later release must open.

use std::fs;
use std::path::{Path, PathBuf};

use headwaters::rules::Rules;
use headwaters::save::{SaveFile, Summary};

use super::memory::Memory;
use super::records::VERSION_AT;
use super::rule_changes::{MESAS, reload};
use super::session::{Session, any_command, load};

fn fixture(extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1").with_extension(extension)
}

#[test]
fn a_version_1_save_loads_and_plays_on() {
    assert_eq!(fs::read(fixture("save")).unwrap()[VERSION_AT], 1);
    let mut game = load(&SaveFile::on_disk(fixture("save")));
    let summary = Summary::of(&game.0).unwrap().to_string();
    assert_eq!(summary, fs::read_to_string(fixture("txt")).unwrap().trim());
    assert!(game.0.resource::<Rules>().elevation().find("mesas").is_some());
    for dice in 0..20 {
        game.play(any_command(&game, dice).unwrap());
    }
}

/// Fails when a change to the code makes the same commands turn out differently.
#[test]
fn a_version_1_save_replays() {
    let replayed = SaveFile::on_disk(fixture("save")).replay().unwrap();
    assert_eq!((replayed.commands, replayed.changes_of_rules), (60, 1));
}

/// Once a release has written version 1, add a fixture for the next version instead.
#[test]
#[ignore = "changes the fixture"]
fn rewrite_the_version_1_fixture() {
    let memory = Memory::default();
    let mut session = Session::at(&memory.file(), 1);
    session.play(0..30);
    reload(&mut session, &[MESAS]);
    session.play(30..60);
    let summary = Summary::of(&session.close().0).unwrap();
    fs::write(fixture("save"), memory.bytes()).unwrap();
    fs::write(fixture("txt"), format!("{summary}\n")).unwrap();
}
