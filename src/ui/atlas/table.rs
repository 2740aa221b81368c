//! Keeps the window in step with the draft: the chart, the parties, and what follows each change.

use bevy::prelude::*;

use super::draft::{Beginning, Deed, Draft, Edit, Recipe, RegrowError, Story};
use super::keepsake;
use super::lens::{self, Lens, Lineage};
use super::panels::LongRun;
use super::playback::{self, Playback};
use super::playhead::{self, ChartSoFar, Playhead};
use crate::rules::Rules;
use crate::terrain::Map;
use crate::ui::kit::redraw;
use crate::ui::{Screen, notices};
use crate::view::{Party, Selected, Shown};

/// A new seed is grown to the size of the last at once, up to this many hexes.
const QUICK_HEXES: usize = 50_000;

/// Shows a map that has been made anew.
pub fn lay_out(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    if Lens::all(&rules).iter().all(|(lens, _)| lens != world.resource()) {
        world.insert_resource(Lens::Off);
    }
    if world.get_resource::<LongRun>().is_none_or(|old| !old.is_of(&rules)) {
        world.insert_resource(LongRun::of(&rules));
    }
    let mut shown = world.resource_mut::<Shown>();
    shown.show(|world| Some(Box::new(ChartSoFar::of(world))));
    shown.look_through(lens::tint);
    recount(world);
    redraw(world);
}

/// After a change to hexes that were showing already.
fn recount(world: &mut World) {
    world.insert_resource(Playhead::default());
    world.insert_resource(Lineage::default());
    playback::move_head(world, usize::MAX);
}

/// After the playhead has moved.
pub fn refresh(world: &mut World) {
    if *world.resource::<Lens>() == Lens::Lineage {
        world.resource_scope(|world, mut lineage: Mut<Lineage>| lineage.catch_up(world));
    }
    world.resource_mut::<Shown>().refresh();
    place_parties(world);
}

pub fn look_through(world: &mut World, lens: Lens) {
    world.insert_resource(lens);
    world.resource_mut::<Shown>().redraw();
    refresh(world);
}

fn place_parties(world: &mut World) {
    let wanderers = world.resource::<Draft>().wanderers();
    let mut wanted: Vec<Party> = (wanderers.iter().filter(|_| !playhead::is_wound_back(world)))
        .map(|party| Party { seat: party.seat, route: party.route.clone(), ..default() })
        .collect();
    let mut gone = Vec::new();
    for (entity, mut party) in world.query::<(Entity, &mut Party)>().iter_mut(world) {
        match wanted.iter().position(|new| new.seat == party.seat) {
            Some(index) => _ = party.set_if_neq(wanted.swap_remove(index)),
            None => gone.push(entity),
        }
    }
    gone.into_iter().for_each(|entity| _ = world.despawn(entity));
    world.spawn_batch(wanted.into_iter().map(|party| (party, DespawnOnExit(Screen::Atlas))));
}

/// Says why not, where the map's laws refuse it.
pub fn edit(world: &mut World, edit: Edit) -> bool {
    playback::pause(world);
    let is_in_words = matches!(edit, Edit::Annotate(..));
    let outcome = world.resource_scope(|world, mut draft: Mut<Draft>| draft.edit(world, edit));
    match &outcome {
        Ok(()) if is_in_words => refresh(world),
        Ok(()) => recount(world),
        Err(refusal) => notices::complain(world, format!("{refusal}.")),
    }
    outcome.is_ok()
}

/// Runs anything that makes the draft tell its story again.
pub fn retell(
    world: &mut World,
    change: impl FnOnce(&mut Draft, &mut World) -> Result<usize, RegrowError>,
) {
    match world.resource_scope(|world, mut draft: Mut<Draft>| change(&mut draft, world)) {
        Ok(0) => {}
        Ok(1) => notices::tell(world, "One of your edits no longer fits the map, and is left out."),
        Ok(refused) => {
            notices::tell(
                world,
                format!("{refused} of your edits no longer fit, and are left out."),
            );
        }
        Err(error) => notices::complain(world, error),
    }
    lay_out(world);
}

pub fn begin_anew(world: &mut World, recipe: Recipe) {
    let story = world.resource::<Draft>().story();
    let is_same_land =
        matches!(&story.beginning, Beginning::Rolled(old) if old.scenario == recipe.scenario);
    let had_edits = story.has_edits();
    let hexes = if is_same_land { Map::of(world).filled().len().min(QUICK_HEXES) } else { 0 };
    let deeds = vec![Deed::Grow(world.resource::<Playback>().growth, hexes)];
    replace(world, Story { beginning: Beginning::Rolled(recipe), deeds });
    if had_edits {
        notices::tell(world, "A new map. Undo brings back the last one, with your edits.");
    }
}

pub fn replace(world: &mut World, story: Story) {
    keepsake::keep(world);
    retell(world, |draft, world| draft.replace(world, story));
    world.resource_mut::<Selected>().0 = None;
    playback::see_all(world);
}

/// Whoever reloads a table or changes the mods only replaces the rules.
pub fn follow_rules(world: &mut World) {
    if world.resource::<Draft>().is_behind(world) {
        retell(world, Draft::follow_rules);
    }
}
