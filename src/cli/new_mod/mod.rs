//! `headwaters new-mod`: a working mod to start from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::rules::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make. It must be new or empty
    #[arg(value_name = "DIR")]
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> Outcome {
    let shown = dir.display();
    if fs::read_dir(&dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{shown} already holds files; choose a new folder").into());
    }
    write_mod(&dir).map_err(|error| format!("cannot write {shown}: {error}"))?;
    writeln!(
        io::stderr(),
        "Wrote a mod in {shown}. Open a file of its tables folder in a spreadsheet, then try:\n  \
         headwaters check {shown}\n  \
         headwaters odds --mod {shown}\n  \
         headwaters atlas --mod {shown}"
    )?;
    Ok(())
}

fn write_mod(dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir.join("tables"))?;
    let folder = dir.canonicalize()?;
    let name = toml::Value::from(&*folder.file_name().unwrap_or_default().to_string_lossy());
    let manifest = format!(
        "name = {name}\nversion = \"1.0\"\ndescription = \"My own terrain tables.\"\n\
         # Mods that must be applied before this one.\nneeds = []\n"
    );
    fs::write(dir.join("mod.toml"), manifest)?;
    fs::write(dir.join("terrain.toml"), include_str!("terrain.toml"))?;
    let base = Rules::base();
    for path in base.layers.iter().map(|layer| format!("tables/{}.csv", layer.id)) {
        fs::write(dir.join(&path), base.asset(&path).unwrap_or_default())?;
    }
    Ok(())
}
