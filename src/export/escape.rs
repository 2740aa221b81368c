//! Keeps what people typed as text, in formats where it could be read as something else.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// For XML's text and attributes.
pub fn xml(text: &str) -> impl Display {
    entities(text, "&<>\"'\n\r\t")
}

/// Text Mapper pastes a label into SVG, by way of a format string, and ends it at any quote.
pub fn text_mapper(text: &str) -> impl Display {
    entities(text, "&<>\"'\n\r\t“”%=")
}

fn entities(text: &str, special: &str) -> impl Display {
    fmt::from_fn(move |f| {
        legal(text).try_for_each(|letter| match special.contains(letter) {
            true => write!(f, "&#{};", u32::from(letter)),
            false => f.write_char(letter),
        })
    })
}

/// For the inside of a line of Markdown.
pub fn markdown(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        legal(text).try_for_each(|letter| match letter {
            '\r' => Ok(()),
            '\n' => f.write_str("<br>"),
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ if "\\`*_{}[]#|~$^".contains(letter) => write!(f, "\\{letter}"),
            _ => f.write_char(letter),
        })
    })
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
pub fn cell(text: &str) -> Cow<'_, str> {
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}").into(),
        false => text.into(),
    }
}

/// XML has no way to write the rest.
fn legal(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| {
        "\n\r\t".contains(letter) || (letter >= ' ' && !matches!(letter, '\u{fffe}' | '\u{ffff}'))
    })
}
