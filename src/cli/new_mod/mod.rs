//! `headwaters new-mod`: a working mod to start from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::rules::{Package, Rules, shipped_mods};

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
        None => starter(&dir),
        Some(BASE) => Package::base(),
        Some(name) => Package::shipped(Path::new(name)).ok_or_else(|| {
            let names: String =
                shipped_mods().iter().map(|n| format!("{}, ", n.display())).collect();
            format!("there is no shipped mod `{name}`; choose one of: {names}{BASE}")
        })?,
    };
    write(&package, &dir).map_err(|error| format!("cannot write {shown}: {error}"))?;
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

/// The three tables as they stand, and notes on what else can be changed.
fn starter(dir: &Path) -> Package {
    let name = toml::Value::from(&*dir.file_name().unwrap_or_default().to_string_lossy());
    let manifest = format!(
        "name = {name}\nversion = \"1.0\"\ndescription = \"My own terrain tables.\"\n\
         # Mods that must be applied before this one.\nneeds = []\n"
    );
    let mut package = Package::default();
    package.insert("mod.toml", manifest.as_bytes());
    package.insert("terrain.toml", include_bytes!("terrain.toml"));
    let base = Rules::base();
    for path in base.layers.iter().map(|layer| format!("tables/{}.csv", layer.id)) {
        package.insert(&path, base.asset(&path).unwrap_or_default());
    }
    package
}

fn write(package: &Package, dir: &Path) -> io::Result<()> {
    for (path, text) in &package.files {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, text.as_bytes())?;
    }
    Ok(())
}
