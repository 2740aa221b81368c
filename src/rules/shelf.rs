//! Every CSV table of the rules, parsed once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::Source;
use super::{Fault, RuleFiles, Severity};
use crate::tables::{Flaw, Table, name_key, table_in};

const MAX_TABLES: usize = 500;

pub struct Shelved<'a> {
    pub source: Source<'a>,
    /// None if it has faults, which are already reported.
    pub table: Option<Arc<Table>>,
}

#[derive(Default)]
pub struct Shelf<'a> {
    /// By path under `tables/`, without the extension.
    pub tables: BTreeMap<&'a str, Shelved<'a>>,
    /// The same names, by each way that a cell may spell them.
    spellings: BTreeMap<String, &'a str>,
}

impl<'a> Shelf<'a> {
    pub fn read(files: &'a RuleFiles, faults: &mut Vec<Fault>) -> Self {
        let named = |source: Source<'a>| {
            Some((source.path.strip_prefix("tables/")?.strip_suffix(".csv")?, source))
        };
        let latest: BTreeMap<_, _> = files.sources().filter_map(named).collect();
        let mut shelf = Self::default();
        for (name, source) in latest {
            if shelf.tables.len() == MAX_TABLES {
                faults.push(Fault::of_file(source.label(), "the rules have at most 500 tables"));
                break;
            }
            let table = Table::parse(name, source.text).map_err(|flaws| {
                let flaws = flaws.into_iter().take(Flaw::MOST.saturating_sub(faults.len()).max(1));
                faults.extend(flaws.map(|flaw| source.fault(Severity::Error, flaw)));
            });
            shelf.tables.insert(name, Shelved { source, table: table.ok().map(Arc::new) });
            shelf.spellings.insert(name_key(name), name);
        }
        for &name in shelf.tables.keys() {
            let file_name = name.rsplit('/').next().unwrap_or(name);
            shelf.spellings.entry(table_in(file_name)).or_insert(name);
        }
        shelf
    }

    pub fn get(&self, name: &str) -> Option<&Arc<Table>> {
        self.tables.get(name)?.table.as_ref()
    }

    /// The table that a result such as "roll on wetlands" names.
    pub fn named_by(&self, result: &str) -> Option<&'a str> {
        self.spellings.get(&table_in(result)).copied()
    }
}
