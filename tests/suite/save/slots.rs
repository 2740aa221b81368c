//! The player's folder: autosaves, named slots and Continue.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use headwaters::campaign::Command;
use headwaters::rules::Rules;
use headwaters::save::{Listing, Problem, Recorder, SaveFile, Saves, Slot, storage};
use tempfile::TempDir;

use super::session::{Session, load, setup};

fn a_folder() -> (TempDir, Saves) {
    let folder = TempDir::new().unwrap();
    let saves = Saves::new(storage(), folder.path().join("saves"));
    (folder, saves)
}

fn begin(saves: &Saves, seed: u64) -> Session {
    let autosave = |history| Recorder::to_autosave(saves.clone(), history);
    let mut session = Session::begin(&Rules::base(), setup("short", seed, 1), autosave);
    session.flush().unwrap();
    session
}

fn save_as(saves: &Saves, name: &str, session: &mut Session) -> Result<SaveFile, Problem> {
    saves.save_as(name, &mut session.recorder, &session.game.0).map_err(|error| error.problem)
}

fn slots(saves: &Saves) -> Vec<Slot> {
    saves.list().unwrap().into_iter().map(|listing| listing.slot).collect()
}

fn backdate(file: &SaveFile, hours: u64) {
    let then = SystemTime::now() - Duration::from_hours(hours);
    File::options().write(true).open(file.path()).unwrap().set_modified(then).unwrap();
}

fn to_continue(saves: &Saves) -> Option<Listing> {
    let mut listings = saves.list().unwrap();
    let latest = listings.element_offset(Listing::to_continue(&listings)?)?;
    Some(listings.swap_remove(latest))
}

#[test]
fn each_campaign_has_its_own_autosave_even_with_the_same_seed() {
    let (_folder, saves) = a_folder();
    assert!(to_continue(&saves).is_none());
    let played = [(1, 0..10), (2, 0..10), (1, 20..25)].map(|(seed, dice)| {
        let mut session = begin(&saves, seed);
        session.play(dice);
        (session.recorder.file().unwrap().clone(), session.close())
    });
    assert_eq!(slots(&saves), vec![Slot::Autosave; 3]);
    assert!(played.iter().all(|(file, game)| load(file).state() == game.state()));
}

#[test]
fn continue_opens_the_latest_campaign_that_is_not_over() {
    let (_folder, saves) = a_folder();
    let files = [(1, 5), (2, 3), (3, 1)].map(|(seed, hours)| {
        let mut session = begin(&saves, seed);
        session.order(if seed == 3 { Command::Retire } else { Command::Sponsor { offer: 0 } });
        session.flush().unwrap();
        let file = session.recorder.file().unwrap().clone();
        backdate(&file, hours);
        file
    });
    let latest = to_continue(&saves).unwrap();
    assert_eq!(latest.file.path(), files[1].path());
    assert_eq!(latest.age.as_secs() / 3600, 3);

    let autosave = |history| Recorder::to_autosave(saves.clone(), history);
    let mut session = Session::resume(&latest.file, autosave);
    session.play(0..3);
    assert_eq!(session.recorder.file().unwrap().path(), files[1].path());
}

#[test]
fn a_slot_takes_any_name_and_stays_in_the_folder() {
    let (folder, saves) = a_folder();
    let mut session = begin(&saves, 1);
    let names = ["Nile", "nile", "../../out", "CON", "a/b\\c:*?", "源流", "日本", &"é".repeat(80)];
    for name in names {
        assert!(!saves.has_slot(name));
        let file = save_as(&saves, name, &mut session).unwrap();
        assert_eq!(file.path().parent().unwrap(), folder.path().join("saves"));
        assert!(saves.has_slot(&format!(" {name}\n")));
    }
    let listed = slots(&saves);
    assert!(names.iter().all(|&name| listed.contains(&Slot::Named(name.to_owned()))));
    for name in [" \t", &"a".repeat(81)] {
        assert!(matches!(save_as(&saves, name, &mut session), Err(Problem::BadName)));
    }
}

#[test]
fn going_back_to_a_slot_leaves_the_later_autosave_alone() {
    let (_folder, saves) = a_folder();
    let mut session = begin(&saves, 1);
    session.play(0..5);
    let slot = save_as(&saves, "Before the falls", &mut session).unwrap();
    session.play(5..15);
    let autosave = session.recorder.file().unwrap().clone();
    let later = session.close();
    Session::resume(&slot, |history| Recorder::to_autosave(saves.clone(), history)).play(50..52);
    assert!(load(&autosave).state() == later.state());
    assert_eq!(slot.replay().unwrap().commands, 5);
}

#[test]
fn a_damaged_save_is_listed_with_the_one_before_it_which_outlives_it() {
    let (_folder, saves) = a_folder();
    let mut session = begin(&saves, 1);
    backdate(session.recorder.file().unwrap(), 1);
    let first = session.game.state();
    save_as(&saves, "Camp", &mut session).unwrap();
    session.play_unsaved(0);
    let file = save_as(&saves, "Camp", &mut session).unwrap();
    fs::write(file.path(), "headwaters-sa").unwrap();

    let listings = saves.list().unwrap();
    assert!(matches!(slots(&saves)[..], [Slot::Damaged(_), Slot::Previous, Slot::Autosave]));
    assert!(to_continue(&saves).unwrap().summary.is_err());
    assert!(load(&listings[1].file).state() == first);

    saves.delete(&listings[0]).unwrap();
    assert_eq!(slots(&saves), [Slot::Named("Camp".to_owned()), Slot::Autosave]);
    assert!(load(&file).state() == first);
}

#[test]
fn deleting_leaves_nothing_behind_and_spares_a_save_in_play() {
    let (folder, saves) = a_folder();
    let mut session = begin(&saves, 1);
    session.play(0..3);
    let listing = to_continue(&saves).unwrap();
    assert!(matches!(saves.delete(&listing).unwrap_err().problem, Problem::InUse));
    session.close();
    saves.delete(&listing).unwrap();
    assert_eq!(fs::read_dir(folder.path().join("saves")).unwrap().count(), 0);
}
