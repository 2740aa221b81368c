//! When a mod removes an entry, drops what earlier rules say of it, so that one line is enough.

use std::collections::BTreeSet;

use super::{Condition, Content};
use crate::rules::Loader;

pub fn prune(content: &mut Content, loader: &Loader) {
    let is_moot = |section: &str, id: &str, condition: &Condition| {
        [("profession", &condition.profession), ("season", &condition.season)].iter().any(
            |(of, name)| name.as_ref().is_some_and(|name| loader.outlives([section, id, name], of)),
        )
    };
    content.discoveries.retain(|id, discovery| !is_moot("discovery", id, &discovery.when));

    let moot = content.events.extract_if(.., |id, event| is_moot("event", id, &event.when));
    let moot: BTreeSet<_> = moot.map(|(id, _)| id).collect();
    for (id, event) in &mut content.events {
        event.choices.retain(|choice| !is_moot("event", id, &choice.needs));
        for choice in &mut event.choices {
            for outcome in std::iter::once(&mut choice.outcome).chain(&mut choice.failure) {
                let is_gone = |sequel: &mut String| {
                    moot.contains(sequel) || loader.outlives(["event", id, sequel], "event")
                };
                outcome.then.take_if(is_gone);
            }
        }
    }
    for (id, preset) in &mut content.presets {
        for goods in [&mut preset.goods, &mut preset.extras] {
            goods.retain(|good, _| !loader.outlives(["preset", id, good], "good"));
        }
    }
}
