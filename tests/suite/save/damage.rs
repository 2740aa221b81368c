//! Files that are cut short, corrupt, newer, too large, or no saves at all.

use std::fs::{self, File};

use headwaters::campaign::Outlook;
use headwaters::save::{MOST_BYTES, Problem, SaveFile};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::memory::Memory;
use super::records::{self, HEADER_BYTES, SNAPSHOT, VERSION_AT};
use super::session::{Session, fresh_world, load, problem_of};
use crate::program::{headwaters, refuses};

/// One that was not closed, so it ends with a log.
fn a_save() -> Vec<u8> {
    let memory = Memory::default();
    Session::at(&memory.file(), 1).play(0..20);
    memory.bytes()
}

fn problem_with(bytes: &[u8]) -> Problem {
    problem_of(&Memory::holding(bytes).file())
}

/// Every place near either end, and a sample of those between.
fn places_in(save: &[u8]) -> impl Iterator<Item = usize> {
    (0..save.len()).filter(|&at| at < 200 || save.len() - at < 400 || at % 97 == 0)
}

#[test]
fn a_save_cut_anywhere_is_called_truncated() {
    let save = a_save();
    for length in places_in(&save) {
        let problem = problem_with(&save[..length]);
        assert!(matches!(problem, Problem::Truncated { .. }), "{length}: {problem}");
    }
}

#[test]
fn any_flipped_bit_is_noticed() {
    let save = a_save();
    for at in places_in(&save) {
        let mut flipped = save.clone();
        flipped[at] ^= 1 << (at % 8);
        let problem = problem_with(&flipped);
        assert!(at < HEADER_BYTES || matches!(problem, Problem::Corrupt(_)), "{at}: {problem}");
    }
}

#[test]
fn a_file_that_does_not_load_is_explained_and_never_overwritten() {
    let save = a_save();
    let changed = |at: usize, byte| {
        let mut changed = save.clone();
        changed[at] = byte;
        changed
    };
    for (bytes, message) in [
        (save[..save.len() / 2].to_vec(), "the save is truncated"),
        (changed(500, !save[500]), "the save is corrupt"),
        (changed(VERSION_AT, 2), "from a newer Headwaters: its format is version 2"),
        (b"Dear diary".to_vec(), "not a Headwaters save"),
    ] {
        let folder = TempDir::new().unwrap();
        let file = SaveFile::on_disk(folder.path().join("game.save"));
        fs::write(file.path(), &bytes).unwrap();
        let said = refuses(headwaters().arg("replay").arg(file.path()));
        assert!(said.contains("game.save") && said.contains(message), "{said}");

        let said = Session::at(&file, 1).flush().unwrap_err().to_string();
        assert!(said.contains(message) && said.contains("left as it is"), "{said}");
        assert_eq!(fs::read(file.path()).unwrap(), bytes);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn the_error_points_to_the_save_before() {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::on_disk(folder.path().join("game.save"));
    let mut session = Session::at(&file, 1);
    session.play(0..20);
    let game = session.close();
    fs::write(file.path(), "").unwrap();
    let error = file.load(&mut fresh_world()).err().unwrap();
    assert!(error.to_string().ends_with("game.save.previous"), "{error}");
    assert!(load(&SaveFile::on_disk(error.previous.unwrap())).state() == game.state());
}

#[test]
fn a_state_that_play_could_not_reach_is_refused() {
    let save = a_save();
    for (place, value, cause) in [
        ("/society/active", json!(2), "has no seat"),
        ("/society/members", json!([]), "do not match its seats"),
        ("/explorers/1/0/seat", json!(0), "do not match its seats"),
        ("/society/ports", json!([]), "has no port"),
        ("/explorers/0/1/at/x", json!(5000), "land that it has not seen"),
        ("/explorers/0/1/health", json!(i32::MAX), "health is off the scale"),
        ("/explorers/0/1/trail", json!([{"x": i32::MIN, "y": 0}]), "impossibly far out"),
    ] {
        let edit =
            |records: &mut Vec<Value>| *records[SNAPSHOT].pointer_mut(place).unwrap() = value;
        let mut world = fresh_world();
        let file = Memory::holding(&records::edited(&save, edit)).file();
        let said = file.load(&mut world).err().unwrap().to_string();
        assert!(said.contains("corrupt") && said.contains(cause), "{place}: {said}");
        assert!(Outlook::active(&world).is_none());
    }
}

#[test]
fn a_log_that_another_release_plays_differently_is_dropped_with_a_notice() {
    let by = |release: &str| {
        Memory::holding(&records::edited(&a_save(), |records| {
            let label = records.last_mut().unwrap();
            (label["release"], label["summary"]["week"]) = (json!(release), json!(999));
        }))
    };
    assert!(matches!(problem_of(&by(env!("CARGO_PKG_VERSION")).file()), Problem::Astray(_)));
    let notice = by("0.0.1").file().load(&mut fresh_world()).unwrap().notice.unwrap();
    assert!(notice.contains("Headwaters 0.0.1") && notice.contains("last 19 orders"), "{notice}");
}

#[test]
fn a_save_past_the_limit_is_refused_before_it_is_unpacked() {
    let mut record = records::pack(&json!([]));
    record[4..8].copy_from_slice(&(MOST_BYTES as u32 / 2).to_le_bytes());
    assert!(matches!(problem_with(&records::seal(&record.repeat(4))), Problem::TooLarge));

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("vast.save");
    File::create(&path).unwrap().set_len(MOST_BYTES + 1).unwrap();
    assert!(refuses(headwaters().arg("replay").arg(path)).contains("limit of 2 GiB"));
}

#[test]
fn a_folder_or_a_missing_file_is_named() {
    let folder = TempDir::new().unwrap();
    let replay = |path| refuses(headwaters().arg("replay").arg(path));
    assert!(replay(folder.path().to_owned()).contains("it is not a file"));
    assert!(replay(folder.path().join("none.save")).contains("none.save: there is no such file"));
}
