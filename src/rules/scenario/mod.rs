//! A scenario: the land that a campaign is played on, and for how long.

mod coast;
mod landscape;

use serde::Deserialize;

pub use coast::Coast;
pub use landscape::{Bend, COURSE_TABLE, FEATURE_TABLE, Feature, Gradient, Landscape};

use super::{Catalog, Loader};
use crate::tables::Dice;

const SECTION: &str = "scenario";
const MAX_LAND: u32 = 100_000;
const MIN_LAND: u32 = 20;

/// The longest that any line of a river may be rolled.
const MAX_LENGTH: u32 = 500;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub description: String,
    /// None where the campaign has no end date.
    pub weeks: Option<u32>,
    /// Whether the game teaches as it goes.
    pub guided: bool,

    /// Blank hexes inside the coast. With none, and no `coast`, the map is endless.
    pub land: u32,
    /// More land for each explorer after the first.
    pub land_per_explorer: u32,
    /// The path of a drawn coast, in place of `land`.
    pub coast: Option<String>,
    #[serde(skip)]
    pub drawing: Option<Coast>,
    pub ports: u32,

    pub great_rivers: u32,
    /// Hexes from the mouth of the greatest river to its source.
    pub greatest_length: Dice,
    /// The same for the other great rivers, which are always shorter.
    pub great_length: Dice,
    /// How often each great river parts into two that are hard to tell apart.
    pub forks: u32,
    /// The fewest hexes between the greatest river's source and any port.
    pub source_distance: u32,
    /// Lesser rivers that reach the sea, where there is room for them.
    pub small_rivers: u32,
    pub small_length: Dice,
    /// Rivers that end in a lake or marsh.
    pub inland_rivers: u32,
}

impl Scenario {
    pub fn is_bounded(&self) -> bool {
        self.land > 0 || self.coast.is_some()
    }

    pub(super) fn load_all(loader: &mut Loader) -> Catalog<Self> {
        let mut scenarios: Catalog<Self> = loader.catalog(SECTION);
        for (id, scenario) in &mut scenarios {
            if scenario.name.is_empty() {
                scenario.name.clone_from(id);
            }
            if let Some(path) = &scenario.coast {
                scenario.drawing = Coast::load(loader, id, path);
            }
            if scenario.is_bounded() {
                scenario.ports = scenario.ports.max(1);
            }
            scenario.check(id, loader);
        }
        scenarios
    }

    fn check(&self, id: &str, loader: &mut Loader) {
        let most = |dice: &Dice| dice.max().max(0) as u32;
        let limits = [
            ("weeks", self.weeks.unwrap_or(0), 10_000),
            ("land", self.land, MAX_LAND),
            ("land_per_explorer", self.land_per_explorer, MAX_LAND / 10),
            ("ports", self.ports, 100),
            ("great_rivers", self.great_rivers, 20),
            ("greatest_length", most(&self.greatest_length), MAX_LENGTH),
            ("great_length", most(&self.great_length), MAX_LENGTH),
            ("forks", self.forks, 10),
            ("small_rivers", self.small_rivers, 2000),
            ("small_length", most(&self.small_length), MAX_LENGTH),
            ("inland_rivers", self.inland_rivers, 2000),
        ];
        for (field, value, limit) in limits {
            if value > limit {
                loader.fault(SECTION, id, field, format!("`{field}` is at most {limit}"));
            }
        }
        if (1..MIN_LAND).contains(&self.land) {
            let message = format!("`land` is at least {MIN_LAND}, or 0 for an endless map");
            loader.fault(SECTION, id, "land", message);
        }
        if self.weeks == Some(0) {
            let message = "`weeks` is at least 1; leave it out for no end date";
            loader.fault(SECTION, id, "weeks", message);
        }
        if self.great_rivers > 0 && self.greatest_length.min() < 3 {
            let message = "great rivers need a `greatest_length` of at least 3";
            loader.fault(SECTION, id, "great_rivers", message);
        }
        if self.great_rivers > 1 && self.great_length.min() < 2 {
            let message = "more than one great river needs a `great_length` of at least 2";
            loader.fault(SECTION, id, "great_rivers", message);
        }
    }
}
