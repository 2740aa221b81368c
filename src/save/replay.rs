//! Plays a save's whole history again, and compares the end with the saved state.

use bevy::ecs::world::World;
use serde_json::Value;

use super::history;
use super::saved::{Log, Saved};
use super::{Problem, Summary};
use crate::campaign::{self, Snapshot};

/// What was played to reach a save's state.
#[derive(Debug)]
pub struct Replayed {
    pub commands: usize,
    pub changes_of_rules: usize,
    pub summary: Summary,
}

pub(super) fn verify(saved: Saved) -> Result<Replayed, Problem> {
    compare(&saved).map_err(|problem| match (problem, saved.other_release()) {
        (Problem::Astray(why), Some(release)) => {
            Problem::Astray(format!("{why} (it was saved by another release, {release})"))
        }
        (problem, _) => problem,
    })
}

fn compare(saved: &Saved) -> Result<Replayed, Problem> {
    let (mut loaded, mut played) = (World::new(), World::new());
    saved.load(&mut loaded)?;
    let Log { opening, entries, .. } = saved.log()?;
    let rules = opening.rules.build(&loaded)?;
    campaign::start(&mut played, &rules, opening.setup).map_err(Problem::corrupt)?;
    history::play(&mut played, &entries, 0)?;

    let state = |world| serde_json::to_value(Snapshot::of(world)).map_err(Problem::corrupt);
    if let Some(place) = difference(&state(&loaded)?, &state(&played)?) {
        return Err(Problem::Astray(format!("they differ at snapshot{place}")));
    }
    let changes_of_rules = entries.iter().filter(|entry| entry.edition().is_some()).count();
    let summary = Summary::of(&played).ok_or(Problem::NoCampaign)?;
    Ok(Replayed { commands: entries.len() - changes_of_rules, changes_of_rules, summary })
}

/// The path to the first place where two values differ.
fn difference(one: &Value, other: &Value) -> Option<String> {
    let within = match (one, other) {
        _ if one == other => return None,
        (Value::Object(fields), _) => fields
            .iter()
            .find_map(|(key, value)| Some(format!(".{key}{}", difference(value, &other[key])?))),
        (Value::Array(items), _) => (0..)
            .zip(items)
            .find_map(|(at, item)| Some(format!("[{at}]{}", difference(item, &other[at])?))),
        _ => None,
    };
    Some(within.unwrap_or_default())
}
