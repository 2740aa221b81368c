//! A disk that fills up part of the way through a write.

use headwaters::save::Problem;

use super::memory::Memory;
use super::session::{Session, load};

#[test]
fn an_autosave_torn_at_any_byte_leaves_the_one_before_and_is_taken_up_later() {
    let memory = Memory::default();
    let mut session = Session::at(&memory.file(), 1);
    session.play(0..10);
    let before = session.game.state();
    session.play_unsaved(10);
    let mut tears = 0;
    loop {
        memory.contents().room = Some(tears);
        match session.flush() {
            Err(Problem::DiskFull) => {
                assert!(tears % 10 > 0 || load(&memory.file()).state() == before)
            }
            outcome => break outcome.unwrap(),
        }
        tears += 1;
    }
    assert!(tears > 50);
    assert!(load(&memory.file()).state() == session.game.state());
    assert_eq!(memory.file().replay().unwrap().commands, 11);
}

#[test]
fn a_whole_save_that_does_not_fit_overwrites_nothing() {
    for tenths in [0, 5, 11, 15] {
        let memory = Memory::default();
        let mut session = Session::at(&memory.file(), 1);
        session.play(0..10);
        let before = memory.bytes();
        memory.contents().room = Some(before.len() * tenths / 10);
        session.recorder.close(&session.game.0).unwrap();
        assert!(memory.bytes() == before);

        session.play_unsaved(10);
        let problem = session.flush().unwrap_err();
        assert!(problem.to_string().contains("the disk is full"), "{problem}");
        assert!(memory.bytes() == before);

        memory.contents().room = None;
        session.play(11..13);
        assert!(load(&memory.file()).state() == session.game.state());
    }
}
