//! What a map is made from: its seed, its land, its seed hex, its fill order and the mods.

use bevy::prelude::*;

use crate::rules::{Rules, Slot, WaterRole};
use crate::terrain::{FillOrder, Seed, Start};
use crate::ui::atlas::draft::{Beginning, Draft, Growth, Recipe};
use crate::ui::atlas::playback::Playback;
use crate::ui::atlas::table;
use crate::ui::kit::*;
use crate::ui::menus;

const GROWTHS: [(Growth, &str, &str); 4] = [
    (Growth::Fill(FillOrder::Random), "Random", "Any blank hex that touches the map."),
    (Growth::Fill(FillOrder::Rings), "Rings", "Outward, ring by ring."),
    (Growth::Fill(FillOrder::Walk), "Walk", "Round one wandering party."),
    (Growth::Expeditions, "Expeditions", "Four parties follow rivers and make for blank land."),
];

pub fn form(world: &World) -> El {
    let beginning = match &world.resource::<Draft>().story().beginning {
        Beginning::Rolled(recipe) => rolled(world, recipe),
        Beginning::Opened { .. } => (column().gap(5.0))
            .child(aside("This map came from a file. Play, or click a blank hex, to extend it."))
            .child(small_button("Begin a new map", |world| {
                table::begin_anew(world, Recipe::endless(Seed::random()));
            })),
    };
    column().gap(5.0).child(beginning).child(growth(world)).child(mods(world))
}

fn change(world: &mut World, change: impl FnOnce(&mut Recipe)) {
    if let Beginning::Rolled(mut recipe) = world.resource::<Draft>().story().beginning.clone() {
        change(&mut recipe);
        table::begin_anew(world, recipe);
    }
}

fn rolled(world: &World, recipe: &Recipe) -> El {
    let rules = world.resource::<Rules>();
    let seed = field(&recipe.seed.to_string(), |world, text| {
        change(world, |recipe| recipe.seed = Seed::new(text));
        world.resource_mut::<Draft>().join_letters();
    });
    let another = small_button("Another", |world| change(world, |it| it.seed = Seed::random()));
    let bounded = rules.scenarios.iter().filter(|(_, it)| it.is_bounded() && !it.guided);
    let lands = bounded.map(|(id, scenario)| (Some(id.clone()), scenario.name.as_str()));
    let lands = std::iter::once((None, "Endless")).chain(lands);
    (column().gap(5.0))
        .child(row().gap(6.0).child(heading("Seed")).child(seed.grow()).child(another))
        .child(heading("Land"))
        .child(choice(lands, &recipe.scenario, |world, id| change(world, |it| it.scenario = id)))
        .child(heading("Seed hex"))
        .children((0..3).map(|layer| seed_kind(rules, recipe, layer)))
}

/// One of the three layers of the seed hex, and buttons that step through its kinds.
fn seed_kind(rules: &Rules, recipe: &Recipe, index: usize) -> El {
    let layers = [Slot::ELEVATION, Slot::VEGETATION, Slot::WATER].map(|slot| rules.layer(slot));
    let named = recipe.start.as_ref().map(|it| [&it.elevation, &it.vegetation, &it.water]);
    let kinds: [_; 3] = std::array::from_fn(|at| {
        let chosen = named.and_then(|names| layers[at].find(names[at]));
        &layers[at][chosen.unwrap_or(layers[at].start)]
    });
    let (layer, current) = (layers[index], kinds[index]);
    let on_land =
        layer.in_play().iter().map(|&kind| &layer[kind]).filter(|it| it.role != WaterRole::Sea);
    let ids: Vec<String> = on_land.map(|kind| kind.id.clone()).collect();
    let place = ids.iter().position(|id| *id == current.id).unwrap_or(0);
    let all = kinds.map(|kind| kind.id.clone());
    let step = move |world: &mut World, by: i32| {
        let mut all = all.clone();
        all[index] = ids[(place as i32 + by).rem_euclid(ids.len() as i32) as usize].clone();
        let [elevation, vegetation, water] = all;
        change(world, |recipe| recipe.start = Some(Start { elevation, vegetation, water }));
    };
    row().child(small(&layer.name).grow()).child(stepper(small(&current.name).width(88.0), step))
}

fn growth(world: &World) -> El {
    let current = world.resource::<Playback>().growth;
    let buttons = GROWTHS.map(|(growth, name, about)| {
        let choose = move |world: &mut World| choose_growth(world, growth);
        small_button(name, choose).chosen(growth == current).hint(about)
    });
    column().gap(5.0).child(heading("Fill order")).child(row().gap(4.0).wrap().children(buttons))
}

/// A map that has only grown is grown again. One that has been edited carries on in the new way.
fn choose_growth(world: &mut World, growth: Growth) {
    world.resource_mut::<Playback>().growth = growth;
    if !world.resource::<Draft>().story().has_edits() {
        change(world, |_| ());
    }
}

fn mods(world: &World) -> El {
    let mods = world.resource::<Rules>().files.mods();
    let names: Vec<&str> = mods.iter().map(|package| package.name.as_str()).collect();
    let names = if names.is_empty() { "None".to_owned() } else { names.join(", ") };
    let choose = small_button("Choose", menus::mods);
    (column().gap(5.0))
        .child(row().gap(6.0).child(heading("Mods")).child(small(names).grow()).child(choose))
        .child(aside("Save a mod’s table, and this seed regrows from it at once."))
}
