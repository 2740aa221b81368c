//! The real program, killed at random moments while it plays and saves.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use headwaters::save::SaveFile;
use headwaters::tables::keyed_rng;
use rand::RngExt;
use rand::seq::IteratorRandom;
use serde_json::Value;
use tempfile::TempDir;

use crate::program::headwaters;

const COMMANDS_A_SITTING: usize = 8;

/// Plays a few commands and leaves, unless the program dies first. Says how many it answered.
fn sit(mut input: ChildStdin, output: ChildStdout, dice: u64) -> usize {
    let replies = BufReader::new(output).lines().map_while(Result::ok);
    let replies = replies.map_while(|line| serde_json::from_str::<Value>(&line).ok());
    let mut heard = 0_usize;
    for reply in replies {
        assert!(reply.get("error").is_none(), "{}", reply["error"]);
        heard += 1;
        let legal = reply["legal"].as_array().unwrap().iter().filter(|it| it["do"] != "retire");
        let command = legal.choose(&mut keyed_rng(&[dice, heard as u64])).unwrap();
        if heard > COMMANDS_A_SITTING || writeln!(input, "{command}").is_err() {
            break;
        }
    }
    heard.saturating_sub(1)
}

/// Runs the program until it ends or `deadline` passes. Gives the answers, and whether it was killed.
fn run(file: &SaveFile, dice: u64, deadline: Duration) -> (usize, bool) {
    let mut command = headwaters();
    command.args(["play", "--headless", "--save"]).arg(file.path());
    if file.path().exists() {
        command.arg("--load").arg(file.path());
    } else {
        command.args(["--seed", "1", "--scenario", "endless", "--explorers", "human"]);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || sender.send(sit(input, output, dice)));
    let end = Instant::now() + deadline;
    while Instant::now() < end && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_micros(200));
    }
    child.kill().unwrap();
    let status = child.wait().unwrap();
    assert!(status.code().is_none_or(|code| code == 0), "{status}");
    (answers.recv().unwrap(), !status.success())
}

fn kill(times: usize) {
    let (mut rng, mut kills, mut mid_play) = (keyed_rng(&[1]), 0, 0);
    while kills < times {
        let folder = TempDir::new().unwrap();
        let file = SaveFile::on_disk(folder.path().join("game.save"));
        let began = Instant::now();
        let (mut saved, _) = run(&file, rng.random(), Duration::from_secs(600));
        let sitting = began.elapsed();
        for _ in 0..20 {
            let (answered, killed) = run(&file, rng.random(), sitting.mul_f64(rng.random()));
            let now = file.replay().unwrap_or_else(|error| panic!("{error}")).commands;
            // A command is saved before it is answered, so the last may be saved and unanswered.
            assert!((saved + answered..=saved + answered + 1).contains(&now));
            // At most the save, the one before it, a lock and a draft of each.
            assert!(fs::read_dir(folder.path()).unwrap().count() <= 5);
            kills += usize::from(killed);
            mid_play += usize::from(killed && now > saved);
            saved = now;
            if kills == times {
                break;
            }
        }
    }
    println!("{kills} kills, {mid_play} of them after a command was saved");
}

#[test]
fn a_kill_loses_no_command_that_was_answered() {
    kill(8);
}

#[test]
#[ignore = "takes minutes"]
fn long_two_hundred_kills() {
    kill(200);
}
