//! Turns resolved tables into layers: which kinds are in play, and which column each one reads.

use indexmap::IndexSet;

use super::declaration::title;
use super::draft::Draft;
use super::heights;
use super::resolve::Resolved;
use crate::rules::layer::{Outcome, Stage};
use crate::rules::{KindId, Layer, Loader, Severity, Slot, WaterRole};
use crate::tables::quoted;

/// In slot order. None if any has errors.
pub fn layers(
    drafts: Vec<Draft>,
    resolved: Vec<Option<Vec<Resolved>>>,
    loader: &mut Loader,
) -> Option<Vec<Layer>> {
    let without_stages = |(draft, stages): (Draft, &Option<Vec<Resolved>>)| {
        with_kinds(draft, stages.as_ref()?, loader)
    };
    let layers: Vec<_> = drafts.into_iter().zip(&resolved).map(without_stages).collect();
    let mut complete = true;
    for stages in resolved.iter().flatten() {
        for key in layers.iter().flatten() {
            complete &= has_every_source(stages, key, loader);
        }
    }
    let mut layers = layers.into_iter().collect::<Option<Vec<_>>>().filter(|_| complete)?;
    for (slot, stages) in resolved.into_iter().flatten().enumerate() {
        layers[slot].stages =
            stages.into_iter().map(|stage| with_columns(stage, &layers)).collect();
    }
    Some(layers)
}

/// What a layer's tables say of its own kinds.
#[derive(Default)]
struct Mentions {
    /// Sources first, in the order of the table.
    named: IndexSet<KindId>,
    results: IndexSet<KindId>,
    steps: bool,
    /// Whether a step starts from any source at all, and so can reach any declared kind.
    open_steps: bool,
}

impl Mentions {
    fn of(slot: Slot, stages: &[Resolved]) -> Self {
        let mut mentions = Self::default();
        let mut from_any = vec![false; stages.len()];
        from_any[0] = true;
        for (index, stage) in stages.iter().enumerate() {
            for (column, heading) in stage.table.columns.iter().zip(&stage.headings) {
                let source = heading.filter(|_| stage.key == slot);
                let is_open = from_any[index] && source.is_none();
                mentions.named.extend(source);
                for &outcome in stage.outcomes[column.entries.clone()].iter().flatten() {
                    match outcome {
                        Outcome::Kind(kind) => drop(mentions.results.insert(kind)),
                        Outcome::Step(0) => {}
                        Outcome::Step(_) => {
                            mentions.steps = true;
                            mentions.open_steps |= is_open;
                        }
                        Outcome::Stage(next) => from_any[usize::from(next)] |= is_open,
                    }
                }
            }
        }
        mentions.named.extend(&mentions.results);
        mentions
    }
}

fn with_kinds(mut draft: Draft, stages: &[Resolved], loader: &mut Loader) -> Option<Layer> {
    let Mentions { mut named, results, steps, open_steps } = Mentions::of(draft.slot, stages);
    let is_water = draft.slot == Slot::WATER;
    if open_steps || named.is_empty() {
        named = draft.roster.order.iter().copied().collect();
    }
    named.retain(|&kind| !is_water || draft.kind(kind).role != WaterRole::Sea);
    let mut ladder: Vec<_> =
        draft.roster.order.iter().copied().filter(|k| named.contains(k)).collect();
    let has_heights = draft.slot == Slot::ELEVATION
        || ladder.iter().any(|kind| draft.kinds[usize::from(kind.0)].1.height.is_some());
    if has_heights {
        heights::fill(&mut draft, &named.into_iter().collect::<Vec<_>>());
        ladder.sort_by_key(|&kind| draft.kind(kind).height);
    }
    let is_rolled = |kind: &KindId| steps || results.is_empty() || results.contains(kind);
    let in_play: Vec<_> = ladder.iter().copied().filter(is_rolled).collect();
    let Some(start) = start_of(&draft, &in_play, has_heights, loader) else {
        let table = &stages[0].table;
        let flaw = table.corner.flaw(format!("the {} layer has no kinds", draft.id));
        let remedy = format!("declare some in terrain.toml, as [{}.name]", draft.id);
        loader.table_flaw(Severity::Error, &table.name.name, flaw.with_remedy(remedy));
        return None;
    };
    let rung = |kind| ladder.iter().position(|&rung| rung == kind);
    let rung_of = |kind: usize| rung(KindId(kind as u8)).or(rung(start)).unwrap_or(0) as u8;
    let layer = Layer {
        name: draft.declaration.name.unwrap_or_else(|| title(&draft.id)),
        hidden: draft.declaration.hidden && draft.slot.extra().is_some(),
        id: draft.id,
        slot: draft.slot,
        kinds: draft.kinds.into_iter().map(|(kind, _)| kind).collect(),
        start,
        roster: draft.roster,
        in_play,
        rung_of: Box::new(std::array::from_fn(rung_of)),
        ladder,
        stages: Vec::new(),
    };
    (!is_water || has_every_role(&layer, loader)).then_some(layer)
}

/// The declared start if it is in play, or else a middling height, dry ground or the first kind.
fn start_of(
    draft: &Draft,
    in_play: &[KindId],
    has_heights: bool,
    loader: &mut Loader,
) -> Option<KindId> {
    let declared = draft.declaration.start.as_deref().and_then(|name| {
        let kind = draft.roster.find(name);
        if kind.is_none() && loader.documents.removal(&draft.id, name).is_none() {
            loader.unknown("layer", &draft.id, name, "kind", draft.names());
        }
        kind.filter(|kind| in_play.contains(kind))
    });
    let middle = in_play.get(in_play.len() / 2).filter(|_| has_heights);
    let driest = in_play.iter().min_by_key(|&&kind| draft.kind(kind).role as u8);
    declared.or(middle.or(driest).copied())
}

/// Rivers and coasts place water by role, whatever the table rolls.
fn has_every_role(water: &Layer, loader: &mut Loader) -> bool {
    use WaterRole::{Dry, Lake, Marsh, River, Sea, Spring};
    let roles = [Dry, Spring, Marsh, Lake, River, Sea];
    let missing: Vec<_> =
        roles.into_iter().filter(|&role| water.with_role(role).is_none()).collect();
    for role in missing.iter().map(|role| format!("{role:?}").to_lowercase()) {
        if !loader.may_be_broken(&role) {
            let message = format!(
                "no kind of water has the role `{role}`; to do without one, leave it out of the table"
            );
            loader.fault(&water.id, &role, "role", message);
        }
    }
    missing.is_empty()
}

/// Whether each kind of `key` that is in play has a column in every table that it can come to.
fn has_every_source(stages: &[Resolved], key: &Layer, loader: &mut Loader) -> bool {
    let mut complete = true;
    for &kind in key.in_play().iter().filter(|_| stages.iter().any(|s| s.key == key.slot)) {
        let mut reached = vec![false; stages.len()];
        reached[0] = true;
        for (index, stage) in stages.iter().enumerate() {
            let entries = match column_for(stage, kind) {
                _ if !reached[index] => continue,
                _ if stage.key != key.slot => 0..stage.outcomes.len(),
                Some(column) => stage.table.columns[column].entries.clone(),
                None => {
                    let name = quoted(&key[kind].name);
                    let message = format!("gap: {name} can be rolled, but is not a source here");
                    let remedy = format!("add a row or column for {name}, or one headed `any`");
                    let flaw = stage.table.corner.flaw(message).with_remedy(remedy);
                    loader.table_flaw(Severity::Error, &stage.table.name.name, flaw);
                    complete = false;
                    continue;
                }
            };
            if index + 1 < stages.len() {
                for &outcome in stage.outcomes[entries].iter().flatten() {
                    if let Outcome::Stage(next) = outcome {
                        reached[usize::from(next)] = true;
                    }
                }
            }
        }
    }
    complete
}

fn column_for(stage: &Resolved, kind: KindId) -> Option<usize> {
    let headed = |heading| stage.headings.iter().position(|&own| own == heading);
    headed(Some(kind)).or_else(|| headed(None))
}

/// A kind that was placed, and has no column, reads that of its layer's start.
fn with_columns(stage: Resolved, layers: &[Layer]) -> Stage {
    let fallback = column_for(&stage, layers[stage.key.index()].start).unwrap_or(0);
    let column = |kind: usize| column_for(&stage, KindId(kind as u8)).unwrap_or(fallback) as u8;
    let column_of = Box::new(std::array::from_fn(column));
    Stage { table: stage.table, key: stage.key, column_of, outcomes: stage.outcomes }
}
