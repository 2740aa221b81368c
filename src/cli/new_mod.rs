//! `headwaters new-mod`: a working mod to start from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::rules::{Package, shipped_mods};

const BASE: &str = "base";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make. It must be new or empty
    #[arg(value_name = "DIR")]
    dir: PathBuf,
    /// Copy a shipped mod (broadlands, hexcrawl, polar), or `base` for every file of the base game
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
}

pub fn run(Args { dir, from }: Args) -> Outcome {
    let shown = dir.display();
    if fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{shown} already holds files; choose a new folder").into());
    }
    let package = match from.as_deref() {
        None => Package::starter(&dir.file_name().unwrap_or_default().to_string_lossy()),
        Some(BASE) => Package::base(),
        Some(name) => Package::shipped(Path::new(name)).ok_or_else(|| {
            let names: String =
                shipped_mods().iter().map(|n| format!("{}, ", n.display())).collect();
            format!("there is no shipped mod `{name}`; choose one of: {names}{BASE}")
        })?,
    };
    package.write_to(&dir).map_err(|error| format!("cannot write {shown}: {error}"))?;
    let typed = shown.to_string();
    let typed = if typed.contains(' ') { format!("\"{typed}\"") } else { typed };
    writeln!(
        io::stderr(),
        "Wrote a mod in {shown}. Open a file of its tables folder in a spreadsheet, then try:\n  \
         headwaters check {typed}\n  \
         headwaters odds --mod {typed}\n  \
         headwaters atlas --mod {typed}"
    )?;
    Ok(())
}
