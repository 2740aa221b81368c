//! The starting kind of a layer that a mod adds, which is the one that gets no mark on the map.

use super::draft::Draft;
use crate::rules::{KindId, Loader};
use crate::tables::alternatives;

/// Chooses a start for a visible layer with none. `is_new` if no map has numbered the kinds yet.
pub fn settle(draft: &mut Draft, is_new: bool, loader: &Loader) {
    if draft.declaration.start.is_none() && !draft.declaration.hidden {
        draft.declaration.start = usual_kind(draft, loader).map(|it| draft.kind(it).id.clone());
    }
    // Hexes filled before a layer was added hold number 0, so that should be its start.
    let start = draft.declaration.start.as_deref().and_then(|name| draft.roster.find(name));
    if let Some(start) = start.filter(|_| is_new) {
        draft.kinds.swap(0, start.0.into());
        draft.roster.swap(KindId(0), start);
    }
}

/// The result that means nothing, or else the likeliest.
fn usual_kind(draft: &Draft, loader: &Loader) -> Option<KindId> {
    let chances = chances(draft, loader);
    let rank = |kind: &KindId| (draft.kind(*kind).is_nothing(), chances[usize::from(kind.0)]);
    let results = draft.roster.order.iter().copied().filter(|kind| rank(kind).1 > 0.0);
    results.reduce(|best, kind| if rank(&kind) > rank(&best) { kind } else { best })
}

/// The chance that a roll names each kind, taking every column to be as likely as another.
fn chances(draft: &Draft, loader: &Loader) -> Vec<f64> {
    let mut of_kind = vec![0.0; draft.kinds.len()];
    let mut of_table = vec![0.0; draft.tables.len()];
    for (index, table) in draft.tables.iter().enumerate() {
        let reached = if index == 0 { 1.0 } else { of_table[index] };
        let each_way = reached / table.outcomes() as f64 / table.columns.len() as f64;
        for entry in &table.entries {
            let text = entry.result.text.as_str();
            let parts = draft.roster.find(text).map_or_else(|| alternatives(text), |_| vec![text]);
            let chance = each_way * entry.ways as f64 / parts.len() as f64;
            for part in parts {
                if let Some(kind) = draft.roster.find(part) {
                    of_kind[usize::from(kind.0)] += chance;
                } else if let Some(name) = loader.shelf.named_by(part)
                    && let Some(next) = draft.tables.iter().position(|it| it.name.name == name)
                {
                    of_table[next] += chance;
                }
            }
        }
    }
    of_kind
}
