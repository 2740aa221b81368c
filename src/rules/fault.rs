//! What is wrong with a mod: the file, the line, the text and a remedy.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::tables::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// The rules load, but may not do what was meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub severity: Severity,
    pub message: String,
    pub file: String,
    /// None where the whole file is at fault.
    pub place: Option<Place>,
    pub remedy: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// The line, or the part of a long one that is near the fault.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Place {
    fn new(text: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 300;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let end = text.floor_char_boundary(span.end.clamp(start, to));
        Self {
            line: text[..start].matches('\n').count() + 1,
            text: text[from..to].to_owned(),
            span: start - from..end - from,
        }
    }
}

impl Fault {
    pub(super) fn at(severity: Severity, file: String, text: &str, flaw: Flaw) -> Self {
        let place = Some(Place::new(text, flaw.span));
        Self { severity, message: flaw.message, file, place, remedy: flaw.remedy }
    }

    pub(super) fn of_file(file: String, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), file, place: None, remedy: None }
    }

    pub(super) fn with_remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }

    /// One line, for a screen with no room for the underlined text.
    pub fn summary(&self) -> String {
        let line = self.place.as_ref().map_or(String::new(), |place| format!(":{}", place.line));
        let remedy = self.remedy.as_ref().map_or(String::new(), |remedy| format!(" ({remedy})"));
        format!("{}{line}: {}{remedy}", self.file, self.message)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = Group::with_title(level.primary_title(&self.message));
        let located = match &self.place {
            Some(Place { line, text, span }) => title.element(
                Snippet::source(text)
                    .path(&self.file)
                    .line_start(*line)
                    .annotation(AnnotationKind::Primary.span(span.clone())),
            ),
            None => title.element(Origin::path(&self.file)),
        };
        let report = located.elements(self.remedy.iter().map(|text| Level::HELP.message(text)));
        f.write_str(&Renderer::plain().render(&[report]))
    }
}

/// Every fault found in one reading of the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Fault> {
        self.iter().filter(|fault| fault.severity == Severity::Error)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    /// Such as "2 errors and 1 warning".
    pub fn tally(&self) -> String {
        let errors = self.errors().count();
        let counts = [(errors, "error"), (self.0.len() - errors, "warning")];
        let parts: Vec<_> = (counts.into_iter().filter(|&(count, _)| count > 0))
            .map(|(count, what)| format!("{count} {what}{}", if count == 1 { "" } else { "s" }))
            .collect();
        if parts.is_empty() { "no faults".to_owned() } else { parts.join(" and ") }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the rules have {}", self.tally())?;
        self.iter().try_for_each(|fault| write!(f, "\n\n{fault}"))
    }
}

impl std::error::Error for Faults {}
