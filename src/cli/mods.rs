//! The `--mod` option that every subcommand shares.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Mods {
    /// A mod's folder. Repeat it to apply several, in order
    #[arg(long = "mod", value_name = "DIR", global = true)]
    pub folders: Vec<PathBuf>,
}
