//! Every TOML file of the rules, merged by id, with each value still traceable to its line.
//!
//! Spans count bytes through all the files laid end to end, so one number says which file too.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::files::Source;
use super::manifest::MANIFEST;
use super::toml_flaw::syntax_flaw;
use super::{Fault, RuleFiles, Severity, art, suggest};
use crate::tables::{Flaw, quoted};

const EVERY_ID: &str = "*";
/// The parser takes about 100 bytes for each, so this bounds memory where a file's size does not.
const MAX_MARKS: usize = 500_000;

type Key<'a> = Spanned<DeString<'a>>;
pub type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Default)]
pub struct Documents<'a> {
    /// Each file, after the offset of its first byte.
    sources: Vec<(usize, Source<'a>)>,
    sections: DeTable<'a>,
    /// Where each (section, id) was removed.
    removed: BTreeMap<(String, String), Range<usize>>,
    marks: usize,
    /// Whether a file could not be parsed, so that anything may be missing.
    pub incomplete: bool,
}

impl<'a> Documents<'a> {
    pub fn merge(files: &'a RuleFiles) -> (Self, Vec<(Severity, Flaw)>) {
        let (mut documents, mut flaws) = (Self::default(), Vec::new());
        let is_rules = |source: &Source| source.path.ends_with(".toml") && source.path != MANIFEST;
        let sources: Vec<_> = files.sources().filter(is_rules).collect();
        for package in sources.chunk_by(|a, b| a.rank == b.rank) {
            let mut sections = Vec::new();
            for &source in package {
                match documents.parse(source) {
                    Ok(document) => sections.extend(document),
                    Err(flaw) => flaws.push((Severity::Error, flaw)),
                }
            }
            // First, so that it spares the mod's own entries whichever file they are in.
            sections.iter_mut().for_each(|(name, section)| documents.sweep(name, section));
            for (name, section) in sections {
                documents.add_section(name, section, &mut flaws);
            }
        }
        (documents, flaws)
    }

    fn parse(&mut self, source: Source<'a>) -> Result<DeTable<'a>, Flaw> {
        let offset = self.sources.last().map_or(0, |(offset, last)| offset + last.text.len() + 1);
        self.sources.push((offset, source));
        let marks = self.marks + marks_in(source.text);
        if marks > MAX_MARKS {
            self.incomplete = true;
            let message = "the TOML files hold at most 500,000 words and marks in all";
            return Err(Flaw::new(offset..offset + 1, message));
        }
        self.marks = marks;
        let document = DeTable::parse(source.text).map_err(|error| {
            self.incomplete = true;
            let flaw = syntax_flaw(&error, source.text);
            Flaw { span: shift(flaw.span, offset), ..flaw }
        })?;
        Ok(shifted_table(document.into_inner(), offset))
    }

    /// Carries out a removal of `[section."*"]`, which stands for every entry so far.
    fn sweep(&mut self, name: &Key<'a>, section: &mut Value<'a>) {
        let DeValue::Table(entries) = section.get_mut() else { return };
        if entries.get_mut(EVERY_ID).is_some_and(take_removal)
            && let Some((star, _)) = entries.remove_entry(EVERY_ID)
            && let Some(DeValue::Table(merged)) = self.sections.get_mut(name).map(Spanned::get_mut)
        {
            for (id, _) in std::mem::take(merged) {
                self.removed.insert(removal_key(name, &id), star.span());
            }
        }
    }

    fn add_section(
        &mut self,
        name: Key<'a>,
        section: Value<'a>,
        flaws: &mut Vec<(Severity, Flaw)>,
    ) {
        let span = section.span();
        let DeValue::Table(entries) = section.into_inner() else {
            let flaw =
                Flaw::new(name.span(), format!("{} is not a section", quoted(name.get_ref())));
            let remedy = "put fields under a heading, such as [vegetation.tundra]";
            return flaws.push((Severity::Error, flaw.with_remedy(remedy)));
        };
        let empty = Spanned::new(span, DeValue::Table(DeTable::new()));
        let section = self.sections.entry(name.clone()).or_insert(empty);
        let DeValue::Table(merged) = section.get_mut() else { return };
        for (id, mut entry) in entries {
            if take_removal(&mut entry) {
                let ids = merged.keys().map(Spanned::get_ref);
                let is_known = merged.contains_key(&id) || name.get_ref() == art::SECTION;
                if !is_known && flaws.len() < Flaw::MOST {
                    let flaw = suggest::unknown(id.span(), id.get_ref(), name.get_ref(), ids);
                    flaws.push((Severity::Warning, flaw));
                }
                merged.remove(&id);
                self.removed.insert(removal_key(&name, &id), id.span());
                continue;
            }
            match (merged.get_mut(&id).map(Spanned::get_mut), entry.get_mut()) {
                (Some(DeValue::Table(fields)), DeValue::Table(changes)) => {
                    for (field, value) in std::mem::take(changes) {
                        // Replace the key as well, so that a fault points at the file that won.
                        fields.remove(&field);
                        fields.insert(field, value);
                    }
                }
                _ => drop(merged.insert(id, entry)),
            }
        }
    }

    pub fn section(&self, name: &str) -> Option<&Value<'a>> {
        self.sections.get(name)
    }

    pub fn section_names(&self) -> impl Iterator<Item = &Key<'a>> {
        self.sections.keys()
    }

    pub fn entries(&self, section: &str) -> Option<&DeTable<'a>> {
        self.section(section)?.get_ref().as_table()
    }

    pub fn has_entry(&self, section: &str, id: &str) -> bool {
        self.entries(section).is_some_and(|entries| entries.contains_key(id))
    }

    pub fn has_field(&self, section: &str, id: &str, field: &str) -> bool {
        let fields =
            self.entries(section).and_then(|entries| entries.get(id)?.get_ref().as_table());
        fields.is_some_and(|fields| fields.contains_key(field))
    }

    /// Where the entry was removed, unless a later mod has declared it again.
    pub fn removal(&self, section: &str, id: &str) -> Option<Range<usize>> {
        let is_back = self.has_entry(section, id);
        self.removed.get(&(section.to_owned(), id.to_owned())).filter(|_| !is_back).cloned()
    }

    pub fn removed_from(&self, section: &str) -> Vec<String> {
        self.removed.keys().filter(|key| key.0 == section).map(|key| key.1.clone()).collect()
    }

    fn last_removal(&self, section: &str) -> Option<Range<usize>> {
        let removals = self.removed.iter().filter(|(key, _)| key.0 == section);
        removals.map(|(_, span)| span.clone()).max_by_key(|span| span.start)
    }

    /// Where `text` stands in an entry, or else the nearest heading.
    pub fn find(&self, section: &str, id: &str, text: &str) -> Option<Range<usize>> {
        let (name, whole) = self.sections.get_key_value(section)?;
        let entry = whole.get_ref().as_table()?.get_key_value(id);
        let (heading, scope) = entry.unwrap_or((name, whole));
        let found = search(scope, &|written| written == text)
            .or_else(|| search(scope, &|written| written.contains(text)))
            .filter(|_| !text.is_empty());
        let emptied = || self.last_removal(section).filter(|_| id.is_empty() && text.is_empty());
        self.removal(section, id).or(found).or_else(emptied).or(Some(heading.span()))
    }

    pub fn fault(&self, severity: Severity, flaw: Flaw) -> Fault {
        match self.locate(flaw.span.clone()) {
            Some((source, span)) => source.fault(severity, Flaw { span, ..flaw }),
            None => Fault { severity, ..Fault::of_file("assets".to_owned(), flaw.message) },
        }
    }

    /// The file that a span lies in, and the span within that file.
    pub fn locate(&self, span: Range<usize>) -> Option<(Source<'a>, Range<usize>)> {
        let after = self.sources.partition_point(|&(offset, _)| offset <= span.start);
        let (offset, source) = *self.sources.get(after.checked_sub(1)?)?;
        Some((source, span.start - offset..span.end.saturating_sub(offset)))
    }
}

/// How many bytes could end a word. A comment counts once.
fn marks_in(text: &str) -> usize {
    let in_line = |line: &str| {
        let is_comment = line.starts_with('#') && !line.contains("\"\"\"") && !line.contains("'''");
        if is_comment { 0 } else { line.bytes().filter(|b| b"[]{},=.\"' \t".contains(b)).count() }
    };
    text.lines().map(|line| 1 + in_line(line)).sum()
}

fn removal_key(section: &Key, id: &Key) -> (String, String) {
    (section.get_ref().to_string(), id.get_ref().to_string())
}

fn take_removal(entry: &mut Value) -> bool {
    let DeValue::Table(fields) = entry.get_mut() else { return false };
    let remove = fields.get("remove").and_then(|value| value.get_ref().as_bool());
    if remove.is_some() {
        fields.remove("remove");
    }
    remove == Some(true)
}

fn search(value: &Value, wanted: &dyn Fn(&str) -> bool) -> Option<Range<usize>> {
    match value.get_ref() {
        DeValue::String(text) => wanted(text).then(|| value.span()),
        DeValue::Integer(number) => wanted(number.as_str()).then(|| value.span()),
        DeValue::Array(items) => items.iter().find_map(|item| search(item, wanted)),
        DeValue::Table(fields) => fields.iter().find_map(|(key, value)| {
            wanted(key.get_ref()).then(|| key.span()).or_else(|| search(value, wanted))
        }),
        _ => None,
    }
}

fn shift(span: Range<usize>, offset: usize) -> Range<usize> {
    span.start + offset..span.end + offset
}

fn shifted_table(table: DeTable, offset: usize) -> DeTable {
    let entries = table.into_iter().map(|(key, value)| {
        (Spanned::new(shift(key.span(), offset), key.into_inner()), shifted(value, offset))
    });
    entries.collect()
}

fn shifted(value: Value, offset: usize) -> Value {
    let span = shift(value.span(), offset);
    let value = match value.into_inner() {
        DeValue::Table(table) => DeValue::Table(shifted_table(table, offset)),
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| shifted(item, offset)).collect())
        }
        plain => plain,
    };
    Spanned::new(span, value)
}
