//! Who plays, and the start of a campaign.

use std::fmt;
use std::str::FromStr;

use bevy::ecs::prelude::*;
use clap::ValueEnum;
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::outlook::{LONGEST_NAME, is_name};
use super::state::{Country, Seats};
use super::{Day, Days, Expedition, Explorer, Journal, Knowledge, Member, Seat, Society, play};
use crate::rules::{Rules, Ruleset};
use crate::tables::{keyed_rng, name_hash};
use crate::terrain::{self, Map, MapPlan, Seed, TerrainError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    /// A seed that nobody chose stays hidden until the end.
    pub secret_seed: bool,
    pub scenario: String,
    pub entrants: Vec<Entrant>,
}

impl Setup {
    pub const MOST_EXPLORERS: usize = 6;
    /// One person against two rivals.
    pub const DEFAULT_CONTROLLERS: [Controller; 3] = [
        Controller::Human,
        Controller::Computer(Style::River, Difficulty::Normal),
        Controller::Computer(Style::Envoy, Difficulty::Normal),
    ];

    /// The first that the rules declare: `continent`, unless a mod removes it.
    pub fn default_scenario(rules: &Ruleset) -> &str {
        rules.scenarios.keys().next().map_or("", String::as_str)
    }

    /// With no `seed`, a random and secret one.
    pub fn new(seed: Option<Seed>, scenario: &str, controllers: &[Controller]) -> Self {
        Self {
            secret_seed: seed.is_none(),
            seed: seed.unwrap_or_else(Seed::random),
            scenario: scenario.to_owned(),
            entrants: controllers.iter().copied().map(Entrant::new).collect(),
        }
    }
}

/// A name or a profession that is not given is dealt from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub controller: Controller,
    pub name: Option<String>,
    pub profession: Option<String>,
}

impl Entrant {
    pub const fn new(controller: Controller) -> Self {
        Self { controller, name: None, profession: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Controller {
    Human,
    Computer(Style, Difficulty),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    River,
    Naturalist,
    Envoy,
    Coaster,
    Reckless,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// Reads `human`, a style such as `river`, or a style and a difficulty such as `river:hard`.
impl FromStr for Controller {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let (style, difficulty) = text.split_once(':').unwrap_or((text, "normal"));
        match (Style::from_str(style, true), Difficulty::from_str(difficulty, true)) {
            (Ok(style), Ok(difficulty)) => Ok(Self::Computer(style, difficulty)),
            _ => Err(SetupError::UnknownController(text.to_owned())),
        }
    }
}

/// As [`FromStr`] reads it.
impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Human => "human".to_owned(),
            Self::Computer(style, Difficulty::Normal) => format!("{style:?}").to_lowercase(),
            Self::Computer(style, difficulty) => format!("{style:?}:{difficulty:?}").to_lowercase(),
        })
    }
}

#[derive(Debug, Error)]
pub enum SetupError {
    #[error("a campaign has 1 to {most} explorers, not {0}", most = Setup::MOST_EXPLORERS)]
    ExplorerCount(usize),
    #[error(
        "`{0}` is not an explorer: use human, river, naturalist, envoy, coaster, reckless or \
         random, the last six with :easy, :normal or :hard if you wish"
    )]
    UnknownController(String),
    #[error("there is no profession `{0}`")]
    UnknownProfession(String),
    #[error("an explorer's name is 1 to {LONGEST_NAME} letters on one line")]
    BadName,
    #[error("the scenario `{0}` has no port to set out from")]
    NoPort(String),
    #[error(transparent)]
    Terrain(#[from] TerrainError),
}

/// Begins a campaign, in place of any map or campaign that `world` holds.
pub fn start(world: &mut World, rules: &Rules, setup: Setup) -> Result<(), SetupError> {
    let members = enrol(rules, &setup)?;
    clear(world);
    let explorers = members.len() as u8;
    let plan = MapPlan { scenario: Some(setup.scenario.clone()), explorers, ..MapPlan::default() };
    terrain::begin(world, rules, setup.seed.clone(), plan)?;

    let (ports, coast) = world.run_system_cached(play::chart_coast).unwrap_or_default();
    if ports.is_empty() {
        return Err(SetupError::NoPort(setup.scenario));
    }
    let scenario = &rules.scenarios[&setup.scenario];
    // Whoever sets out without choosing a port should have a great river to follow.
    let width = |port: &usize| coast.get(ports[*port].hex)?.tile.reach.map(|reach| reach.width);
    let widest = (0..ports.len()).map(|port| width(&port)).max().flatten();
    let mouths: Vec<usize> = (0..ports.len()).filter(|port| width(port) == widest).collect();
    let first = (setup.seed.value() % mouths.len() as u64) as usize;
    let seats = (0..explorers).map(|seat| {
        let port = mouths[(first + usize::from(seat)) % mouths.len()];
        let expedition = Expedition::new(1, port, ports[port].hex);
        let knowledge: Knowledge = coast.clone();
        world.spawn((Explorer::new(Seat(seat)), expedition, knowledge, Journal::default())).id()
    });
    let seats = Seats(seats.collect());
    world.insert_resource(seats);
    world.insert_resource(Country::default());
    let map = Map::of(world);
    let land = map.land().map(|hex| (hex, map.inland(hex))).collect();
    world.insert_resource(Society {
        last_day: scenario.weeks.map(|weeks| Day(0) + Days::weeks(weeks)),
        guided: scenario.guided,
        active: Some(Seat(0)),
        setup,
        members,
        ports,
        land,
        publications: Vec::new(),
        awards: Vec::new(),
    });
    play::install(world);
    play::open(world);
    Ok(())
}

/// Takes the campaign and its map out of `world`.
pub fn clear(world: &mut World) {
    for explorer in world.remove_resource::<Seats>().into_iter().flat_map(|seats| seats.0) {
        world.despawn(explorer);
    }
    world.remove_resource::<Society>();
    world.remove_resource::<Country>();
    terrain::clear(world);
}

fn enrol(rules: &Ruleset, setup: &Setup) -> Result<Vec<Member>, SetupError> {
    if !(1..=Setup::MOST_EXPLORERS).contains(&setup.entrants.len()) {
        return Err(SetupError::ExplorerCount(setup.entrants.len()));
    }
    let mut rng = keyed_rng(&[setup.seed.value(), name_hash("enrolment")]);
    let professions = &rules.content.professions;
    let mut deck: Vec<&String> = professions.keys().collect();
    deck.shuffle(&mut rng);
    deck.sort_by_key(|id| setup.entrants.iter().any(|one| one.profession.as_ref() == Some(id)));
    let mut deck = deck.into_iter().cycle();

    let mut taken: Vec<String> = setup.entrants.iter().filter_map(|one| one.name.clone()).collect();
    let member = |entrant: &Entrant| {
        let name = entrant.name.clone().unwrap_or_else(|| unlike_name(rules, &taken, &mut rng));
        taken.push(name.clone());
        if entrant.name.is_some() && !is_name(&name) {
            return Err(SetupError::BadName);
        }
        let profession = entrant.profession.as_ref().or_else(|| deck.next());
        let profession = profession.cloned().unwrap_or_default();
        if !professions.contains_key(&profession) {
            return Err(SetupError::UnknownProfession(profession));
        }
        Ok(Member::new(name.trim().to_owned(), profession, entrant.controller))
    };
    setup.entrants.iter().map(member).collect()
}

/// An explorer's name that shares no word with those `taken`, where the name table has enough.
pub fn unlike_name(rules: &Ruleset, taken: &[String], rng: &mut impl Rng) -> String {
    const TRIES: usize = 20;
    let is_taken = |word: &str| taken.iter().any(|name| name.split(' ').any(|used| used == word));
    let names = (0..TRIES).map(|_| rules.names.roll("explorer", rng));
    names
        .min_by_key(|name| name.split(' ').filter(|word| is_taken(word)).count())
        .unwrap_or_default()
}
