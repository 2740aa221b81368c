//! The words in a cell: names, steps, alternatives and references to other tables.

use unicode_normalization::UnicodeNormalization;

const FOOTNOTE_MARKS: &str = "*†‡§¶¹²³⁴⁵⁶⁷⁸⁹⁰";
/// What books call the source hex.
const SOURCE: [&str; 7] = ["source", "last", "previous", "current", "before", "same", "terrain"];

/// A name without its footnote marks.
pub fn plain_name(text: &str) -> &str {
    let is_mark = |letter: char| letter.is_whitespace() || FOOTNOTE_MARKS.contains(letter);
    let text = text.trim_matches(is_mark);
    let noted = text.strip_suffix([']', ')']).and_then(|rest| rest.rsplit_once(['[', '(']));
    match noted {
        Some((name, note)) if note.len() == 1 && !name.is_empty() => name.trim_matches(is_mark),
        _ => text,
    }
}

/// What every spelling of a name has in common: "Rolling  Hills*" is `rolling_hills`.
pub fn name_key(text: &str) -> String {
    let name: String = plain_name(text).to_lowercase().nfc().collect();
    let words: Vec<_> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    // Keeps the steps +1 and -1 apart from a kind called 1.
    let sign = match name.chars().next() {
        Some('+') => "+",
        Some('-' | '−' | '–') => "-",
        _ => "",
    };
    if words.is_empty() { String::new() } else { format!("{sign}{}", words.join("_")) }
}

/// Whether a heading stands for every source that is not listed.
pub fn is_any(heading: &str) -> bool {
    matches!(name_key(heading).as_str(), "any" | "any_other" | "otherwise")
}

/// How far a result moves from the source's kind, if it is a step. `same` is a step of 0.
pub fn step_in(text: &str) -> Option<i16> {
    let key = name_key(text);
    let words: Vec<_> = key.split('_').take(4).collect();
    let size = |word: &str| {
        let spelt = ["one", "two", "three"].iter().position(|&number| number == word);
        spelt.map(|index| index as i16 + 1).or_else(|| word.parse::<u8>().ok().map(i16::from))
    };
    let sign = |word: &str| if word == "up" { 1 } else { -1 };
    match words.as_slice() {
        _ if key.contains("_or_") => None,
        ["same" | "unchanged", ..] | ["no", "change"] => Some(0),
        // Alone, a keep is a castle.
        ["keep" | "as", "the", what, ..] | ["keep" | "as", what, ..] if SOURCE.contains(what) => {
            Some(0)
        }
        [way @ ("up" | "down")] => Some(sign(way)),
        [way @ ("up" | "down"), count] | [way @ ("up" | "down"), count, "step" | "steps"] => {
            Some(sign(way) * size(count)?)
        }
        [number] => number.parse().ok().filter(|step: &i16| step.unsigned_abs() <= 255),
        _ => None,
    }
}

/// The parts of "A or B" or "A, B or C". Any other text is its own single part.
pub fn alternatives(text: &str) -> Vec<&str> {
    let ors = text.to_ascii_lowercase();
    let mut start = 0;
    let mut parts = Vec::new();
    for (at, or) in ors.match_indices(" or ") {
        parts.extend(text[start..at].split(',').map(str::trim).filter(|part| !part.is_empty()));
        start = at + or.len();
    }
    parts.push(text[start..].trim());
    parts
}

/// The table that a result may mean: `wetlands`, `roll on Wetlands`, `tables/wetlands.csv`.
pub fn table_in(text: &str) -> String {
    let key = name_key(text);
    let lead_ins = ["roll_on_", "see_", "the_", "tables_", "table_"];
    let key = lead_ins.iter().fold(key.as_str(), |key, word| key.strip_prefix(word).unwrap_or(key));
    ["_csv", "_table"].iter().fold(key, |key, end| key.strip_suffix(end).unwrap_or(key)).to_owned()
}
