//! `headwaters replay`: checks a save against its own history.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::save::{Replayed, SaveFile};

#[derive(clap::Args)]
pub struct Args {
    /// A save. It carries its own rules, and is not changed
    file: PathBuf,
}

pub fn run(args: Args) -> super::Outcome {
    let Replayed { commands, changes_of_rules, summary } = SaveFile::on_disk(args.file).replay()?;
    writeln!(
        io::stdout(),
        "{summary}\ncommands: {commands}\nchanges of rules: {changes_of_rules}\n\
         The replay reaches the saved state."
    )?;
    Ok(())
}
