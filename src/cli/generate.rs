//! `headwaters generate`: fills a map and writes it to files.

use std::error::Error;
use std::path::{self, Path, PathBuf};

use bevy::ecs::world::World;
use clap::ArgGroup;
use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Mods, Outcome, tell};
use crate::export::json::{self, MapFile, Rolls};
use crate::export::{Export, Format, Options};
use crate::rules::{Package, RuleFiles, Rules};
use crate::terrain::{self, FillOrder, Filler, Map, MapPlan, Region, Seed, Start, WorldChart};

/// The rings filled where the land has no coast and no size is given.
const DEFAULT_RADIUS: u32 = 20;

/// Hexes filled between two steps of the progress bar.
const STEP: usize = 1 << 18;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("extent").required(true).multiple(true))]
pub struct Args {
    /// A number or any text [default: a random one, which is printed]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Fill this many rings round the seed hex
    #[arg(long, value_name = "R", group = "extent", conflicts_with = "size")]
    radius: Option<u32>,
    /// Fill a rectangle
    #[arg(long, value_name = "COLSxROWS", group = "extent", value_parser = rectangle)]
    size: Option<Region>,
    /// Fill a scenario's land, such as `continent`
    #[arg(long, value_name = "ID", group = "extent")]
    scenario: Option<String>,
    /// Extend this map, by its own seed and rules. With no size, only convert it
    #[arg(long, value_name = "MAP.json", group = "extent", conflicts_with = "start")]
    from: Option<PathBuf>,
    /// A file to write: json, csv, png, svg, gif, tmx, txt (Text Mapper) or md. May be repeated
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Vec<PathBuf>,
    /// Which blank hex is filled next
    #[arg(long, value_enum, default_value_t)]
    order: FillOrder,
    /// The kinds of the seed hex
    #[arg(long, value_name = "ELEVATION,VEGETATION,WATER")]
    start: Option<String>,
    /// Keep each hex's rolls in the JSON
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, mods: &Mods) -> Outcome {
    let asked = args.radius.map(Region::Radius).or(args.size).map(Region::checked).transpose()?;
    let formats: Vec<_> =
        args.output.iter().map(|path| Format::of(path)).collect::<Result<_, _>>()?;
    for &format in &formats {
        args.options.admit(format, asked.and_then(Region::span))?;
    }
    args.output.iter().try_for_each(|path| spare_mods(path, &mods.folders))?;
    let mut world = World::new();
    let had_rolls = args.begin(&mut world, mods)?;
    let rolls = if args.explain { Rolls::Kept } else { had_rolls };
    let region = asked.or_else(|| args.scenario.is_some().then(|| whole_land(Map::of(&world))));

    if formats.contains(&Format::Json) {
        json::admit(region.and_then(Region::hex_count).unwrap_or(0), rolls)?;
    }
    if let Some(region) = region {
        fill(&mut world, region, args.order)?;
    }
    let seed = world.resource::<Seed>();
    let export = Export {
        chart: &WorldChart::of(&world),
        rules: world.resource::<Rules>(),
        seed,
        notes: Some(world.resource()),
        caption: &format!("Surveyed from the seed {seed}"),
        options: &args.options,
        json: &|out| json::write(&world, rolls, out),
    };
    for path in &args.output {
        let bar = progress(&path.to_string_lossy(), 100)?;
        let settings = export.save(path, &|done| bar.set_position((done * 100.0) as u64))?;
        bar.finish_and_clear();
        if let Some(settings) = settings {
            tell(format!("{}: {settings}", path.display()));
        }
    }
    Ok(())
}

impl Args {
    /// Puts a new or a reopened map in `world`, and says whether that came with its rolls.
    fn begin(&self, world: &mut World, mods: &Mods) -> Result<Rolls, Box<dyn Error>> {
        let Some(path) = &self.from else {
            let start = self.start.as_deref().map(str::parse::<Start>).transpose()?;
            let plan = MapPlan { scenario: self.scenario.clone(), explorers: 1, start };
            terrain::begin(world, &mods.rules()?, self.seed(), plan)?;
            return Ok(Rolls::Omitted);
        };
        let in_file = |error| format!("{}: {error}", path.display());
        let mut file = MapFile::read(path).map_err(in_file)?;
        if let Some(stray) = &file.stray {
            if self.output.iter().any(|output| resolved(output) == resolved(path)) {
                let shown = path.display();
                return Err(format!("writing over {shown} would lose {stray}").into());
            }
            tell(format!("note: {}: leaving out {stray}", path.display()));
        }
        match (&file.seed, &self.seed) {
            (None, _) => file.seed = Some(self.seed()),
            (Some(own), Some(given)) if own != given => {
                tell(format!("note: the map keeps its own seed, {own}"));
            }
            _ => {}
        }
        let rolls = file.rolls();
        file.open(world, RuleFiles::read(&mods.folders)?.mods()).map_err(in_file)?;
        if let Some(id) = &self.scenario {
            let scenario = terrain::find_scenario(world.resource::<Rules>(), id)?;
            // On a map with a coast, a scenario still asks for the rest of the land to be filled.
            match (Map::of(world).is_bounded(), scenario.is_bounded()) {
                (false, true) => {
                    let message = "--scenario cannot give a coast to the map of --from; \
                                   extend it with --radius or --size\n";
                    clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
                }
                (true, _) => tell("note: the map keeps its own coast".to_owned()),
                (false, false) => {}
            }
        }
        Ok(rolls)
    }

    fn seed(&self) -> Seed {
        self.seed.clone().unwrap_or_else(|| {
            let seed = Seed::random();
            tell(format!("seed: {seed}"));
            seed
        })
    }
}

/// Refuses an output that would replace a file of a mod, or be read as its table or drawing.
fn spare_mods(output: &Path, folders: &[PathBuf]) -> Outcome {
    let Some(path) = resolved(output) else { return Ok(()) };
    let is_part_of = |folder: &&PathBuf| {
        let within = folder.canonicalize().ok().and_then(|root| path.strip_prefix(root).ok());
        within.map(|it| PathBuf::from(it.to_string_lossy().to_lowercase())).is_some_and(|it| {
            Package::takes(&it.to_string_lossy())
                && (path.exists() || it.starts_with("tables") || it.starts_with("art"))
        })
    };
    let Some(folder) = folders.iter().find(is_part_of) else { return Ok(()) };
    let (output, folder) = (output.display(), folder.display());
    Err(format!("{output} belongs to the mod in {folder}; write the map outside that folder")
        .into())
}

/// Where a file is or would be, with every link followed.
fn resolved(file: &Path) -> Option<PathBuf> {
    let file = path::absolute(file).ok()?;
    let unwritten = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
    file.canonicalize().ok().or_else(unwritten)
}

fn whole_land(map: &Map) -> Region {
    if map.is_bounded() {
        return Region::Everywhere;
    }
    tell(format!("note: this land has no coast; filling it to --radius {DEFAULT_RADIUS}"));
    Region::Radius(DEFAULT_RADIUS)
}

fn fill(world: &mut World, region: Region, order: FillOrder) -> Outcome {
    let mut filler = Filler::within(region, order);
    if filler.fill(world, STEP) == STEP {
        let bar = progress("filling", region.hex_count().unwrap_or(0))?;
        while filler.fill(world, STEP) == STEP {
            bar.set_position(Map::of(world).filled().len() as u64);
        }
    }
    Ok(())
}

/// Shown only on a terminal, and gone once it is dropped.
fn progress(task: &str, length: u64) -> Result<ProgressBar, Box<dyn Error>> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")?;
    Ok(ProgressBar::new(length).with_style(style).with_message(task.to_owned()))
}

fn rectangle(text: &str) -> Result<Region, &'static str> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|&side: &u32| side > 0);
    let sides = text.split_once(['x', 'X', '×']).and_then(|(a, b)| side(a).zip(side(b)));
    let (columns, rows) = sides.ok_or("give columns and rows, each at least 1, such as 40x30")?;
    Ok(Region::Size { columns, rows })
}
