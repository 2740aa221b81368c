//! Builds the layers from the kinds in TOML and the tables in CSV.

mod assemble;
mod book;
mod declaration;
mod discover;
mod draft;
mod heights;
mod order;
mod resolve;
mod review;
mod roster;
mod start;
mod words;

pub(super) use book::{BOOK, table_setting};
pub(super) use roster::Roster;

use super::{Layer, Legend, Loader};
use crate::tables::WordTable;

/// The layers in rolling order, or None if they have errors.
pub(super) fn load(loader: &mut Loader, legend: &Legend) -> Option<Vec<Layer>> {
    let mut drafts = discover::drafts(loader, legend);
    for (name, shelved) in &loader.shelf.tables {
        if let Some(table) = shelved.table.as_ref().filter(|_| name.contains('/')) {
            loader.words.insert((*name).to_owned(), WordTable::new(table.clone()));
        }
    }
    book::supply_tables(&mut drafts, loader);
    // Go on past a broken layer, so that one run reports the faults of them all.
    let resolved: Vec<_> = drafts.iter().map(|d| resolve::stages(d, &drafts, loader)).collect();
    let layers = order::for_rolling(assemble::layers(drafts, resolved, loader)?, loader)?;
    for layer in &layers {
        review::review(layer, loader);
        words::identify_kinds(layer, loader);
    }
    words::review(&layers, loader);
    Some(layers)
}
