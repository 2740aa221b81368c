//! `headwaters check`: every fault of a mod, in one run.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bevy::ecs::world::World;

use super::{Mods, Outcome};
use crate::rules::{Fault, Faults, ModListing, Rules, Severity};
use crate::terrain::{MapPlan, begin};

/// How many seeds each scenario is laid out with.
const TRIALS: u64 = 3;
/// A folder that holds any of these is taken to be a mod.
const SIGNS_OF_A_MOD: [&str; 4] = ["mod.toml", "tables", "terrain.toml", "events.toml"];

#[derive(clap::Args)]
pub struct Args {
    /// Mods to check, each by itself. With none, checks the --mod ones together, or else this folder
    #[arg(value_name = "DIR")]
    dirs: Vec<PathBuf>,
}

pub fn run(mut args: Args, mods: &Mods) -> Outcome {
    if args.dirs.is_empty() && mods.folders.is_empty() {
        if SIGNS_OF_A_MOD.iter().any(|name| Path::new(name).exists()) {
            args.dirs.push(env::current_dir()?);
        } else {
            writeln!(io::stderr(), "note: no mod was checked; name one, as in `check my-mod`")?;
        }
    }
    let subjects: Vec<(String, Vec<PathBuf>)> = if args.dirs.is_empty() {
        let subject = if mods.folders.is_empty() { "the base game" } else { "these mods together" };
        vec![(subject.to_owned(), mods.folders.clone())]
    } else {
        let stacks = args.dirs.iter().zip(ModListing::stacks(&args.dirs));
        let with_mods = |stack| [mods.folders.clone(), stack].concat();
        stacks.map(|(dir, stack)| (dir.display().to_string(), with_mods(stack))).collect()
    };
    let mut broken = Vec::new();
    for (subject, folders) in subjects {
        let faults = faults_of(&folders);
        for fault in faults.iter() {
            writeln!(io::stderr(), "{fault}\n")?;
        }
        writeln!(io::stdout(), "{subject}: {}", faults.tally())?;
        broken.extend(faults.has_errors().then_some(subject));
    }
    if broken.is_empty() { Ok(()) } else { Err(format!("cannot use {}", broken.join(", ")).into()) }
}

fn faults_of(folders: &[PathBuf]) -> Faults {
    match Rules::load(folders) {
        Ok(rules) => {
            let unfilled = rules.scenarios.keys().filter_map(|id| try_scenario(&rules, id));
            Faults(unfilled.chain(rules.warnings.iter().cloned()).collect())
        }
        Err(faults) => faults,
    }
}

/// Whether its rivers fit its land shows only in laying them out.
fn try_scenario(rules: &Rules, id: &str) -> Option<Fault> {
    let failures = (0..TRIALS).filter_map(|seed| {
        let plan = MapPlan { scenario: Some(id.to_owned()), explorers: 1, start: None };
        begin(&mut World::new(), rules, seed.into(), plan).err()
    });
    let failures: Vec<_> = failures.collect();
    let (severity, extent) = match failures.len() as u64 {
        TRIALS => (Severity::Error, ""),
        _ => (Severity::Warning, " with some seeds"),
    };
    let message = format!("the tables cannot fill this scenario{extent}");
    let fault = rules.files.fault_at(["scenario", id, ""], message, failures.first()?.to_string());
    Some(Fault { severity, ..fault })
}
