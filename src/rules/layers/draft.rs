//! A layer while it is being built: its kinds are known, and its tables are still text.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Roster;
use super::declaration::{KindDeclaration, LayerDeclaration};
use crate::rules::{Kind, KindId, Layer, Loader, Severity, Slot, suggest};
use crate::tables::{Cell, Flaw, Table, alternatives, name_key, plain_name, quoted};

const TOO_MANY_KINDS: &str = "a layer has at most 255 kinds";
const MAX_NESTING: usize = 16;

pub struct Draft {
    pub id: String,
    pub slot: Slot,
    pub declaration: LayerDeclaration,
    /// By [`KindId`].
    pub kinds: Vec<(Kind, KindDeclaration)>,
    pub roster: Roster,
    /// Its own table first, and each before those it leads to. Empty if any of them is broken.
    pub tables: Vec<Arc<Table>>,
}

impl Draft {
    /// `numbered` are the ids that must take the first numbers, in order.
    pub fn new(
        id: &str,
        slot: Slot,
        declaration: LayerDeclaration,
        numbered: &[String],
        loader: &mut Loader,
    ) -> Self {
        let declared = loader.catalog::<KindDeclaration>(id);
        let blank = KindDeclaration::default();
        let kinds =
            numbered.iter().take(Layer::MAX_KINDS).map(|id| (blank.kind(id, slot), blank.clone()));
        let (kinds, roster, tables) = (kinds.collect(), Roster::default(), Vec::new());
        let mut draft = Self { id: id.to_owned(), slot, declaration, kinds, roster, tables };
        for (kind, declaration) in declared {
            if let Some(other) = draft.roster.find(&kind).map(|other| &draft.kind(other).id) {
                let message = format!("tables could not tell this id from {}", quoted(other));
                let remedy = format!("to change that kind, write [{id}.{other}]");
                let flaw = |span| Flaw::new(span, message).with_remedy(remedy);
                loader.entry_flaw(Severity::Error, [id, &kind, ""], flaw);
            } else if name_key(&kind).is_empty() {
                loader.fault(id, &kind, "", "a kind's id needs a letter or a digit");
            } else if !draft.declare(&kind, declaration) {
                loader.fault(id, &kind, "", TOO_MANY_KINDS);
                break;
            }
        }
        for &kind in &draft.roster.order.clone() {
            let (Kind { name, .. }, declaration) = &draft.kinds[usize::from(kind.0)];
            for spelling in declaration.aliases.iter().chain([name]) {
                draft.roster.add_spelling(spelling, kind);
            }
        }
        draft
    }

    pub fn kind(&self, kind: KindId) -> &Kind {
        &self.kinds[usize::from(kind.0)].0
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.roster.order.iter().map(|&kind| self.kind(kind).name.as_str())
    }

    /// False if the layer is full.
    fn declare(&mut self, id: &str, declaration: KindDeclaration) -> bool {
        let entry = (declaration.kind(id, self.slot), declaration);
        let number = self.kinds.iter().position(|(kind, _)| kind.id == id);
        let number = number.unwrap_or(self.kinds.len());
        match self.kinds.get_mut(number) {
            Some(reserved) => *reserved = entry,
            None if number == Layer::MAX_KINDS => return false,
            None => self.kinds.push(entry),
        }
        self.roster.order.push(KindId(number as u8));
        self.roster.add_spelling(id, KindId(number as u8));
        true
    }

    /// Takes the table `name` and those it leads to, and declares the kinds that they introduce.
    pub fn take_tables(&mut self, name: &str, layer_tables: &[&str], loader: &mut Loader) {
        let mut search = Search { draft: self, layer_tables, path: Vec::new(), done: Vec::new() };
        if search.visit(name, loader).is_none() {
            return;
        }
        self.tables = search.done.into_iter().rev().map(|(table, _)| table).collect();
        let tables = self.tables.clone();
        let entries = tables.iter().flat_map(|table| &table.entries);
        let results: BTreeSet<_> = entries
            .flat_map(|entry| {
                [vec![&*entry.result.text], alternatives(&entry.result.text)].concat()
            })
            .map(name_key)
            .collect();
        let by_source = |table: &&Arc<Table>| {
            table.key.as_ref().is_none_or(|k| name_key(&k.text) == name_key(name))
        };
        let columns = tables.iter().flat_map(|table| &table.columns);
        let sources: BTreeSet<_> =
            columns.filter_map(|c| self.roster.find(&c.heading.text)).collect();
        let left_out = self.roster.order.iter().filter(|kind| !sources.contains(*kind));
        let left_out: Vec<_> = left_out.map(|&kind| self.kind(kind).name.clone()).collect();
        for table in tables.iter().filter(by_source) {
            for column in table.columns.iter().filter(|column| !column.is_any()) {
                let (text, key) = (&column.heading.text, name_key(&column.heading.text));
                let is_new = self.roster.find(text).is_none() && !key.is_empty();
                if !is_new
                    || !results.contains(&key)
                    || loader.may_be_broken(&key) && !loader.documents.incomplete
                {
                    continue;
                }
                let flaw = if loader.documents.removal(&self.id, &key).is_some() {
                    let flaw = column.heading.flaw(format!("{} has been removed", quoted(text)));
                    flaw.with_remedy(format!(
                        "the mod that removes it needs a tables/{}.csv without it, and must come after any other that has one",
                        table.name.name
                    ))
                } else if !self.declare(&key, KindDeclaration::named(plain_name(text))) {
                    column.heading.flaw(TOO_MANY_KINDS)
                } else {
                    if let Some(flaw) = self.likely_slip(&column.heading, &left_out) {
                        loader.table_flaw(Severity::Warning, &table.name.name, flaw);
                    }
                    continue;
                };
                loader.table_flaw(Severity::Error, &table.name.name, flaw);
                self.tables.clear();
            }
        }
    }

    /// For a heading that declares a kind, if it is nearly the name of one that the table leaves out.
    fn likely_slip(&self, heading: &Cell, left_out: &[String]) -> Option<Flaw> {
        let name = plain_name(&heading.text);
        let near = suggest::nearest(name, left_out.iter().map(String::as_str))?;
        let entry = suggest::heading(&self.id, &name_key(name));
        let flaw = heading.flaw(format!("{} declares a new kind", quoted(name)));
        Some(
            flaw.with_remedy(format!("did you mean `{near}`? If not, put {entry} in terrain.toml")),
        )
    }
}

/// A depth-first walk through the tables that one layer's table leads to.
struct Search<'a> {
    draft: &'a Draft,
    layer_tables: &'a [&'a str],
    path: Vec<String>,
    /// Each finished table, with the length of the longest chain that starts at it.
    done: Vec<(Arc<Table>, usize)>,
}

impl Search<'_> {
    /// The length of the longest chain of tables from `name`, or None after an error.
    fn visit(&mut self, name: &str, loader: &mut Loader) -> Option<usize> {
        if let Some((_, depth)) = self.done.iter().find(|(table, _)| table.name.name == name) {
            return Some(*depth);
        }
        let table = loader.shelf.get(name)?.clone();
        self.path.push(name.to_owned());
        let sources: BTreeSet<_> =
            table.columns.iter().map(|c| name_key(&c.heading.text)).collect();
        let mut depth = 1;
        for result in table.entries.iter().map(|entry| &entry.result) {
            for part in alternatives(&result.text) {
                let is_kind =
                    self.draft.roster.find(part).is_some() || sources.contains(&name_key(part));
                let Some(next) = loader.shelf.named_by(part).filter(|_| !is_kind) else { continue };
                let flaw = if self.path.iter().any(|open| open == next) {
                    let cycle = format!("{} -> {next}", self.path.join(" -> "));
                    let flaw = result.flaw(format!("these tables form a cycle: {cycle}"));
                    flaw.with_remedy("a table cannot lead back to itself; name a kind here")
                } else if self.layer_tables.contains(&next) {
                    continue;
                } else {
                    let below =
                        if self.path.len() < MAX_NESTING { self.visit(next, loader)? } else { 1 };
                    depth = depth.max(below + 1);
                    if self.path.len() + below <= MAX_NESTING {
                        continue;
                    }
                    result.flaw("tables nest at most 16 deep")
                };
                loader.table_flaw(Severity::Error, name, flaw);
                return None;
            }
        }
        self.path.pop();
        self.done.push((table, depth));
        Some(depth)
    }
}
