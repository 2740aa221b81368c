//! Two running copies of the game, and other programs that touch its files.

use std::fs;
use std::thread;

use headwaters::rules::Rules;
use headwaters::save::{Problem, Recorder, SaveFile, Saves, storage};
use tempfile::TempDir;

use super::memory::Memory;
use super::session::{Session, load, setup};

fn a_file() -> (TempDir, SaveFile) {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::on_disk(folder.path().join("game.save"));
    (folder, file)
}

#[test]
fn a_second_copy_cannot_write_to_a_file_in_use_nor_undo_its_play_later() {
    let (_folder, file) = a_file();
    let mut first = Session::at(&file, 1);
    first.play(0..10);
    let mut second = Session::resume(&file, |history| Recorder::to_file(file.clone(), history));
    assert!(matches!(second.flush(), Err(Problem::InUse)));

    first.play(10..20);
    let played = first.close();
    assert!(matches!(second.flush(), Err(Problem::OtherPlay)));
    assert!(matches!(Session::at(&file, 2).flush(), Err(Problem::OtherCampaign)));
    assert!(load(&file).state() == played.state());
}

#[test]
fn copies_that_continue_one_campaign_at_once_each_keep_an_autosave() {
    let folder = TempDir::new().unwrap();
    let saves = Saves::new(storage(), folder.path());
    let autosave = |history| Recorder::to_autosave(saves.clone(), history);
    let mut session = Session::begin(&Rules::base(), setup("short", 1, 2), autosave);
    session.play(0..10);
    let shared = session.recorder.file().unwrap().clone();
    session.close();

    let copies = [100, 200, 300].map(|dice| (dice, Session::resume(&shared, autosave)));
    let go_on = |(dice, mut session): (u64, Session)| {
        thread::spawn(move || {
            session.play(dice..dice + 20);
            (session.recorder.file().unwrap().clone(), session.close().state())
        })
    };
    for copy in copies.map(go_on) {
        let (file, state) = copy.join().unwrap();
        assert!(load(&file).state() == state);
    }
    assert_eq!(saves.list().unwrap().len(), 3);
}

/// As with two tabs of a browser.
#[test]
fn where_there_are_no_locks_the_copy_that_falls_behind_is_refused() {
    let file = Memory::default().file();
    let mut first = Session::at(&file, 1);
    first.play(0..10);
    let mut second = Session::resume(&file, |history| Recorder::to_file(file.clone(), history));
    second.play(100..105);
    first.play_unsaved(10);
    assert!(matches!(first.flush(), Err(Problem::OtherPlay)));
    assert!(load(&file).state() == second.game.state());
}

#[test]
fn a_save_deleted_during_play_is_written_again() {
    let (_folder, file) = a_file();
    let mut session = Session::at(&file, 1);
    session.play(0..10);
    fs::remove_file(file.path()).unwrap();
    session.play(10..11);
    assert!(load(&file).state() == session.game.state());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_stays_a_link_and_shares_its_lock() {
    let (folder, file) = a_file();
    Session::at(&file, 1).play(0..10);
    let link = SaveFile::on_disk(folder.path().join("link.save"));
    std::os::unix::fs::symlink(file.path(), link.path()).unwrap();
    let resume = |file: &SaveFile| Session::resume(file, |it| Recorder::to_file(file.clone(), it));
    let mut session = resume(&link);
    session.play(10..20);
    assert!(matches!(resume(&file).flush(), Err(Problem::InUse)));
    assert!(session.close().state() == load(&file).state());
    assert!(link.path().is_symlink());
}
