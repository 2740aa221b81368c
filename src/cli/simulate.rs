//! `headwaters simulate`: whole campaigns between computer explorers.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Mods, Outcome};
use crate::bots::simulation::Simulation;
use crate::campaign::{Controller, Setup};
use crate::terrain::Seed;

#[derive(clap::Args)]
pub struct Args {
    /// How many campaigns to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A number or any text. Game N is played on the seed SEED/N, counted from 0
    #[arg(long, default_value = "1", allow_hyphen_values = true)]
    seed: Seed,
    /// river, naturalist, envoy, coaster, reckless or random, each with :easy or :hard if you wish
    #[arg(long, value_delimiter = ',', default_value = "river,naturalist,envoy")]
    explorers: Vec<Controller>,
    /// The scenario to play [default: the first, which is `continent` without mods]
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// Print JSON in place of a report
    #[arg(long)]
    json: bool,
}

pub fn run(Args { games, seed, explorers, scenario, json }: Args, mods: &Mods) -> Outcome {
    let rules = mods.rules()?;
    let scenario = scenario.unwrap_or_else(|| Setup::default_scenario(&rules).to_owned());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} campaigns, {eta} left")?;
    let bar = ProgressBar::new(games.into()).with_style(style);
    let summary = Simulation { games, seed, scenario, explorers }.run(&rules, || bar.inc(1));
    bar.finish_and_clear();
    let summary = summary?;
    let text =
        if json { serde_json::to_string_pretty(&summary)? + "\n" } else { summary.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
