//! `headwaters check`: every fault of a mod, in one run.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Mods, Outcome};
use crate::rules::{Faults, ModListing, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// Mods to check, each by itself. With none, checks the --mod ones together
    #[arg(value_name = "DIR")]
    dirs: Vec<PathBuf>,
}

pub fn run(args: Args, mods: &Mods) -> Outcome {
    let reports: Vec<(String, Faults)> = if args.dirs.is_empty() {
        let subject = if mods.folders.is_empty() { "the base game" } else { "these mods together" };
        vec![(subject.to_owned(), Rules::check(&mods.folders))]
    } else {
        let listings = ModListing::of(&args.dirs, &mods.folders).into_iter();
        listings.map(|listing| (listing.folder.display().to_string(), listing.faults)).collect()
    };
    for (subject, faults) in &reports {
        for fault in faults.iter() {
            writeln!(io::stderr(), "{fault}\n")?;
        }
        writeln!(io::stdout(), "{subject}: {}", faults.tally())?;
    }
    let broken = reports.iter().filter(|(_, faults)| faults.has_errors());
    let broken: Vec<_> = broken.map(|(subject, _)| subject.as_str()).collect();
    if broken.is_empty() {
        Ok(())
    } else {
        Err(format!("cannot load {}", broken.join(", ")).into())
    }
}
