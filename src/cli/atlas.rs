//! `headwaters atlas`: watch and steer a map as it grows.

use std::path::PathBuf;

use super::{Mods, Outcome, window};
use crate::terrain::Seed;

#[derive(clap::Args)]
pub struct Args {
    /// A number or any text [default: a random one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// A map to open and extend
    #[arg(long, value_name = "MAP.json", conflicts_with = "seed")]
    from: Option<PathBuf>,
}

#[cfg(feature = "window")]
pub fn run(args: Args, mods: &Mods) -> Outcome {
    use crate::ui::atlas::{self, Beginning, Opening, Recipe};
    use crate::ui::{Screen, go};

    window::open(mods, |world| {
        let beginning = match args.from {
            Some(path) => atlas::read(&path, world.resource())?,
            None => Beginning::Rolled(Recipe::endless(args.seed.unwrap_or_else(Seed::random))),
        };
        world.insert_resource(Opening(beginning));
        go(world, Screen::Atlas);
        Ok(())
    })
}

#[cfg(not(feature = "window"))]
pub fn run(_: Args, _: &Mods) -> Outcome {
    window::absent()
}
