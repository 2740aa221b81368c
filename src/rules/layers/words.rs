//! The tables in folders under `tables/`, which hold words and not kinds.

use crate::rules::{COURSE_TABLE, FEATURE_TABLE, Layer, Loader, Severity, suggest};
use crate::tables::Table;

fn descriptions(layer: &Layer) -> String {
    format!("descriptions/{}", layer.id)
}

/// Lets a description be found by its kind's id, whichever of the kind's names heads it.
pub fn identify_kinds(layer: &Layer, loader: &mut Loader) {
    if let Some(table) = loader.words.get_mut(&descriptions(layer)) {
        table.identify_headings(|name| Some(&layer[layer.find(name)?].id));
    }
}

pub fn review(layers: &[Layer], loader: &mut Loader) {
    let mut read: Vec<_> = layers.iter().map(descriptions).collect();
    read.extend([COURSE_TABLE, FEATURE_TABLE].map(str::to_owned));
    let rolled: Vec<_> = layers.iter().flat_map(Layer::tables).map(|t| &t.name.name).collect();

    let from_mods = loader.shelf.tables.iter().filter(|(_, shelved)| shelved.source.rank > 0);
    let in_folders = from_mods.filter(|(name, _)| name.contains('/'));
    let tables: Vec<_> = in_folders.filter_map(|(_, shelved)| shelved.table.clone()).collect();
    for table in tables {
        let name = &table.name.name;
        if let Some(layer) = layers.iter().find(|layer| descriptions(layer) == *name) {
            review_descriptions(&table, layer, loader);
        } else if !read.contains(name) && !rolled.contains(&name) {
            let remedy = match suggest::nearest(name, read.iter().map(String::as_str)) {
                Some(near) => format!("did you mean `tables/{near}.csv`?"),
                None => "name it in another table, or move it to `tables` to make a layer".into(),
            };
            let flaw = table.corner.flaw("nothing rolls on this table").with_remedy(remedy);
            loader.table_flaw(Severity::Warning, name, flaw);
        }
    }
}

fn review_descriptions(table: &Table, layer: &Layer, loader: &mut Loader) {
    for column in table.columns.iter().filter(|column| table.columns.len() > 1 && !column.is_any())
    {
        let cell = &column.heading;
        if layer.find(&cell.text).is_none() {
            let names = layer.declared().map(|kind| &layer[kind].name);
            let flaw = suggest::unknown(cell.span.clone(), &cell.text, "kind", names);
            loader.table_flaw(Severity::Warning, &table.name.name, flaw);
        }
    }
}
