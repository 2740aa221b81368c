//! Choosing a land, a seed and the explorers, and beginning.

use bevy::prelude::*;

use super::roster::{self, Roster};
use crate::campaign::{Controller, Setup};
use crate::rules::{Rules, Ruleset, Scenario};
use crate::terrain::Seed;
use crate::ui::kit::*;
use crate::ui::{campaign, notices, screen};

/// Kept while the program runs, so that a second campaign starts from the choices of the first.
#[derive(Resource, Default)]
struct Form {
    scenario: String,
    seed: String,
}

pub fn open(world: &mut World) {
    world.init_resource::<Form>();
    world.init_resource::<Roster>();
    screen::open(world, draw);
}

/// The id of the scenario that teaches.
pub fn guided(rules: &Rules) -> Option<&str> {
    rules.scenarios.iter().find(|(_, scenario)| scenario.guided).map(|(id, _)| id.as_str())
}

pub fn begin_guided(world: &mut World) {
    if let Some(scenario) = guided(world.resource()) {
        begin(world, Setup::new(None, scenario, &[Controller::Human]));
    }
}

fn begin_as_chosen(world: &mut World) {
    let (form, rules) = (world.resource::<Form>(), world.resource::<Rules>());
    let seed = Some(form.seed.trim()).filter(|seed| !seed.is_empty()).map(Seed::new);
    let entrants = world.resource::<Roster>().entrants(rules);
    begin(world, Setup { entrants, ..Setup::new(seed, form.scenario(rules), &[]) });
}

fn begin(world: &mut World, setup: Setup) {
    if let Err(error) = campaign::begin(world, setup) {
        notices::complain(world, error);
    }
}

impl Form {
    /// The mods may have changed since it was chosen.
    fn scenario<'a>(&'a self, rules: &'a Ruleset) -> &'a str {
        let is_there = rules.scenarios.contains_key(&self.scenario);
        if is_there { &self.scenario } else { Setup::default_scenario(rules) }
    }
}

fn draw(world: &World) -> El {
    let (form, rules) = (world.resource::<Form>(), world.resource::<Rules>());
    let lands =
        rules.scenarios.iter().map(|(id, it)| land(id, it).chosen(id == form.scenario(rules)));
    let lands = El::default().gap(8.0).wrap().children(lands);
    let choices = column().gap(8.0).children([heading("The land"), lands, roster::draw(world)]);

    let seed = field(&form.seed, |world, seed| world.resource_mut::<Form>().seed = seed);
    let about_seed =
        "Any words or number. Left blank, the land is random, and its seed is told at the end.";
    let foot = footer()
        .child(heading("Seed"))
        .child(seed.width(190.0).on_key(KeyCode::Enter, begin_as_chosen))
        .child(aside(about_seed).grow())
        .child(button("Begin", begin_as_chosen).primary().width(130.0));
    let content = column().gap(12.0).style(|node| node.min_height = px(0));
    screen::sheet("New campaign", 1000.0, content.children([scroll(choices), rule(), foot]))
}

fn land(id: &str, scenario: &Scenario) -> El {
    let length = scenario.weeks.map_or("No end date".to_owned(), |weeks| format!("{weeks} weeks"));
    let id = id.to_owned();
    pressable(move |world| world.resource_mut::<Form>().scenario.clone_from(&id))
        .pad(10.0, 8.0)
        .gap(2.0)
        .grow()
        .style(|node| node.flex_basis = px(200))
        .child(strong(&scenario.name))
        .child(text(Face::SmallItalic, length))
        .child(small(&scenario.description))
}
