//! A table whose results are words or sentences, and not kinds of terrain.

use std::sync::Arc;

use indexmap::IndexSet;

use super::{Roller, Table, name_key};

#[derive(Clone, Debug)]
pub struct WordTable {
    pub table: Arc<Table>,
    results: Vec<String>,
    /// For each of the table's entries, its place in `results`.
    result_of: Vec<usize>,
    heading_keys: Vec<String>,
    fallback: Option<usize>,
}

impl WordTable {
    pub fn new(table: Arc<Table>) -> Self {
        let mut results = IndexSet::new();
        let texts = table.entries.iter().map(|entry| entry.result.text.clone());
        let result_of = texts.map(|text| results.insert_full(text).0).collect();
        let any = table.columns.iter().position(|column| column.is_any());
        Self {
            results: results.into_iter().collect(),
            result_of,
            heading_keys: table.columns.iter().map(|c| name_key(&c.heading.text)).collect(),
            fallback: any.or((table.columns.len() == 1).then_some(0)),
            table,
        }
    }

    /// Has each heading that `id_of` knows go by that id, and serve no other.
    pub fn identify_headings<'a>(&mut self, id_of: impl Fn(&str) -> Option<&'a str>) {
        for (index, column) in self.table.columns.iter().enumerate() {
            if let Some(id) = id_of(&column.heading.text).filter(|_| !column.is_any()) {
                self.heading_keys[index] = name_key(id);
                self.fallback.take_if(|fallback| *fallback == index);
            }
        }
    }

    /// Each different result, once.
    pub fn results(&self) -> &[String] {
        &self.results
    }

    /// The column with this heading, or else `any`, or else the only one.
    pub fn column(&self, heading: &str) -> Option<usize> {
        let key = name_key(heading);
        self.heading_keys.iter().position(|heading| *heading == key).or(self.fallback)
    }

    /// An index in [`WordTable::results`].
    #[inline]
    pub fn roll(&self, column: usize, roller: &mut impl Roller) -> usize {
        self.result_of[self.table.roll(column, roller)]
    }
}
