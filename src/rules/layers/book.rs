//! `tables/terrain.csv`: a book's single layer, whose kinds each set our three.
//!
//! It is a hidden layer like any other, and the three become look-ups keyed on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draft::Draft;
use crate::rules::{KindId, Layer, Loader, Severity, Slot};
use crate::tables::{Flaw, Table, alternatives, quoted, step_in};

pub const BOOK: &str = "terrain";

/// Whether the book table sets this layer, which it does unless a table as recent rolls it.
pub fn sets(layer: &str, loader: &Loader) -> bool {
    let rank = |name: &str| loader.shelf.tables.get(name).map(|shelved| shelved.source.rank);
    let is_removed = loader.documents.removal("layer", BOOK).is_some();
    Slot::STANDARD.contains(&layer) && rank(BOOK) > rank(layer) && !is_removed
}

/// The name of the table that a modder would change to change this layer.
pub fn table_setting<'a>(layer: &'a Layer, loader: &Loader) -> &'a str {
    if sets(&layer.id, loader) { BOOK } else { &layer.table().name.name }
}

pub fn supply_tables(drafts: &mut [Draft], loader: &mut Loader) {
    let (standard, extras) = drafts.split_at_mut(Slot::STANDARD.len());
    let Some(book) = extras.iter().find(|draft| draft.id == BOOK) else {
        // Its kinds may be declared in readiness, so read them for their faults.
        loader.catalog::<super::declaration::KindDeclaration>(BOOK);
        return;
    };
    let used = kinds_used(book);
    for layer in standard.iter_mut().filter(|_| !used.is_empty()) {
        if !sets(&layer.id, loader) {
            continue;
        }
        let pairs: Vec<_> = used.iter().map(|&kind| setting(book, kind, layer, loader)).collect();
        if let Some(pairs) = pairs.into_iter().collect::<Option<Vec<_>>>() {
            let table = Table::look_up(&layer.id, BOOK, pairs.into_iter());
            layer.tables = vec![Arc::new(table)];
        }
    }
}

/// The kinds that the book's tables name, or all of them if a step could reach any.
fn kinds_used(book: &Draft) -> BTreeSet<KindId> {
    let mut used = BTreeSet::new();
    for table in &book.tables {
        for (index, column) in table.columns.iter().enumerate() {
            let source = book.roster.find(&column.heading.text);
            used.extend(source);
            for result in table.entries_of(index).iter().map(|entry| &*entry.result.text) {
                for part in alternatives(result).into_iter().chain([result]) {
                    used.extend(book.roster.find(part));
                    if source.is_none() && step_in(part).is_some_and(|rungs| rungs != 0) {
                        used.extend(&book.roster.order);
                    }
                }
            }
        }
    }
    if used.is_empty() && !book.tables.is_empty() {
        used.extend(&book.roster.order);
    }
    used
}

/// The ids of a book kind and of what it sets `layer` to: what it says, or else the kind of the
/// same name, or else the layer's start.
fn setting<'a>(
    book: &'a Draft,
    kind: KindId,
    layer: &'a Draft,
    loader: &mut Loader,
) -> Option<(&'a str, &'a str)> {
    let (kind, declared) = &book.kinds[usize::from(kind.0)];
    let said = [&declared.elevation, &declared.vegetation, &declared.water][layer.slot.index()];
    let set = match said {
        Some(name) => layer.roster.find(name).or_else(|| {
            if loader.outlives([BOOK, &kind.id, name], &layer.id) {
                let message =
                    format!("tables/{BOOK}.csv needs {}, which is removed here", quoted(name));
                let remedy = format!("apply this mod last, with a tables/{}.csv", layer.id);
                let flaw = |span| Flaw::new(span, message).with_remedy(remedy);
                loader.entry_flaw(Severity::Error, [&layer.id, name, ""], flaw);
            } else {
                loader.unknown(BOOK, &kind.id, name, &layer.id, layer.names());
            }
            None
        }),
        None => {
            let names = [Some(&kind.id), layer.declaration.start.as_ref()].into_iter().flatten();
            let mut known = names.filter_map(|name| layer.roster.find(name));
            known.next().or(layer.roster.order.first().copied())
        }
    };
    Some((&kind.id, &layer.kind(set?).id))
}
