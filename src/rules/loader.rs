//! Hands each part of the rules its merged, typed entries, and collects the faults that they find.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use toml::de::{DeValue, ValueDeserializer};

use super::documents::{Documents, Value};
use super::shelf::Shelf;
use super::toml_flaw::field_flaw;
use super::{Fault, Faults, RuleFiles, Severity, manifest, strays, suggest, svg};
use crate::tables::{Flaw, WordTable, quoted};

/// Entries by id, in declared order.
pub type Catalog<T> = IndexMap<String, T>;

pub struct Loader<'a> {
    pub(super) files: &'a RuleFiles,
    pub(super) documents: Documents<'a>,
    pub(super) shelf: Shelf<'a>,
    pub(super) words: BTreeMap<String, WordTable>,
    faults: Faults,
    sections_read: BTreeSet<String>,
    /// Ids and sections whose entries have faults. Referring to one is no further fault.
    broken: BTreeSet<String>,
}

impl<'a> Loader<'a> {
    pub(super) fn new(files: &'a RuleFiles) -> Self {
        let mut faults = manifest::faults(files);
        faults.extend(strays::warnings(files));
        let shelf = Shelf::read(files, &mut faults);
        let (documents, flaws) = Documents::merge(files);
        let mut loader = Self {
            files,
            documents,
            shelf,
            words: BTreeMap::new(),
            faults: Faults(faults),
            sections_read: BTreeSet::new(),
            broken: BTreeSet::new(),
        };
        flaws.into_iter().for_each(|(severity, flaw)| loader.toml_flaw(severity, flaw));
        for source in files.sources().filter(|source| source.path.ends_with(".svg")) {
            for flaw in svg::flaws(source.text) {
                loader.report(|| source.fault(Severity::Error, flaw));
            }
        }
        loader
    }

    /// Every `[section.id]` entry that has no fault.
    pub fn catalog<T: DeserializeOwned>(&mut self, section: &str) -> Catalog<T> {
        self.sections_read.insert(section.to_owned());
        let entries = self.documents.entries(section).cloned().unwrap_or_default();
        let mut catalog = Catalog::new();
        for (id, entry) in entries {
            let id = id.into_inner().into_owned();
            match self.typed(entry) {
                Some(entry) => drop(catalog.insert(id, entry)),
                None => self.broken.extend([id, section.to_owned()]),
            }
        }
        catalog
    }

    /// The single table `[section]`. None, and a fault, if it is missing or wrong.
    pub fn settings<T: DeserializeOwned>(&mut self, section: &str) -> Option<T> {
        self.sections_read.insert(section.to_owned());
        let Some(table) = self.documents.section(section).cloned() else {
            let message = format!("the rules have no [{section}] section");
            self.report(|| Fault::of_file("assets".to_owned(), message));
            return None;
        };
        self.typed(table)
    }

    /// An error, shown where `text` stands in the entry. For settings, `id` is a field or empty.
    pub fn fault(&mut self, section: &str, id: &str, text: &str, message: impl Into<String>) {
        self.entry_flaw(Severity::Error, [section, id, text], |span| Flaw::new(span, message));
    }

    /// A warning, shown in the same way, at `[section, id, text]`.
    pub fn warn(&mut self, place: [&str; 3], message: String, remedy: String) {
        self.entry_flaw(Severity::Warning, place, |at| Flaw::new(at, message).with_remedy(remedy));
    }

    /// An error for a reference to a `what`, such as "event", that is not among `candidates`.
    pub fn unknown(
        &mut self,
        section: &str,
        id: &str,
        text: &str,
        what: &str,
        candidates: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        if !self.may_be_broken(text) {
            let flaw = |span| suggest::unknown(span, text, what, candidates);
            self.entry_flaw(Severity::Error, [section, id, text], flaw);
        }
    }

    /// An error for an entry that names `art`, if `folder` has no such drawing.
    pub fn require_art(&mut self, [section, id, art]: [&str; 3], folder: &str) {
        let path = format!("{folder}{art}.svg");
        if self.files.asset(&path).is_some() || self.is_full() {
            return;
        }
        let drawings = self.files.assets_under(folder).into_keys().collect::<Vec<_>>();
        let names = drawings.iter().filter_map(|p| p.strip_prefix(folder)?.strip_suffix(".svg"));
        let path = quoted(&path);
        let remedy = match suggest::nearest(art, names) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("put a drawing at {path} in the mod's folder"),
        };
        let flaw = |span| Flaw::new(span, format!("missing art: {path}")).with_remedy(remedy);
        self.entry_flaw(Severity::Error, [section, id, art], flaw);
    }

    /// A text file, such as a drawn coast.
    pub fn text(&self, path: &str) -> Option<&'a str> {
        self.files.source(path).map(|source| source.text)
    }

    /// An error at these bytes of a text file.
    pub fn file_fault(&mut self, path: &str, span: Range<usize>, message: impl Into<String>) {
        self.file_flaw(Severity::Error, path, Flaw::new(span, message));
    }

    /// A table in a folder under `tables/`, such as "rivers/course".
    pub fn words(&self, name: &str) -> Option<&WordTable> {
        self.words.get(name)
    }

    /// An error, shown where `text` is a result or a heading of that table.
    pub fn word_fault(&mut self, name: &str, text: &str, message: impl Into<String>) {
        let Some(table) = self.shelf.get(name) else { return };
        let results = table.entries.iter().map(|entry| &entry.result);
        let mut cells = results.chain(table.columns.iter().map(|column| &column.heading));
        let flaw = cells.find(|cell| cell.text == text).unwrap_or(&table.corner).flaw(message);
        self.table_flaw(Severity::Error, name, flaw);
    }

    pub fn has_errors(&self) -> bool {
        self.faults.has_errors()
    }

    /// Whether a name may be missing only because of a fault that is already reported.
    pub(super) fn may_be_broken(&self, id: &str) -> bool {
        self.documents.incomplete || self.broken.contains(id)
    }

    pub(super) fn entry_flaw(
        &mut self,
        severity: Severity,
        [section, id, text]: [&str; 3],
        flaw: impl FnOnce(Range<usize>) -> Flaw,
    ) {
        if !self.is_full() {
            let span = self.documents.find(section, id, text).unwrap_or_default();
            self.toml_flaw(severity, flaw(span));
        }
    }

    pub(super) fn table_flaw(&mut self, severity: Severity, name: &str, flaw: Flaw) {
        self.file_flaw(severity, &format!("tables/{name}.csv"), flaw);
    }

    fn file_flaw(&mut self, severity: Severity, path: &str, flaw: Flaw) {
        let source = self.files.source(path);
        self.report(|| match source {
            Some(source) => source.fault(severity, flaw),
            None => Fault { severity, ..Fault::of_file(path.to_owned(), flaw.message) },
        });
    }

    fn toml_flaw(&mut self, severity: Severity, flaw: Flaw) {
        if !self.is_full() {
            let fault = self.documents.fault(severity, flaw);
            self.report(|| fault);
        }
    }

    pub(super) fn report(&mut self, fault: impl FnOnce() -> Fault) {
        if self.is_full() {
            return;
        }
        let fault = fault();
        let has_room = fault.severity == Severity::Error || self.faults.0.len() < Flaw::MOST;
        if has_room && !self.faults.0.contains(&fault) {
            self.faults.0.push(fault);
        }
    }

    /// Whether there are already more errors than anyone would read.
    pub(super) fn is_full(&self) -> bool {
        self.faults.errors().count() >= Flaw::MOST
    }

    /// A deserialiser stops at its first error, so drop each faulty field and go on to find the rest.
    fn typed<T: DeserializeOwned>(&mut self, mut entry: Value<'a>) -> Option<T> {
        let mut sound = true;
        while !self.is_full() {
            let flaw = match T::deserialize(ValueDeserializer::from(entry.clone())) {
                Ok(typed) => return sound.then_some(typed),
                Err(error) => field_flaw(&error, entry.span()),
            };
            let dropped = drop_field_at(&mut entry, flaw.span.start);
            if sound || dropped {
                self.toml_flaw(Severity::Error, flaw);
            }
            if !dropped {
                break;
            }
            sound = false;
        }
        None
    }

    /// Every fault, by file and line, after a last look for sections that nothing has read.
    pub(super) fn finish(mut self) -> Faults {
        let names = self.documents.section_names().cloned().collect::<Vec<_>>();
        for name in names {
            let text: &str = name.get_ref();
            if !self.sections_read.contains(text) && !self.is_base_section(text) {
                let mut flaw = suggest::unknown(name.span(), text, "section", &self.sections_read);
                if suggest::nearest(text, self.sections_read.iter().map(String::as_str)).is_none() {
                    let table = quoted(&format!("tables/{text}.csv"));
                    flaw.remedy =
                        flaw.remedy.map(|list| format!("{list}; a new layer needs {table}"));
                }
                self.toml_flaw(Severity::Error, flaw);
            }
        }
        let line = |fault: &Fault| fault.place.as_ref().map(|place| (place.line, place.span.start));
        self.faults
            .0
            .sort_by(|a, b| (a.severity, &a.file, line(a)).cmp(&(b.severity, &b.file, line(b))));
        self.faults
    }

    /// The place in the order of the mod that wrote `text` in an entry. The base game's is 0.
    pub(super) fn rank_of(&self, [section, id, text]: [&str; 3]) -> usize {
        let found = self.documents.find(section, id, text).and_then(|at| self.documents.locate(at));
        found.map_or(0, |(source, _)| source.rank)
    }

    /// Whether a later mod has removed the entry of `target` that an entry's `text` refers to.
    pub(super) fn outlives(&self, place @ [.., text]: [&str; 3], target: &str) -> bool {
        self.documents.removal(target, text).is_some()
            && self.rank_of([target, text, ""]) > self.rank_of(place)
    }

    /// Whether a mod declared this entry, and no later mod has replaced `table`.
    pub(super) fn is_from_latest(&self, section: &str, id: &str, table: &str) -> bool {
        let replaced = self.shelf.tables.get(table).map_or(0, |shelved| shelved.source.rank);
        self.rank_of([section, id, ""]) >= replaced.max(1)
    }

    pub(super) fn is_base_section(&self, section: &str) -> bool {
        let first = self.documents.section(section).map(Value::span);
        first.and_then(|span| self.documents.locate(span)).is_some_and(|found| found.0.rank == 0)
    }
}

fn drop_field_at(entry: &mut Value, at: usize) -> bool {
    let DeValue::Table(fields) = entry.get_mut() else { return false };
    let field = fields.iter().find(|(key, value)| key.span().contains(&at) || holds(value, at));
    field.map(|(key, _)| key.clone()).is_some_and(|key| fields.remove(&key).is_some())
}

/// The span of a table with a heading is only that heading, so look inside too.
fn holds(value: &Value, at: usize) -> bool {
    value.span().contains(&at)
        || match value.get_ref() {
            DeValue::Array(items) => items.iter().any(|item| holds(item, at)),
            DeValue::Table(fields) => {
                fields.iter().any(|(key, value)| key.span().contains(&at) || holds(value, at))
            }
            _ => false,
        }
}
