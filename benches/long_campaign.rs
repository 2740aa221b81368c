//! A move, a route preview and an autosave once 100,000 hexes are known, beside a new campaign's.

use std::time::{Duration, Instant};

use bevy::ecs::world::World;
use headwaters::campaign::{self, Command, Controller, Expedition, Outlook, Setup};
use headwaters::rules::{Package, RuleFiles, Rules};
use headwaters::save::{History, Recorder, SaveFile};
use headwaters::terrain::Direction;
use tempfile::TempDir;

const HEXES: usize = 100_000;
const ROUNDS: usize = 301;
const ROUTE_HEXES: i32 = 12;

/// Nothing stops the march, and the party sees far enough to map the land quickly.
const EASY_GOING: &str = "
    travel = { event_chance = 0, village_event_chance = 0, furthest_sight = 8 }
    pace.steady = { days_percent = 100, lost = -100, forage = 0, fever = -100, discovery = -100, health = 0, morale = 0 }
    food.water_days = 255
    morale.unrest = 0
";

struct Walker {
    world: World,
    recorder: Recorder,
    file: SaveFile,
    _folder: TempDir,
}

fn main() {
    let mut walkers = [Walker::knowing(0), Walker::knowing(HEXES)];
    let rounds: Vec<_> = (0..ROUNDS).map(|_| walkers.each_mut().map(Walker::time_a_turn)).collect();
    for (part, name) in ["a move", "a route preview", "an autosave"].into_iter().enumerate() {
        let [new, old] = [0, 1].map(|walker| median(rounds.iter().map(|it| it[walker][part])));
        let ratio = old.div_duration_f64(new);
        println!("{name}: {old:.1?} on the large map, {ratio:.2} times the {new:.1?} on a new one");
    }
    for mut walker in walkers {
        let hexes = walker.outlook().knowledge.hexes().len();
        let close = time(|| walker.recorder.close(&walker.world).unwrap());
        let load = time(|| walker.file.load(&mut World::new()).unwrap());
        let kilobytes = walker.file.path().metadata().unwrap().len() / 1000;
        println!(
            "{hexes} hexes known: {kilobytes} kB, closed in {close:.1?}, loaded in {load:.1?}"
        );
    }
}

impl Walker {
    fn knowing(hexes: usize) -> Self {
        let (near, far) = (rules_with_sight(0), rules_with_sight(8));
        let setup = Setup::new(Some(1.into()), "endless", &[Controller::Human]);
        let folder = TempDir::new().unwrap();
        let file = SaveFile::on_disk(folder.path().join("game.save"));
        let recorder = Recorder::to_file(file.clone(), History::new(setup.clone(), &far));
        let mut walker = Self { world: World::new(), recorder, file, _folder: folder };
        campaign::start(&mut walker.world, &far, setup).unwrap();
        walker.play(Command::Sponsor { offer: 0 });
        walker.play(Command::Depart);
        while walker.outlook().knowledge.hexes().len() < hexes {
            walker.step();
        }
        walker.world.insert_resource(near);
        walker.recorder.flush(&walker.world).unwrap();
        walker
    }

    fn outlook(&self) -> Outlook<'_> {
        Outlook::active(&self.world).unwrap()
    }

    fn play(&mut self, command: Command) {
        campaign::submit(&mut self.world, command.clone()).unwrap();
        self.recorder.note(&self.world, command);
    }

    /// The party is kept fed and well.
    fn step(&mut self) -> Duration {
        for mut expedition in self.world.query::<&mut Expedition>().iter_mut(&mut self.world) {
            expedition.stores.set("food", 400);
            (expedition.health, expedition.encounter) = (Expedition::FULL, None);
        }
        time(|| self.play(Command::Move { direction: Direction::North }))
    }

    fn time_a_turn(&mut self) -> [Duration; 3] {
        let step = self.step();
        let to = self.outlook().at() + Direction::NorthEast.offset() * ROUTE_HEXES;
        let preview = time(|| self.outlook().route(to).unwrap());
        [step, preview, time(|| self.recorder.flush(&self.world).unwrap())]
    }
}

fn rules_with_sight(sight: u8) -> Rules {
    let mut package = Package::named("bench");
    package.insert("bench.toml", EASY_GOING.as_bytes());
    let kinds = ["dense", "forest", "grassland", "scrubland", "barren"];
    let sights = kinds.map(|kind| format!("vegetation.{kind}.sight = {sight}\n")).concat();
    package.insert("terrain.toml", sights.as_bytes());
    Rules::from_files(RuleFiles::base().with(package)).unwrap_or_else(|faults| panic!("{faults}"))
}

/// Dropping what `work` returns is not counted.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    let _kept = std::hint::black_box(work());
    began.elapsed()
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}
