//! The `--mod` option that every subcommand shares.

use std::path::PathBuf;

use super::tell;
use crate::rules::{Faults, Rules};

#[derive(clap::Args)]
pub struct Mods {
    /// A mod's folder, or a shipped mod: broadlands, hexcrawl, polar. Repeat it to apply several, in order
    #[arg(long = "mod", value_name = "DIR", global = true)]
    pub folders: Vec<PathBuf>,
}

impl Mods {
    /// The base game with these mods applied. Mentions any warnings on standard error.
    pub fn rules(&self) -> Result<Rules, Faults> {
        let rules = Rules::load(&self.folders)?;
        if !rules.warnings.is_empty() {
            let tally = rules.warnings.tally();
            tell(format!("note: the mods have {tally}; see `headwaters check`"));
        }
        Ok(rules)
    }

    /// For a command that takes no mods, so that nobody thinks they were applied.
    pub fn pass_over(&self, why: &str) {
        if !self.folders.is_empty() {
            tell(format!("note: {why}, so --mod is not needed"));
        }
    }
}
