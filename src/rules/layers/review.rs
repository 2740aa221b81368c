//! Looks over finished layers for what loads, but was probably not meant.

use std::collections::BTreeSet;

use super::book::BOOK;
use crate::rules::layer::Outcome;
use crate::rules::{KindId, Layer, Loader, Severity, Slot, WaterRole, suggest};
use crate::tables::{quoted, reachable};

const ART_FOLDER: &str = "art/terrain/";

pub fn review(layer: &Layer, loader: &mut Loader) {
    let links: Vec<_> = (0..layer.kinds.len()).map(|kind| next_kinds(layer, kind)).collect();
    let reached = reachable(&links, layer.start.0.into());
    // Rivers and coasts place these whatever the table says.
    let is_placed = |kind: KindId| {
        layer.slot == Slot::WATER
            && layer[kind].role != WaterRole::Dry
            && layer.with_role(layer[kind].role) == Some(kind)
    };
    for kind in layer.declared() {
        let index = usize::from(kind.0);
        let has_company = reached.iter().filter(|&&reached| reached).count() > 1;
        if reached[index] && links[index] == [index] && has_company {
            swallows(layer, kind, loader);
        } else if !reached[index] && !is_placed(kind) {
            unreachable(layer, kind, loader);
        }
        if reached[index] && !loader.documents.has_entry(&layer.id, &layer[kind].id) {
            undeclared(layer, kind, loader);
        }
        if layer.id == BOOK && layer.hidden {
            undrawn(&layer[kind].id, loader);
        }
        if let Some(art) = &layer[kind].art {
            loader.require_art([&layer.id, &layer[kind].id, art], ART_FOLDER);
        }
    }
}

/// The kinds that can be rolled from a source of this kind, whatever the other layers hold.
fn next_kinds(layer: &Layer, source: usize) -> Vec<usize> {
    let mut kinds = BTreeSet::new();
    let mut reached = vec![false; layer.stages.len()];
    reached[0] = layer.ladder.contains(&KindId(source as u8));
    for (index, stage) in layer.stages.iter().enumerate() {
        let entries = match reached[index] {
            false => continue,
            true if stage.key != layer.slot => 0..stage.outcomes.len(),
            true => stage.table.columns[usize::from(stage.column_of[source])].entries.clone(),
        };
        for &outcome in stage.outcomes[entries].iter().flatten() {
            match outcome {
                Outcome::Kind(kind) => drop(kinds.insert(kind)),
                Outcome::Step(rungs) => drop(kinds.insert(layer.step(KindId(source as u8), rungs))),
                Outcome::Stage(next) => reached[usize::from(next)] = true,
            }
        }
    }
    kinds.into_iter().map(|kind| kind.0.into()).collect()
}

fn swallows(layer: &Layer, kind: KindId, loader: &mut Loader) {
    let name = quoted(&layer[kind].name);
    let message = format!("{name} swallows the map: it only ever leads to itself");
    warn_in_table(
        layer,
        kind,
        message,
        format!("let a roll lead from {name} to another kind"),
        loader,
    );
}

fn unreachable(layer: &Layer, kind: KindId, loader: &mut Loader) {
    let (id, name) = (&layer[kind].id, quoted(&layer[kind].name));
    if layer.ladder.contains(&kind) {
        let start = quoted(&layer[layer.start].name);
        let message = format!("{name} is unreachable: no run of rolls leads to it from {start}");
        warn_in_table(layer, kind, message, "make it a result of another kind".to_owned(), loader);
    } else if loader.is_from_latest(&layer.id, id, &layer.table().name.name) {
        let add = format!("add it to tables/{}.csv", layer.table().name.name);
        let in_play = layer.ladder.iter().map(|&other| layer[other].id.as_str());
        let remedy = match suggest::nearest(id, in_play) {
            Some(near) => {
                format!("did you mean {}? If not, {add}", suggest::heading(&layer.id, near))
            }
            // A book's kinds may be declared in readiness.
            None if layer.id == BOOK => return,
            None => add,
        };
        let message = format!("{name} is unreachable: no table names it");
        loader.warn([&layer.id, id, ""], message, remedy);
    }
}

/// A book's kind is drawn as the three that it sets, so a look of its own does nothing.
fn undrawn(id: &str, loader: &mut Loader) {
    for field in ["color", "art"] {
        if loader.documents.has_field(BOOK, id, field) {
            let message = format!("`{field}` does nothing: the map shows the kinds that this sets");
            let remedy = format!(
                "set a `vegetation` of your own that has this {field}, \
                 or for a mark on each hex, put `hidden = false` under [layer.{BOOK}]"
            );
            loader.warn([BOOK, id, field], message, remedy);
        }
    }
}

/// A kind that only a table names takes the defaults, which in two layers hide it.
fn undeclared(layer: &Layer, kind: KindId, loader: &mut Loader) {
    let (id, name) = (&layer[kind].id, quoted(&layer[kind].name));
    let is_set_by_name = Slot::STANDARD.iter().any(|layer| loader.documents.has_entry(layer, id));
    let (problem, fields) = if layer.id == BOOK && !is_set_by_name {
        ("will look like any grassy plain", "its `elevation`, `vegetation` or `water`")
    } else if layer.slot == Slot::WATER && layer.with_role(WaterRole::Dry) != Some(kind) {
        ("counts as dry ground", "a `role`: \"spring\", \"marsh\", \"lake\" or \"river\"")
    } else {
        return;
    };
    let remedy = format!("under [{}.{id}] in terrain.toml, give it {fields}", layer.id);
    warn_in_table(layer, kind, format!("{name} {problem}"), remedy, loader);
}

fn warn_in_table(
    layer: &Layer,
    kind: KindId,
    message: String,
    remedy: String,
    loader: &mut Loader,
) {
    let table = layer.table();
    let mut headings = table.columns.iter().map(|column| &column.heading);
    let cell = headings.find(|cell| layer.find(&cell.text) == Some(kind)).unwrap_or(&table.corner);
    loader.table_flaw(Severity::Warning, &table.name.name, cell.flaw(message).with_remedy(remedy));
}
