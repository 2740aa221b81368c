//! `headwaters play`: straight into a campaign, in the window or over JSON lines.

use std::path::PathBuf;

use super::window::Start;
use super::{Mods, Outcome, headless, window};
use crate::campaign::{Controller, Setup};
use crate::rules::Rules;
use crate::save::SaveFile;
use crate::terrain::Seed;

#[derive(clap::Args)]
pub struct Args {
    /// A number or any text. Without one, a random seed is kept secret until the end
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// continent, short, endless, guided, or one that a mod adds [default: the first of these]
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// One to six of human, river, naturalist, envoy, coaster, reckless and random. A computer
    /// explorer can have a level, as in river:hard [default: human,river,envoy; alone when guided]
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    explorers: Vec<String>,
    /// Continue a save, under the rules that it carries
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "scenario", "explorers"])]
    load: Option<PathBuf>,
    /// Play with no window: one JSON object a line, each way
    #[arg(long)]
    headless: bool,
    /// Save to this file after every command
    #[arg(long, value_name = "FILE", requires = "headless")]
    save: Option<PathBuf>,
}

pub fn run(args: Args, mods: &Mods) -> Outcome {
    let start = match args.load {
        Some(path) => {
            mods.pass_over("a save carries its rules");
            Start::Load(path)
        }
        None => {
            let named = args.explorers.iter().map(|name| name.parse());
            let named: Vec<Controller> = named.collect::<Result<_, _>>()?;
            let rules = Rules::load(&mods.folders)?;
            let scenario = args.scenario.as_deref().unwrap_or(Setup::default_scenario(&rules));
            let controllers = match &*named {
                [] if rules.scenarios.get(scenario).is_some_and(|one| one.guided) => {
                    &[Controller::Human][..]
                }
                [] => &Setup::DEFAULT_CONTROLLERS,
                named => named,
            };
            Start::New(Setup::new(args.seed, scenario, controllers))
        }
    };
    if args.headless {
        headless::run(start, mods, args.save.map(SaveFile::on_disk))
    } else {
        window::play(mods, start)
    }
}
