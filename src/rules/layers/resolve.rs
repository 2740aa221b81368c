//! Resolves the names in a layer's tables: which layer each is keyed on, and what its cells mean.

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::draft::Draft;
use crate::rules::layer::Outcome;
use crate::rules::{KindId, Loader, Severity, Slot, WaterRole, suggest};
use crate::tables::{Cell, Flaw, Table, alternatives, name_key, quoted, step_in};

const MAX_ALTERNATIVES: usize = 255;

pub struct Resolved {
    pub table: Arc<Table>,
    pub key: Slot,
    /// For each column, its kind in the key layer. None is `any`.
    pub headings: Vec<Option<KindId>>,
    pub outcomes: Vec<SmallVec<[Outcome; 4]>>,
}

/// None if the tables have errors.
pub fn stages(draft: &Draft, drafts: &[Draft], loader: &mut Loader) -> Option<Vec<Resolved>> {
    let resolve = |table| Resolver { draft, drafts, table, loader, sound: true }.resolve();
    let stages: Vec<_> = draft.tables.iter().map(resolve).collect();
    stages.into_iter().collect::<Option<Vec<_>>>().filter(|stages| !stages.is_empty())
}

struct Resolver<'a, 'l> {
    draft: &'a Draft,
    drafts: &'a [Draft],
    table: &'a Arc<Table>,
    loader: &'a mut Loader<'l>,
    sound: bool,
}

impl<'a> Resolver<'a, '_> {
    fn resolve(mut self) -> Option<Resolved> {
        let table = self.table;
        let key = self.key_layer();
        let headings = self.headings(key);
        let outcomes = table.entries.iter().map(|entry| self.outcomes(&entry.result)).collect();
        self.sound.then(|| Resolved { table: table.clone(), key: key.slot, headings, outcomes })
    }

    /// The layer that the corner names, or else the one with most of the headings among its kinds.
    fn key_layer(&mut self) -> &'a Draft {
        let (drafts, table) = (self.drafts, self.table);
        let named = |cell: &Cell| {
            let key = name_key(&cell.text);
            let is_called = |draft: &&Draft| {
                draft.id == key
                    || draft.declaration.name.as_deref().map(name_key).as_ref() == Some(&key)
            };
            drafts.iter().find(is_called)
        };
        if let Some(key) = &table.key {
            match named(key) {
                Some(layer) => return layer,
                None => {
                    let ids = drafts.iter().map(|draft| &draft.id);
                    self.error(suggest::unknown(key.span.clone(), &key.text, "layer", ids));
                }
            }
        }
        let corner = named(&table.corner).map(|layer| layer.slot).filter(|&s| s != self.draft.slot);
        let fit = |layer: &&Draft| {
            let known = table.columns.iter().filter_map(|c| layer.roster.find(&c.heading.text));
            (known.count(), corner == Some(layer.slot), layer.slot == self.draft.slot)
        };
        drafts.iter().rev().max_by_key(fit).unwrap_or(self.draft)
    }

    fn headings(&mut self, key: &Draft) -> Vec<Option<KindId>> {
        let table = self.table;
        let mut seen = BTreeSet::new();
        let mut headings = Vec::new();
        for column in &table.columns {
            let cell = &column.heading;
            let kind = key.roster.find(&cell.text);
            // The heading of a lone column, such as "Result", need not name anything.
            if kind.is_none() && !column.is_any() && table.columns.len() > 1 {
                self.unknown(cell, &cell.text, key);
            } else if !seen.insert(kind) {
                let flaw = cell.flaw(format!("{} is a source twice", quoted(&cell.text)));
                self.error(flaw.with_remedy("keep one of the two"));
            }
            headings.push(kind);
        }
        headings
    }

    fn outcomes(&mut self, cell: &Cell) -> SmallVec<[Outcome; 4]> {
        let parts = alternatives(&cell.text);
        let outcomes = if let Some(kind) = self.draft.roster.find(&cell.text) {
            smallvec![Outcome::Kind(kind)]
        } else if parts.len() > MAX_ALTERNATIVES {
            self.error(cell.flaw("a cell has at most 255 alternatives"));
            SmallVec::new()
        } else {
            parts.into_iter().filter_map(|part| self.outcome(cell, part)).collect()
        };
        let is_sea = |outcome: &Outcome| matches!(outcome, &Outcome::Kind(kind) if self.draft.kind(kind).role == WaterRole::Sea);
        if self.draft.slot == Slot::WATER && outcomes.iter().any(is_sea) {
            let flaw =
                cell.flaw("a table cannot roll the sea, which only a scenario's coast places");
            self.error(flaw.with_remedy("use a lake"));
        }
        outcomes
    }

    fn outcome(&mut self, cell: &Cell, text: &str) -> Option<Outcome> {
        let draft = self.draft;
        let stage = || {
            let name = self.loader.shelf.named_by(text)?;
            let place = |name: &str| draft.tables.iter().position(|table| table.name.name == name);
            let stage = place(name).filter(|&stage| Some(stage) > place(&self.table.name.name))?;
            Some(Outcome::Stage(stage as u16))
        };
        let kind = draft.roster.find(text).map(Outcome::Kind);
        let outcome = kind.or_else(stage).or_else(|| step_in(text).map(Outcome::Step));
        if outcome.is_none() {
            self.unknown(cell, text, draft);
        }
        outcome
    }

    fn unknown(&mut self, cell: &Cell, text: &str, layer: &Draft) {
        self.sound = false;
        let id = name_key(text);
        let is_unread = layer.tables.is_empty() && layer.slot != self.draft.slot;
        if self.loader.is_full() || self.loader.may_be_broken(&id) || is_unread {
            return;
        }
        let tables = self.loader.shelf.tables.keys().copied().filter(|name| !name.contains('/'));
        let known = layer.names().chain(["same", "any"]).chain(tables);
        let remedy = match suggest::nearest(text, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!(
                "if it is a new kind, put the line [{}.{}] in terrain.toml, or make it both a source and a result",
                layer.id,
                toml_key(&id)
            ),
        };
        let flaw = cell.flaw(format!("unknown kind {} in the {} layer", quoted(text), layer.id));
        self.error(flaw.with_remedy(remedy));
    }

    fn error(&mut self, flaw: Flaw) {
        self.sound = false;
        self.loader.table_flaw(Severity::Error, &self.table.name.name, flaw);
    }
}

fn toml_key(id: &str) -> String {
    let id: String = id.chars().take(60).collect();
    if id.is_ascii() { id } else { format!("\"{id}\"") }
}
