//! Something wrong at one place in a text.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The bytes to underline.
    pub span: Range<usize>,
    pub message: String,
    pub remedy: Option<String>,
}

impl Flaw {
    /// Readers stop looking once they have found this many in one text.
    pub const MOST: usize = 200;

    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), remedy: None }
    }

    pub fn with_remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }
}

/// A user's text as a message quotes it: short, and on one line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(LONGEST).collect();
    format!("`{start}{}`", if letters.next().is_some() { "..." } else { "" })
}
