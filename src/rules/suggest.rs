//! "Did you mean" for a name that is not known.

use std::ops::Range;

use crate::tables::{Flaw, quoted};

const MOST_LISTED: usize = 12;
/// Comparing takes time by the product of two lengths, and no slip of the hand is this long.
const LONGEST_COMPARED: usize = 80;

/// `what` is a noun such as "event".
pub fn unknown(
    span: Range<usize>,
    text: &str,
    what: &str,
    candidates: impl IntoIterator<Item = impl AsRef<str>>,
) -> Flaw {
    let remedy = remedy(text, candidates);
    Flaw { span, message: format!("unknown {what} {}", quoted(text)), remedy }
}

pub fn remedy(text: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let candidates: Vec<_> = candidates.into_iter().collect();
    if let Some(near) = nearest(text, candidates.iter().map(AsRef::as_ref)) {
        return Some(format!("did you mean `{near}`?"));
    }
    let listed: Vec<_> = candidates.iter().take(MOST_LISTED).map(|c| quoted(c.as_ref())).collect();
    let more = if candidates.len() > MOST_LISTED { ", ..." } else { "" };
    (!listed.is_empty()).then(|| format!("use one of {}{more}", listed.join(", ")))
}

/// The candidate that `text` is a slip of the hand away from.
pub fn nearest<'a>(text: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let text = text.to_lowercase();
    let comparable = candidates.filter(|name| name.len().max(text.len()) <= LONGEST_COMPARED);
    let scored = comparable.map(|name| (strsim::osa_distance(&text, &name.to_lowercase()), name));
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    let letters = text.chars().count().max(name.chars().count());
    (distance <= (letters / 3).max(1)).then_some(name)
}

/// An entry's heading, as it is typed in TOML.
pub fn heading(section: &str, id: &str) -> String {
    let id: String = id.chars().take(60).collect();
    if id.is_ascii() { format!("[{section}.{id}]") } else { format!("[{section}.\"{id}\"]") }
}
