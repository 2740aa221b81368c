//! Finds out which layers there are: one for each table in `tables/` that no other leads to.

use std::collections::BTreeSet;

use super::book::{self, BOOK};
use super::declaration::LayerDeclaration;
use super::draft::Draft;
use super::start;
use crate::rules::{Catalog, Legend, Loader, Severity, Slot, suggest};
use crate::tables::{Flaw, alternatives, name_key, quoted};

const SECTION: &str = "layer";
/// Maps and odds in JSON have these fields beside one for each layer.
const RESERVED: [&str; 7] = ["q", "r", "source", "flows_to", "rolls", "sampled", SECTION];

/// In slot order.
pub fn drafts(loader: &mut Loader, legend: &Legend) -> Vec<Draft> {
    let mut declarations = loader.catalog::<LayerDeclaration>(SECTION);
    let mut layers: Vec<_> = Slot::STANDARD.iter().map(|&id| (id.to_owned(), id)).collect();
    let mut extras = extra_layers(&declarations, loader);
    extras.sort_by_key(|(id, _)| {
        let declared = declarations.get_index_of(id).unwrap_or(usize::MAX);
        (legend.0.get_index_of(id).unwrap_or(usize::MAX), declared)
    });
    if let Some((_, table)) = extras.get(Slot::MAX_EXTRAS) {
        let flaw = Flaw::new(0..1, format!("mods can add at most {} layers", Slot::MAX_EXTRAS));
        loader.table_flaw(Severity::Error, table, flaw);
        extras.truncate(Slot::MAX_EXTRAS);
    }
    layers.extend(extras);
    for id in declarations.keys().filter(|&id| id != BOOK && layers.iter().all(|l| l.0 != *id)) {
        let table = quoted(&format!("tables/{id}.csv"));
        loader.fault(SECTION, id, "", format!("this layer has no table of its own; add {table}"));
    }

    let tables: Vec<_> = layers.iter().map(|layer| layer.1).collect();
    let draft = |(slot, (id, table)): (u8, &(String, &str))| {
        let declaration = declarations.shift_remove(id).unwrap_or_default();
        let numbered = legend.0.get(id).map_or(&[][..], Vec::as_slice);
        let mut draft = Draft::new(id, Slot(slot), declaration, numbered, loader);
        if !loader.shelf.tables.contains_key(table) {
            loader.table_flaw(Severity::Error, table, Flaw::new(0..0, "this table is missing"));
        } else if !book::sets(id, loader) {
            draft.take_tables(table, &tables, loader);
        }
        if draft.slot.extra().is_some() {
            start::settle(&mut draft, numbered.is_empty(), loader);
        }
        draft
    };
    (0..).zip(&layers).map(draft).collect()
}

/// The id and the table of each layer that mods add.
fn extra_layers<'a>(
    declarations: &Catalog<LayerDeclaration>,
    loader: &mut Loader<'a>,
) -> Vec<(String, &'a str)> {
    let led_to = tables_led_to(loader);
    let names: Vec<_> = loader.shelf.tables.keys().copied().filter(|n| !n.contains('/')).collect();
    let mut layers: Vec<(String, &str)> = Vec::new();
    for name in names.into_iter().filter(|name| !Slot::STANDARD.contains(name)) {
        let id = name_key(name);
        let is_declared = declarations.contains_key(&id);
        if loader.documents.removal(SECTION, &id).is_some() {
            // Read its kinds all the same, or they would be reported as an unknown section.
            loader.catalog::<serde::de::IgnoredAny>(&id);
            continue;
        }
        let has_kinds = loader.documents.section(&id).is_some();
        if led_to.contains(name) && !is_declared && (!has_kinds || loader.is_base_section(&id)) {
            continue;
        }
        let is_taken = id != BOOK && loader.is_base_section(&id)
            || RESERVED.contains(&id.as_str())
            || layers.iter().any(|layer| layer.0 == id);
        if id.is_empty() || is_taken {
            let flaw = Flaw::new(0..1, format!("a layer cannot be called {}", quoted(name)));
            loader.table_flaw(Severity::Error, name, flaw.with_remedy("rename the file"));
            continue;
        }
        // Such as "Elevation (1).csv", or a sheet that is saved under its workbook's name too.
        let known = || Slot::STANDARD.into_iter().chain([BOOK]);
        let named_within = known().find(|&layer| id.split('_').any(|word| word == layer));
        let near = named_within.or_else(|| suggest::nearest(&id, known()));
        if let Some(near) = near.filter(|_| !is_declared && !has_kinds) {
            let flaw = Flaw::new(0..1, format!("this file adds a new layer, {}", quoted(&id)));
            let remedy = format!("did you mean `{near}.csv`? If not, declare [layer.{id}]");
            loader.table_flaw(Severity::Warning, name, flaw.with_remedy(remedy));
        }
        layers.push((id, name));
    }
    layers
}

fn tables_led_to<'a>(loader: &Loader<'a>) -> BTreeSet<&'a str> {
    let mut led_to = BTreeSet::new();
    for (name, shelved) in &loader.shelf.tables {
        let Some(table) = &shelved.table else {
            // What a broken table leads to is not known, so take any table that it mentions.
            let text = name_key(shelved.source.text);
            led_to.extend(
                loader.shelf.tables.keys().filter(|&n| n != name && text.contains(&name_key(n))),
            );
            continue;
        };
        let sources: BTreeSet<_> =
            table.columns.iter().map(|c| name_key(&c.heading.text)).collect();
        let parts = table.entries.iter().flat_map(|entry| alternatives(&entry.result.text));
        let parts = parts.filter(|part| !sources.contains(&name_key(part)));
        led_to.extend(parts.filter_map(|part| loader.shelf.named_by(part)).filter(|n| n != name));
    }
    led_to
}
