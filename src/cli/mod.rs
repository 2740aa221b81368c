//! The command line: one file a subcommand.

mod atlas;
mod check;
mod completions;
mod fit;
mod generate;
mod headless;
mod mods;
mod new_mod;
mod odds;
mod play;
mod replay;
mod simulate;
mod window;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use mods::Mods;

/// A subcommand's error is bad input, which is printed and ends the program with status 1.
type Outcome = Result<(), Box<dyn Error>>;

/// Lead an expedition into a map that rolls itself. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "headwaters", version)]
struct Cli {
    #[command(flatten)]
    mods: Mods,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(play::Args),
    /// Watch and steer a map as it grows
    Atlas(atlas::Args),
    /// Fill a map and write it to files
    Generate(generate::Args),
    /// Report every fault of a mod
    Check(check::Args),
    /// Show the long-run shares of each layer's table
    Odds(odds::Args),
    /// Print a table that has the long-run shares you ask for
    Fit(fit::Args),
    /// Write a working mod to start from
    NewMod(new_mod::Args),
    /// Have computer explorers play whole campaigns
    Simulate(simulate::Args),
    /// Play a save's commands again, and say whether they reach its state
    Replay(replay::Args),
    /// Print a completion script for your shell
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// For a page, whose link stands for the arguments.
#[cfg(target_arch = "wasm32")]
pub(crate) fn run_with(arguments: Vec<String>) -> Outcome {
    run(Cli::try_parse_from(arguments)?)
}

fn run(Cli { mods, command }: Cli) -> Outcome {
    match command {
        Some(Command::Replay(_)) => mods.pass_over("a save carries its rules"),
        Some(Command::Fit(_) | Command::NewMod(_) | Command::Completions(_)) => {
            mods.pass_over("this command reads no mods");
        }
        _ => {}
    }
    match command {
        None => window::title(&mods),
        Some(Command::Play(args)) => play::run(args, &mods),
        Some(Command::Atlas(args)) => atlas::run(args, &mods),
        Some(Command::Generate(args)) => generate::run(args, &mods),
        Some(Command::Check(args)) => check::run(args, &mods),
        Some(Command::Odds(args)) => odds::run(args, &mods),
        Some(Command::Fit(args)) => fit::run(args),
        Some(Command::NewMod(args)) => new_mod::run(args),
        Some(Command::Simulate(args)) => simulate::run(args, &mods),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Completions(args)) => completions::run(args),
    }
}

fn tell(message: String) {
    // A message that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "{message}");
}

/// As in `headwaters odds | head -1`.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
