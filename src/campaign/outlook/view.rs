//! An explorer's knowledge as plain data, with everything named: the `view` of headless play.

use std::collections::BTreeMap;

use hexx::Hex;
use serde::Serialize;

use super::{Forecast, Offer, Outlook, Progress, Prospects};
use crate::campaign::*;
use crate::rules::content::{Category, Lesson};
use crate::terrain::{Metres, Port, Reach, axial};

#[derive(Serialize)]
pub struct View<'w> {
    seat: Seat,
    phase: Phase,
    day: Day,
    week: u32,
    last_day: Option<Day>,
    season: &'w str,
    seed: Option<String>,
    expedition: u32,
    #[serde(with = "axial")]
    at: Hex,
    funds: Funds,
    unpublished_fame: Fame,
    prospects: Prospects,
    food_days: Days,
    days_to_port: Days,
    food_to_port: u32,
    health_at_port: Option<i32>,
    health: i32,
    morale: i32,
    fever: bool,
    injured: bool,
    in_peril: bool,
    thirst: Days,
    pace: Pace,
    stores: &'w Stores,
    forecast: Forecast,
    companions: &'w [Companion],
    commission: Option<(String, Progress)>,
    promise: Option<&'w Promise>,
    event: Option<EventView<'w>>,
    village: Option<&'w str>,
    lesson: Option<&'w Lesson>,
    offers: Vec<Offer>,
    finds: Vec<FindView<'w>>,
    goodwill: BTreeMap<&'w str, i32>,
    standings: Vec<StandingView<'w>>,
    awards: &'w [Award],
    ports: &'w [Port],
    forks: &'w [Fork],
    rumours: &'w [Rumour],
    caches: &'w [Cache],
    last_camps: Vec<[i32; 2]>,
    hexes: Vec<HexView<'w>>,
}

#[derive(Serialize)]
struct EventView<'w> {
    title: String,
    family: &'w str,
    text: String,
}

#[derive(Serialize)]
struct FindView<'w> {
    name: &'w str,
    category: Category,
    fame: Fame,
    price: Option<Funds>,
}

impl<'w> FindView<'w> {
    fn of(find: &'w Find) -> Self {
        Self { name: &find.name, category: find.category, fame: find.fame, price: find.price }
    }
}

#[derive(Serialize)]
struct StandingView<'w> {
    seat: Seat,
    name: &'w str,
    profession: &'w str,
    controller: Controller,
    fame: Fame,
    afield: bool,
    expeditions: u32,
    lost: u32,
    published: Vec<FindView<'w>>,
}

#[derive(Serialize)]
struct HexView<'w> {
    q: i32,
    r: i32,
    elevation: &'w str,
    vegetation: &'w str,
    water: &'w str,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    river: Option<Reach>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peak: Option<Metres>,
    #[serde(skip_serializing_if = "Option::is_none")]
    village: Option<&'w str>,
}

impl<'w> Outlook<'w> {
    pub fn view(&self) -> View<'w> {
        let &Self { society, explorer, expedition, knowledge, .. } = self;
        let (days_to_port, food_to_port) = self.way_home();
        let event = self.event().map(|event| EventView {
            title: self.event_text(&event.title),
            family: &event.family,
            text: self.event_text(&event.text),
        });
        View {
            seat: explorer.seat,
            phase: self.phase(),
            day: explorer.today,
            week: explorer.today.week(),
            last_day: society.last_day,
            season: self.season().0,
            seed: society.seed().map(ToString::to_string),
            expedition: expedition.number,
            at: self.at(),
            funds: explorer.funds,
            unpublished_fame: self.prospects().total(),
            prospects: self.prospects(),
            food_days: self.food_lasts(),
            days_to_port,
            food_to_port,
            health_at_port: self.route_home().map(|route| route.health),
            health: expedition.health,
            morale: expedition.morale,
            fever: expedition.fever,
            injured: expedition.injured,
            in_peril: self.in_peril(),
            thirst: expedition.thirst,
            pace: expedition.pace,
            stores: &expedition.stores,
            forecast: self.forecast(),
            companions: &expedition.companions,
            commission: self
                .commission()
                .map(|(terms, progress)| (self.goal_text(terms), progress)),
            promise: expedition.promise.as_ref(),
            event,
            village: self.hosts().map(|(village, _)| village.name.as_str()),
            lesson: self.lesson(),
            offers: self.offers(),
            finds: expedition.finds.iter().map(FindView::of).collect(),
            goodwill: explorer
                .relations
                .iter()
                .map(|one| (one.name.as_str(), one.goodwill))
                .collect(),
            standings: society.ranking().into_iter().map(|seat| self.standing(seat)).collect(),
            awards: &society.awards,
            ports: &society.ports,
            forks: &knowledge.forks,
            rumours: &knowledge.rumours,
            caches: &knowledge.caches,
            last_camps: knowledge.camps.iter().map(|camp| camp.hex.to_array()).collect(),
            hexes: knowledge.hexes().iter().map(|(_, known)| self.hex_view(known)).collect(),
        }
    }

    fn standing(&self, seat: Seat) -> StandingView<'w> {
        let member = self.society.member(seat);
        let own = self.society.publications.iter().filter(|publication| publication.by == seat);
        StandingView {
            seat,
            name: &member.name,
            profession: &member.profession,
            controller: member.controller,
            fame: member.fame(),
            afield: member.afield,
            expeditions: member.expeditions,
            lost: member.lost,
            published: own.map(|publication| FindView::of(&publication.find)).collect(),
        }
    }

    fn hex_view(&self, &Known { tile, status, .. }: &Known) -> HexView<'w> {
        HexView {
            q: tile.hex.x,
            r: tile.hex.y,
            elevation: &self.rules.elevation()[tile.elevation].id,
            vegetation: &self.rules.vegetation()[tile.vegetation].id,
            water: &self.rules.water()[tile.water].id,
            status,
            river: tile.reach,
            peak: tile.peak,
            village: self.knowledge.villages.get(&tile.hex).map(|village| village.name.as_str()),
        }
    }
}
