//! All that a campaign is made of besides terrain: goods, people, events and the numbers of play.

mod balance;
mod check;
mod discovery;
mod dormant;
mod event;
mod good;
mod land;
mod lesson;
mod lines;
mod people;
mod prune;
mod rivals;
mod stat;

pub use balance::*;
pub use discovery::{Category, Discovery, Prize, Wonder};
pub use event::{Choice, Companionship, Condition, Event, Mode, Outcome, Subject, Trigger};
pub use good::{Good, Preset, Role};
pub use lesson::{Lesson, Lessons};
pub use lines::Lines;
pub use people::{Aim, Commission, Custom, Goal, Profession, Sponsor, Trait};
pub use rivals::{RivalRules, Skill, Temper};
pub use stat::{Bonus, Stat};

use super::{Catalog, Layer, Loader};

pub struct Content {
    pub goods: Catalog<Good>,
    pub presets: Catalog<Preset>,
    pub professions: Catalog<Profession>,
    pub traits: Catalog<Trait>,
    pub sponsors: Catalog<Sponsor>,
    pub aims: Catalog<Aim>,
    pub customs: Catalog<Custom>,
    pub discoveries: Catalog<Discovery>,
    pub wonders: Catalog<Wonder>,
    pub prizes: Catalog<Prize>,
    pub events: Catalog<Event>,
    /// Never empty.
    pub seasons: Catalog<Season>,
    pub port: PortRules,
    pub travel: TravelRules,
    pub pace: PaceRules,
    pub food: FoodRules,
    pub health: HealthRules,
    pub morale: MoraleRules,
    pub fame: FameRules,
    pub peoples: PeopleRules,
    pub rivals: RivalRules,
    pub lines: Lines,
    pub lessons: Lessons,
}

impl Content {
    pub(super) fn load(loader: &mut Loader, layers: &[Layer]) -> Option<Self> {
        // Every section is read before any failure ends the load, so that all faults are found.
        let (port, travel) = (loader.settings("port"), loader.settings("travel"));
        let (pace, food) = (loader.settings("pace"), loader.settings("food"));
        let (health, morale) = (loader.settings("health"), loader.settings("morale"));
        let (fame, peoples) = (loader.settings("fame"), loader.settings("peoples"));
        let (lines, lessons) = (loader.settings("journal"), loader.settings("lessons"));
        let rivals = loader.settings("rivals");
        let mut content = Self {
            goods: loader.catalog("good"),
            presets: loader.catalog("preset"),
            professions: loader.catalog("profession"),
            traits: loader.catalog("trait"),
            sponsors: loader.catalog("sponsor"),
            aims: loader.catalog("aim"),
            customs: loader.catalog("custom"),
            discoveries: loader.catalog("discovery"),
            wonders: loader.catalog("wonder"),
            prizes: loader.catalog("prize"),
            events: loader.catalog("event"),
            seasons: loader.catalog("season"),
            port: port?,
            travel: travel?,
            pace: pace?,
            food: food?,
            health: health?,
            morale: morale?,
            fame: fame?,
            peoples: peoples?,
            rivals: rivals?,
            lines: lines?,
            lessons: lessons?,
        };
        prune::prune(&mut content, loader);
        check::check(&content, loader);
        if !loader.has_errors() {
            dormant::warn(&content, layers, loader);
        }
        Some(content)
    }

    /// The good that is given when the rules call for one of this role.
    pub fn usual_good(&self, role: Role) -> Option<(&str, &Good)> {
        self.goods.iter().find(|(_, good)| good.role == role).map(|(id, good)| (id.as_str(), good))
    }

    /// The season of a week, counted from 1, with its id.
    pub fn season_in(&self, week: u32) -> (&str, &Season) {
        let weeks = |season: &Season| u32::from(season.weeks.get());
        let mut left = week.saturating_sub(1) % self.seasons.values().map(weeks).sum::<u32>();
        for (id, season) in &self.seasons {
            match left.checked_sub(weeks(season)) {
                Some(rest) => left = rest,
                None => return (id, season),
            }
        }
        unreachable!("a week of the year falls in one of its seasons")
    }
}
