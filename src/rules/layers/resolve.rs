//! Resolves the names in a layer's tables: which layer each is keyed on, and what its cells mean.

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::draft::Draft;
use crate::rules::layer::Outcome;
use crate::rules::{KindId, Loader, Severity, Slot, WaterRole, suggest};
use crate::tables::{Cell, Column, Flaw, Table, alternatives, name_key, quoted, step_in};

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
                self.unknown(cell, &cell.text, key, |it| it.heading_remedy(&cell.text, key));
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
            self.unknown(cell, text, draft, |it| it.result_remedy(text));
        }
        outcome
    }

    fn unknown(
        &mut self,
        cell: &Cell,
        text: &str,
        layer: &Draft,
        remedy: impl Fn(&Self) -> String,
    ) {
        self.sound = false;
        let is_unread = layer.tables.is_empty() && layer.slot != self.draft.slot;
        if self.loader.is_full() || self.loader.may_be_broken(&name_key(text)) || is_unread {
            return;
        }
        let flaw = cell.flaw(format!("unknown kind {} in the {} layer", quoted(text), layer.id));
        self.error(flaw.with_remedy(remedy(self)));
    }

    fn heading_remedy(&self, text: &str, key: &Draft) -> String {
        let is_source = |c: &Column| c.is_any() || key.roster.find(&c.heading.text).is_some();
        match suggest::nearest(text, key.names().chain(["any"])) {
            Some(near) => format!("did you mean `{near}`?"),
            None if self.table.columns.iter().any(is_source) => how_to_declare(text, key),
            None => format!(
                "a table rolls one thing, and several columns are read as its sources; \
                 keep one column of results, and head any other `Notes`. Or {}",
                how_to_declare(text, key)
            ),
        }
    }

    fn result_remedy(&self, text: &str) -> String {
        let (draft, id) = (self.draft, name_key(text));
        let parts: Vec<_> = text.split(['/', ',']).map(str::trim).collect();
        let is_sub_table = |name: &&str| {
            !name.contains('/') && self.drafts.iter().all(|layer| layer.id != name_key(name))
        };
        let tables = self.loader.shelf.tables.keys().copied().filter(is_sub_table);
        if id.is_empty() {
            format!("for nothing here, write `None`, and put [{}.none] in terrain.toml", draft.id)
        } else if ["roll_again", "reroll", "re_roll"].iter().any(|words| id.starts_with(words)) {
            "a table cannot roll again; give these faces to other results, or write `same`".into()
        } else if parts.iter().all(|part| draft.roster.find(part).is_some()) {
            format!("for one of them at even odds, write {}", quoted(&parts.join(" or ")))
        } else {
            let near = suggest::nearest(text, draft.names().chain(["same"]).chain(tables));
            near.map_or_else(|| how_to_declare(text, draft), |it| format!("did you mean `{it}`?"))
        }
    }

    fn error(&mut self, flaw: Flaw) {
        self.sound = false;
        self.loader.table_flaw(Severity::Error, &self.table.name.name, flaw);
    }
}

fn how_to_declare(name: &str, layer: &Draft) -> String {
    format!(
        "if it is a new kind, put the line {} in terrain.toml, or make it both a source and a result",
        suggest::heading(&layer.id, &name_key(name))
    )
}
