//! The explorers of a new campaign: their names, their professions and who plays them.

use bevy::prelude::*;
use clap::ValueEnum;

use crate::campaign::{Controller, Difficulty, Entrant, Setup, Style, unlike_name};
use crate::rules::{Rules, Ruleset};
use crate::tables::keyed_rng;
use crate::terrain::Seed;
use crate::ui::kit::theme::{RULE, VELLUM};
use crate::ui::kit::*;

const PROFESSION_WIDTH: f32 = 210.0;
const PLAYER_WIDTH: f32 = 230.0;
const SKILL_WIDTH: f32 = 140.0;
const REMOVE_WIDTH: f32 = 74.0;

#[derive(Resource)]
pub struct Roster(Vec<Entrant>);

impl FromWorld for Roster {
    fn from_world(world: &mut World) -> Self {
        let mut roster = Self(Vec::new());
        for controller in Setup::DEFAULT_CONTROLLERS {
            roster.add(world.resource::<Rules>(), controller);
        }
        roster
    }
}

impl Roster {
    /// A blank name, or a profession that the mods have since removed, is left to the seed.
    pub fn entrants(&self, rules: &Ruleset) -> Vec<Entrant> {
        let entrant = |one: &Entrant| Entrant {
            controller: one.controller,
            name: one.name.clone().filter(|name| !name.trim().is_empty()),
            profession: one
                .profession
                .clone()
                .filter(|id| rules.content.professions.contains_key(id)),
        };
        self.0.iter().map(entrant).collect()
    }

    fn add(&mut self, rules: &Ruleset, controller: Controller) {
        let mut rng = keyed_rng(&[Seed::random().value(), self.0.len() as u64]);
        let taken: Vec<_> = self.0.iter().filter_map(|one| one.name.clone()).collect();
        let name = Some(unlike_name(rules, &taken, &mut rng));
        self.0.push(Entrant { name, ..Entrant::new(controller) });
    }
}

fn add_rival(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    let mut roster = world.resource_mut::<Roster>();
    let is_new =
        |style: &Style| roster.0.iter().all(|one| style_of(one.controller) != Some(*style));
    let style = Style::value_variants().iter().copied().find(is_new).unwrap_or(Style::River);
    roster.add(&rules, Controller::Computer(style, Difficulty::Normal));
}

const fn style_of(controller: Controller) -> Option<Style> {
    match controller {
        Controller::Human => None,
        Controller::Computer(style, _) => Some(style),
    }
}

pub fn draw(world: &World) -> El {
    let (Roster(entrants), rules) = (world.resource(), world.resource::<Rules>());
    let over = |words, width| heading(words).centred().width(width);
    let head = row().gap(10.0).children([
        heading("Explorers").grow(),
        over("Profession", PROFESSION_WIDTH),
        over("Played by", PLAYER_WIDTH),
        over("Skill", SKILL_WIDTH),
        El::default().width(REMOVE_WIDTH),
    ]);
    let lines = entrants.iter().enumerate().map(|(seat, entrant)| {
        let name = field(entrant.name.as_deref().unwrap_or_default(), move |world, name| {
            edit(world, seat, |entrant| entrant.name = Some(name));
        });
        let remove =
            small_button("Remove", move |world| _ = world.resource_mut::<Roster>().0.remove(seat));
        row().gap(10.0).children([
            name.grow(),
            profession(rules, seat, entrant).width(PROFESSION_WIDTH),
            player(seat, entrant.controller).width(PLAYER_WIDTH),
            skill(seat, entrant.controller).width(SKILL_WIDTH),
            remove.enabled(entrants.len() > 1).width(REMOVE_WIDTH),
        ])
    });
    let add = small_button("Add an explorer", add_rival);
    let add = row().key("add").child(add.enabled(entrants.len() < Setup::MOST_EXPLORERS));
    column().gap(6.0).style(|node| node.margin.top = px(6)).child(head).children(lines).child(add)
}

fn edit(world: &mut World, seat: usize, change: impl FnOnce(&mut Entrant)) {
    world.resource_mut::<Roster>().0.get_mut(seat).map(change);
}

fn profession(rules: &Ruleset, seat: usize, entrant: &Entrant) -> El {
    let professions = &rules.content.professions;
    let options = [None].into_iter().chain(professions.keys().cloned().map(Some)).collect();
    let words = match entrant.profession.as_ref().and_then(|id| professions.get(id)) {
        Some(profession) => (profession.name.as_str(), profession.description.as_str()),
        None => ("Any", "One is dealt at the start."),
    };
    dial(words, options, &entrant.profession, move |world, id| {
        edit(world, seat, |entrant| entrant.profession = id);
    })
}

fn player(seat: usize, controller: Controller) -> El {
    let words = match style_of(controller) {
        None => {
            ("A person", "Played at this screen. A curtain hides one person’s map from the next.")
        }
        Some(Style::River) => ("Computer: river-hunter", "Goes after the great source."),
        Some(Style::Naturalist) => ("Computer: naturalist", "Stops to study all that it finds."),
        Some(Style::Envoy) => ("Computer: envoy", "Makes friends, and follows their reports."),
        Some(Style::Coaster) => ("Computer: coaster", "Never strays far from the sea."),
        Some(Style::Reckless) => ("Computer: daredevil", "Presses on when it should turn back."),
        Some(Style::Random) => ("Computer: wanderer", "Gives its orders at random."),
    };
    let difficulty = match controller {
        Controller::Human => Difficulty::Normal,
        Controller::Computer(_, difficulty) => difficulty,
    };
    let computers =
        Style::value_variants().iter().map(|&style| Controller::Computer(style, difficulty));
    let options = [Controller::Human].into_iter().chain(computers).collect();
    dial(words, options, &controller, hand_over(seat))
}

fn skill(seat: usize, controller: Controller) -> El {
    let Controller::Computer(style, difficulty) = controller else { return El::default() };
    let name = match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    };
    let options = Difficulty::value_variants().iter().map(|&it| Controller::Computer(style, it));
    let about = "How well it plays. It knows only what it has seen or read, as you do.";
    dial((name, about), options.collect(), &controller, hand_over(seat))
}

fn hand_over(seat: usize) -> impl Fn(&mut World, Controller) + Clone {
    move |world, controller| edit(world, seat, |entrant| entrant.controller = controller)
}

/// The option in force, between buttons that turn to the one before and the one after.
fn dial<T: Clone + PartialEq + Send + Sync + 'static>(
    (name, about): (&str, &str),
    options: Vec<T>,
    current: &T,
    choose: impl Fn(&mut World, T) + Clone + Send + Sync + 'static,
) -> El {
    let at = options.iter().position(|option| option == current).unwrap_or(0);
    let end = |label, by: usize| {
        let (next, choose) = (options[(at + by) % options.len()].clone(), choose.clone());
        let turn = pressable(move |world| choose(world, next.clone())).emphasis(Emphasis::Quiet);
        turn.pad(0.0, 2.0).width(26.0).centred().child(strong(label)).hint(about)
    };
    row().fill(VELLUM).border(RULE).round(3.0).children([
        end("‹", options.len() - 1),
        small(name).centred().grow().hint(about),
        end("›", 1),
    ])
}
