//! What a command costs and what it risks. The rules charge and roll exactly these.

use hexx::Hex;
use serde::Serialize;

use super::{Leg, Outlook};
use crate::campaign::{Command, Days, Dealing, Percent, Purpose};
use crate::rules::content::{Choice, Content, Role, Stat};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stakes {
    pub days: Days,
    pub food: u32,
    pub odds: Vec<Odds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Odds {
    pub purpose: Purpose,
    pub chance: Percent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recovery {
    pub health: i32,
    pub morale: i32,
}

impl Outlook<'_> {
    pub fn stakes(&self, command: &Command) -> Stakes {
        let content = self.content();
        let stat = |stat| self.party().stat(stat);
        let venture = |purpose, base: u8, points: i32| {
            Some(Odds { purpose, chance: Percent::venture(i32::from(base) + points) })
        };
        let (days, odds) = match *command {
            Command::Move { direction } => {
                return self
                    .leg(self.at(), direction)
                    .map(|leg| self.stakes_of(leg))
                    .unwrap_or_default();
            }
            Command::March { to } => return self.stakes_of_march(to),
            Command::Retreat => return self.stakes_of_retreat(),
            Command::Hunt => {
                let game = self.here().map_or(0, |here| {
                    self.going(&here.tile, |going| going.forage) - 2 * self.wear(here)
                });
                let odds =
                    venture(Purpose::Hunt, content.food.hunt_chance, game + stat(Stat::Hunting));
                (content.food.hunt_days.get(), odds)
            }
            Command::Rest => {
                let odds =
                    venture(Purpose::Cure, content.health.rest_cure_chance, stat(Stat::Healing));
                (content.health.rest_days.get(), odds.filter(|_| self.expedition.fever))
            }
            Command::Survey => {
                let odds =
                    venture(Purpose::Survey, content.travel.survey_chance, stat(Stat::Surveying));
                (content.travel.survey_days, odds)
            }
            Command::Study { sighting } => {
                let sighting = self.expedition.sightings.get(sighting);
                return self.stakes_in_camp(sighting.map_or(Days(0), |one| one.days), None);
            }
            Command::Deal { dealing: Dealing::Help } => {
                let skill = self.hosts_aim().map_or(0, |aim| stat(aim.skill));
                (
                    content.peoples.help_days,
                    venture(Purpose::Help, content.peoples.help_chance, skill),
                )
            }
            Command::Deal { dealing: Dealing::Record } => (content.peoples.account_days, None),
            Command::Deal { dealing: Dealing::Seize } => {
                (0, venture(Purpose::Seize, content.peoples.seize_chance, stat(Stat::Defence)))
            }
            Command::Choose { choice } => {
                let choice = self.event().and_then(|event| event.choices.get(choice));
                (0, choice.and_then(|choice| self.odds_of(choice)))
            }
            _ => (0, None),
        };
        self.stakes_in_camp(Days::of(days), odds)
    }

    pub fn odds_of(&self, choice: &Choice) -> Option<Odds> {
        let skill = choice.skill.map_or(0, |skill| self.party().stat(skill));
        let chance = Percent::venture(i32::from(choice.chance?) + skill);
        Some(Odds { purpose: Purpose::Choice, chance })
    }

    pub fn stakes_in_camp(&self, days: Days, odds: Option<Odds>) -> Stakes {
        let food = if days.0 == 0 { 0 } else { self.rations(days, self.forage(self.here())) };
        Stakes { days, food, odds: odds.into_iter().collect() }
    }

    fn stakes_of(&self, leg: Leg) -> Stakes {
        let odds = hazards([
            (Purpose::Lost, leg.lost),
            (Purpose::Fever, leg.fever),
            (Purpose::Desertion, self.chance_of_desertion()),
            (Purpose::Robbery, self.chance_of_robbery(leg.to)),
        ]);
        Stakes { days: leg.days, food: leg.food, odds }
    }

    fn stakes_of_march(&self, to: Hex) -> Stakes {
        let route = self.route(to).unwrap_or_default();
        let odds = hazards([(Purpose::Lost, route.lost), (Purpose::Fever, route.fever)]);
        Stakes { days: route.days, food: route.food, odds }
    }

    fn stakes_of_retreat(&self) -> Stakes {
        let travel = &self.content().travel;
        let hexes = i64::from(self.nearest_port().1);
        let friends = self.goodwill(self.expedition.country) / 2;
        let risk = (hexes * i64::from(travel.retreat_risk_a_hex)).min(1000) as i32;
        let chance = Percent::venture(i32::from(travel.retreat_chance) + friends - risk);
        Stakes {
            days: Days::of(hexes * i64::from(travel.retreat_days_a_hex)),
            food: 0,
            odds: vec![Odds { purpose: Purpose::Retreat, chance }],
        }
    }

    /// The chance that a cache at `hex` has been robbed by today. Only food is taken.
    pub fn chance_of_robbery(&self, hex: Hex) -> Percent {
        let cache = self.knowledge.caches.iter().find(|cache| cache.hex == hex);
        let Some(cache) = cache.filter(|it| self.party_with(&it.stores).count(Role::Food) > 0)
        else {
            return Percent(0);
        };
        let food = &self.content().food;
        let points = self.explorer.today.since(cache.left).at_weekly(food.robbery_chance_a_week);
        let points = points.min(food.most_robbery_chance.into());
        Percent::of(points * (100 - self.party().stat(Stat::Defence)) / 100)
    }

    /// What a rest mends: more as a welcome guest, and nothing where the party goes hungry.
    pub fn recovery(&self, stakes: &Stakes) -> Option<Recovery> {
        let Content { health, peoples, morale, .. } = self.content();
        let is_guest =
            self.hosts().is_some_and(|(_, hosts)| hosts.goodwill >= peoples.welcome.into());
        let in_camp = i32::from(health.rest_heals) * (100 + self.party().stat(Stat::Healing)) / 100;
        (self.party().count(Role::Food) >= stakes.food).then(|| Recovery {
            health: in_camp + if is_guest { peoples.guest_heals.into() } else { 0 },
            morale: morale.rest.into(),
        })
    }
}

fn hazards<const N: usize>(chances: [(Purpose, Percent); N]) -> Vec<Odds> {
    let possible = chances.into_iter().filter(|(_, chance)| chance.0 > 0);
    possible.map(|(purpose, chance)| Odds { purpose, chance }).collect()
}
