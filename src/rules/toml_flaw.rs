//! Puts the errors of the TOML parser and of serde into a modder's words, with a remedy.

use std::ops::Range;

use super::suggest;
use crate::tables::Flaw;

const LONGEST: usize = 300;

/// Serde's name for what it expected, and ours.
const TYPES: [(&str, &str); 13] = [
    ("u8", "a whole number from 0 to 255"),
    ("i8", "a whole number from -128 to 127"),
    ("u16", "a whole number from 0 to 65535"),
    ("i16", "a whole number from -32768 to 32767"),
    ("u32", "a whole number, 0 or more"),
    ("i64", "a whole number"),
    ("a nonzero u8", "a whole number from 1 to 255"),
    ("a nonzero u16", "a whole number from 1 to 65535"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes, such as \"this\""),
    ("a sequence", "a list in square brackets, such as [\"this\", \"that\"]"),
    ("a map", "fields in braces, such as { food = 3 }"),
    ("struct ", "fields, under a heading of their own or in braces"),
];

/// An error in the text of a file.
pub fn syntax_flaw(error: &toml::de::Error, text: &str) -> Flaw {
    let flaw = field_flaw(error, 0..0);
    let start = text.floor_char_boundary(flaw.span.start);
    let from = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[from..].lines().next().unwrap_or_default();
    let remedy = if flaw.remedy.is_some() {
        return flaw;
    } else if line.contains(['“', '”']) {
        "type straight quotes, \"like these\"; a word processor curls them"
    } else if line.contains('\u{a0}') {
        "type this line's spaces again; one is a no-break space, as pasted from a web page"
    } else if line.split('=').skip(1).any(|value| value.trim_start().starts_with('#')) {
        "a colour goes in quotes, as in color = \"#00ff00\"; a bare # starts a comment"
    } else if flaw.message.contains("duplicate") {
        "a file has each heading once, and each field once under it"
    } else if line.starts_with('[') {
        "a heading is like [vegetation.salt_flats], with no spaces"
    } else {
        "a line is a [heading], a # comment, or like days = 3 or name = \"Text in quotes\""
    };
    flaw.with_remedy(remedy)
}

/// An error in reading an entry's fields.
pub fn field_flaw(error: &toml::de::Error, otherwise: Range<usize>) -> Flaw {
    let (span, message) = (error.span().unwrap_or(otherwise), error.message());
    let unknown = [("unknown field `", "field"), ("unknown variant `", "word")]
        .iter()
        .find_map(|(start, what)| Some((message.strip_prefix(start)?.split_once('`')?, what)));
    if let Some(((name, expected), what)) = unknown {
        return suggest::unknown(span, name, what, expected.split('`').skip(1).step_by(2));
    }
    let flaw = |message: &str| Flaw::new(span, message.chars().take(LONGEST).collect::<String>());
    if let Some(field) = message.strip_prefix("missing field ") {
        return flaw(message).with_remedy(format!(
            "add {field}; or, to change an entry that exists, check the id in the heading"
        ));
    }
    let mismatch = message.rsplit_once(", expected ").filter(|_| message.starts_with("invalid "));
    let plain = mismatch.and_then(|(found, expected)| {
        let (_, wanted) = TYPES.iter().find(|(name, _)| expected.starts_with(name))?;
        Some((found.split_once(": ")?.1, wanted))
    });
    match plain {
        Some((found, wanted)) => {
            let found =
                [("string", "the text"), ("sequence", "a list"), ("map", "a set of fields")]
                    .iter()
                    .find_map(|(from, to)| Some(format!("{to}{}", found.strip_prefix(from)?)))
                    .unwrap_or_else(|| found.rsplit(' ').next().unwrap_or(found).to_owned());
            flaw(&format!("this field cannot be {found}")).with_remedy(format!("write {wanted}"))
        }
        None => flaw(message),
    }
}
