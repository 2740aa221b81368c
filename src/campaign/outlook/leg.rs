//! One step from a hex to its neighbour: how it is covered, what it costs and what it risks.

use hexx::Hex;
use serde::Serialize;

use super::Outlook;
use crate::campaign::{Days, Known, Percent};
use crate::rules::WaterRole;
use crate::rules::content::{Mode, Role, Stat};
use crate::terrain::{Direction, RiverFeature, Width, axial};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Leg {
    #[serde(with = "axial")]
    pub to: Hex,
    pub direction: Direction,
    pub mode: Mode,
    pub days: Days,
    pub food: u32,
    pub lost: Percent,
    pub fever: Percent,
    pub thirsty: bool,
    /// The hex is blank, so these figures are estimates.
    pub blind: bool,
}

impl Outlook<'_> {
    /// `None` for a step into the sea.
    pub fn leg(&self, from: Hex, direction: Direction) -> Option<Leg> {
        let (mode, days) = self.crossing(from, direction)?;
        let to = direction.of(from);
        let known = self.knowledge.get(to);
        let pace = self.expedition.pace.effect(self.content());
        Some(Leg {
            to,
            direction,
            mode,
            days,
            food: self.rations(days, self.forage_at_pace(known, pace.forage)),
            lost: if mode == Mode::Canoe { Percent(0) } else { self.chance_of_straying(known) },
            fever: self.chance_of_fever(known, days),
            thirsty: known.is_some_and(|known| self.is_thirsty(known)),
            blind: known.is_none(),
        })
    }

    /// The quickest way that the party has to cover a step, and its time.
    pub fn crossing(&self, from: Hex, direction: Direction) -> Option<(Mode, Days)> {
        let to = self.knowledge.get(direction.of(from));
        if to.is_some_and(|to| self.water_role(&to.tile) == WaterRole::Sea) {
            return None;
        }
        let by_land = self.days_by_land(to);
        let by_water = to
            .filter(|_| self.party().can_paddle())
            .and_then(|to| self.days_afloat(self.knowledge.get(from)?, direction, to));
        let (mode, days) = match by_water {
            Some(days) if days <= by_land.1 => (Mode::Canoe, days),
            _ => by_land,
        };
        Some((mode, self.at_pace(days)))
    }

    /// No step of this party's is likely to be quicker.
    pub(super) fn quickest_step(&self) -> Days {
        let travel = &self.content().travel;
        let by_land = i32::from(travel.foot_days) + self.best_change_by_riding();
        let afloat = i32::from(travel.downstream_days) + i32::from(self.season().1.downstream_days);
        self.at_pace(if self.party().can_paddle() { afloat.min(by_land) } else { by_land })
    }

    /// The days that riding adds to a step in the country that suits it best: none or fewer.
    pub fn best_change_by_riding(&self) -> i32 {
        let best = self.content().travel.animal_days.values().copied().min();
        best.filter(|_| self.is_mounted()).unwrap_or(0).min(0).into()
    }

    fn at_pace(&self, days: i32) -> Days {
        let injury = if self.expedition.injured { self.content().travel.injury_days } else { 0 };
        let pace = self.expedition.pace.effect(self.content());
        Days::of(days + i32::from(injury)).percent(pace.days_percent).max(Days(1))
    }

    fn is_mounted(&self) -> bool {
        let party = self.party();
        let riders = party.count(Role::Animal) * u32::from(self.content().travel.people_an_animal);
        riders >= party.people
    }

    fn days_by_land(&self, to: Option<&Known>) -> (Mode, i32) {
        let (travel, party) = (&self.content().travel, self.party());
        let mut days = to.map_or(travel.blank_days.into(), |to| {
            i32::from(travel.foot_days) + self.going(&to.tile, |going| going.days)
        });
        days += self.days_overloaded(party.burden_on_land());
        if party.count(Role::Animal) == 0 {
            return (Mode::Foot, days);
        }
        if let Some(to) = to {
            let here = travel.animal_days.iter().filter(|(tag, _)| self.has_tag(to, tag));
            let change: i32 = here.map(|(_, &days)| i32::from(days)).sum();
            // A few animals slow a party in bad country, but only enough for all speed it in good.
            days += if self.is_mounted() { change } else { change.max(0) };
        }
        (Mode::Animals, days)
    }

    fn days_afloat(&self, from: &Known, direction: Direction, to: &Known) -> Option<i32> {
        let (travel, party, season) = (&self.content().travel, self.party(), self.season().1);
        let navigable =
            |known: &Known| known.tile.reach.filter(|reach| reach.width >= Width::River);
        let flows =
            |known, side| navigable(known).is_some_and(|reach| reach.flows_to == Some(side));
        let is_lake = |known: &Known| self.water_role(&known.tile) == WaterRole::Lake;

        let paddling = if flows(from, direction) {
            i32::from(travel.downstream_days) + i32::from(season.downstream_days)
        } else if flows(to, direction.opposite()) {
            i32::from(travel.upstream_days) + i32::from(season.upstream_days)
        } else if (is_lake(from) && is_lake(to)) || (from.beside_sea && to.beside_sea) {
            travel.still_water_days.into()
        } else {
            return None;
        };
        let portage = match to.tile.reach.and_then(|reach| reach.feature) {
            Some(RiverFeature::Cataract) => travel.cataract_days,
            Some(RiverFeature::Waterfall(_)) => travel.waterfall_days,
            _ => 0,
        };
        let laden = self.days_overloaded((party.load, party.carries_afloat));
        let crowded = self.days_overloaded((party.people.into(), party.seats));
        Some(paddling + i32::from(portage) + laden.max(crowded))
    }

    /// The days that a step by land loses to the load, canoes and all.
    pub fn days_overloaded_on_land(&self) -> Days {
        Days::of(self.days_overloaded(self.party().burden_on_land()))
    }

    /// The days that each step loses to going back for what could not be carried.
    pub fn days_overloaded(&self, (load, capacity): (u64, u64)) -> i32 {
        if load <= capacity {
            return 0;
        }
        let travel = &self.content().travel;
        let percent_over = (load - capacity) * 100 / capacity.max(1);
        let days = percent_over.div_ceil(travel.overload_percent_a_day.get().into());
        days.min(travel.most_overload_days.into()) as i32
    }

    fn chance_of_straying(&self, to: Option<&Known>) -> Percent {
        let content = self.content();
        let points = i32::from(content.travel.lost_chance)
            + to.map_or(0, |to| self.going(&to.tile, |going| going.lost))
            + i32::from(self.expedition.pace.effect(content).lost)
            - self.party().stat(Stat::Wayfinding);
        // A path once trodden is easier to find again.
        Percent::of(if to.is_some_and(|to| to.visited) { points / 2 } else { points })
    }

    fn chance_of_fever(&self, to: Option<&Known>, days: Days) -> Percent {
        if self.expedition.fever {
            return Percent(0);
        }
        let content = self.content();
        let a_week = i32::from(content.health.fever_chance)
            + to.map_or(0, |to| self.going(&to.tile, |going| going.fever))
            + i32::from(self.season().1.fever)
            + self.fatigue()
            + i32::from(self.expedition.pace.effect(content).fever);
        Percent::of(days.at_weekly(a_week) * (100 - self.party().stat(Stat::Healing)) / 100)
    }

    /// The chance, at each step, that one of the hired hands slips away.
    pub fn chance_of_desertion(&self) -> Percent {
        let (morale, party) = (&self.content().morale, self.party());
        let has_hands = party.people > 1 + self.expedition.companions.len() as u32;
        let unrest = if has_hands { i32::from(morale.unrest) - self.expedition.morale } else { 0 };
        Percent::of(unrest * i32::from(morale.desertion_a_point))
    }
}
