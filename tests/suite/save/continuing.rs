//! A campaign that is saved and loaded goes on exactly as the unbroken one does.

use bevy::ecs::world::World;
use headwaters::campaign::{Command, Outlook};
use headwaters::rules::Rules;
use headwaters::save::{Problem, Recorder, SaveFile};
use headwaters::terrain::{self, Map, Scout};
use hexx::Hex;
use serde_json::json;
use tempfile::TempDir;

use super::memory::Memory;
use super::records::{self, LOG, SNAPSHOT};
use super::session::{Session, any_command, load, setup};
use crate::campaign::game::Game;
use crate::program::{headwaters, refuses, succeeds};

#[derive(Debug, Default)]
struct Tally {
    commands: u32,
    mid_event: u32,
    losses: u32,
}

/// Plays a campaign twice: once unbroken, and once left and loaded again before every command.
fn compare(scenario: &str, seed: u64, people: usize, most: u64, tally: &mut Tally) {
    let (rules, file) = (Rules::base(), Memory::default().file());
    let record = |history| Recorder::to_file(file.clone(), history);
    let mut unbroken = Game::new(&rules, scenario, seed, people);
    let mut broken = Session::begin(&rules, setup(scenario, seed, people), record);
    broken.flush().unwrap();
    for step in 0..most {
        let Some(command) = any_command(&unbroken, seed << 32 | step) else { break };
        // Left in good order, the save loads from its snapshot; otherwise from its log too.
        if step % 2 == 0 {
            broken.close();
        }
        broken = Session::resume(&file, record);
        tally.commands += 1;
        tally.mid_event += u32::from(unbroken.outlook().event().is_some());

        broken.flush().unwrap();
        assert_eq!(broken.game.play(command.clone()), unbroken.play(command.clone()));
        assert!(broken.game.state() == unbroken.state(), "{scenario} {seed}, command {step}");
        broken.recorder.note(&broken.game.0, command);
        broken.flush().unwrap();
    }
    tally.losses += unbroken.society().members.iter().map(|member| member.lost).sum::<u32>();
    file.replay().unwrap();
}

#[test]
fn at_every_command() {
    let mut tally = Tally::default();
    compare("short", 1, 2, 100, &mut tally);
    compare("endless", 2, 2, 100, &mut tally);
    assert!(tally.mid_event > 0, "{tally:?}");
}

#[test]
#[ignore = "takes minutes"]
fn long_at_every_command_of_whole_campaigns() {
    let mut tally = Tally::default();
    for (seed, scenario) in (0..8).zip(["short", "continent", "endless", "guided"].iter().cycle()) {
        compare(scenario, seed, 1 + seed as usize % 3, 500, &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.mid_event > 0 && tally.losses > 0);
}

#[test]
fn after_a_loss_has_erased_the_map() {
    let file = Memory::default().file();
    let record = |history| Recorder::to_file(file.clone(), history);
    let mut session = Session::begin(&Rules::base(), setup("endless", 3, 2), record);
    let has_lost = |game: &Game| game.society().members.iter().any(|member| member.lost > 0);
    for step in 0.. {
        if has_lost(&session.game) {
            break;
        }
        assert!(step < 5000, "nobody was lost");
        session.play_unsaved(step);
    }
    let mut unbroken = session.close();
    let mut loaded = load(&file);
    for step in 0..300 {
        let command = any_command(&unbroken, step).unwrap();
        assert_eq!(loaded.play(command.clone()), unbroken.play(command));
    }
    assert!(loaded.state() == unbroken.state());
}

#[test]
fn loading_takes_the_place_of_the_campaign_in_play() {
    let file = Memory::default().file();
    let mut session = Session::at(&file, 1);
    session.play(0..30);
    let mut other = Game::afield(&Rules::base(), "continent", 2);
    file.load(&mut other.0).unwrap();
    assert!(other.state() == session.game.state());
    assert!(Outlook::active(&other.0).is_some());
}

#[test]
fn an_autosave_moves_as_few_bytes_on_a_large_map() {
    let cost = |sight| {
        let memory = Memory::default();
        let record = |history| Recorder::to_file(memory.file(), history);
        let mut session = Session::begin(&Rules::base(), setup("endless", 1, 1), record);
        let world: &mut World = &mut session.game.0;
        let scout = world.spawn(Scout { hex: Hex::ZERO, sight }).id();
        terrain::frontier(world);
        world.despawn(scout);
        session.flush().unwrap();
        memory.contents().bytes_moved = 0;
        session.order(Command::Sponsor { offer: 0 });
        session.flush().unwrap();
        (Map::of(&session.game.0).filled().len(), memory.contents().bytes_moved)
    };
    let ((_, small), (hexes, large)) = (cost(1), cost(183));
    assert!(hexes > 100_000);
    assert_eq!(small, large);
    assert!((1..400).contains(&large), "{large} bytes");
}

#[test]
fn replay_says_whether_the_commands_reach_the_state() {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::on_disk(folder.path().join("game.save"));
    let mut session = Session::at(&file, 1);
    session.play(0..40);
    let replay = || {
        let mut command = headwaters();
        command.arg("replay").arg(file.path());
        command
    };
    assert!(succeeds(&mut replay()).contains("commands: 40\n"));

    session.close();
    let sound = std::fs::read(file.path()).unwrap();
    let richer = records::edited(&sound, |records| {
        records[SNAPSHOT]["explorers"][1][0]["funds"] = json!(99_999);
    });
    std::fs::write(file.path(), richer).unwrap();
    assert!(refuses(&mut replay()).contains("differ at snapshot.explorers[1][0].funds"));

    let refused = records::edited(&sound, |records| {
        records[LOG][0] = json!({"command": {"do": "hunt"}});
    });
    let problem = Memory::holding(&refused).file().replay().unwrap_err().problem;
    assert!(matches!(&problem, Problem::Astray(why) if why.starts_with("entry 1 is refused")));
}
