//! Ranges of a roll, as people type them: `3`, `1-3`, `96-00`, `11+`, `4 or less`, `2-3, 12`.

use std::fmt;
use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};

use super::{Dice, date, plain_name};

/// The totals that one cell claims. Empty for "never".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faces {
    runs: SmallVec<[RangeInclusive<i32>; 1]>,
    /// Recovered from a date, and so only to be trusted if the dice are then covered exactly.
    pub(super) from_date: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FacesError {
    Unreadable,
    Backwards,
}

impl Faces {
    /// Open ends stop at the dice's own. Closed ranges may lie outside them.
    pub(super) fn parse(text: &str, dice: &Dice) -> Result<Self, FacesError> {
        let text = plain_name(text).to_lowercase().replace(['–', '—', '−', '‐', '‑', '‒'], "-");
        // People guard a range from their spreadsheet as '1-6 or ="1-6".
        let text = text.trim_matches(['\'', '=', '"', ' ']);
        if text.chars().all(|letter| letter == '-') || text == "never" {
            return Ok(Self::default());
        }
        let runs: Result<SmallVec<_>, _> =
            text.split([',', ';', '&']).map(|part| run_in(part.trim(), dice)).collect();
        match (runs, date::typed_numbers(text)) {
            (Ok(mut runs), _) => {
                runs.retain(|run: &mut RangeInclusive<i32>| !run.is_empty());
                Ok(Self { runs, from_date: false })
            }
            (Err(_), Some(numbers)) => {
                let [a, b] = numbers.map(|number| face_for(number, dice));
                Ok(Self { runs: smallvec![a.min(b)..=a.max(b)], from_date: true })
            }
            (Err(error), None) => Err(error),
        }
    }

    pub fn runs(&self) -> &[RangeInclusive<i32>] {
        &self.runs
    }

    pub fn totals(&self) -> impl Iterator<Item = i32> {
        self.runs.iter().cloned().flatten()
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }
}

impl From<RangeInclusive<i32>> for Faces {
    fn from(run: RangeInclusive<i32>) -> Self {
        let runs = if run.is_empty() { SmallVec::new() } else { smallvec![run] };
        Self { runs, from_date: false }
    }
}

/// Written as `1 to 6`, which no spreadsheet takes for a date.
impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.runs.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, run.start())?;
            if run.start() != run.end() {
                write!(f, " to {}", run.end())?;
            }
        }
        Ok(())
    }
}

fn run_in(text: &str, dice: &Dice) -> Result<RangeInclusive<i32>, FacesError> {
    let digits = text.find(|letter: char| letter.is_ascii_digit() || letter == '-');
    let (before, rest) = text.split_at(digits.ok_or(FacesError::Unreadable)?);
    let (first, after) = leading_number(rest, dice)?;
    let (up_to, from) = (
        |last: i32| dice.min()..=last.min(dice.max()),
        |first: i32| first.max(dice.min())..=dice.max(),
    );
    let ending = after.strip_prefix("or ").or(after.strip_prefix("and ")).unwrap_or(after).trim();
    match (before.trim(), ending) {
        ("", "") => Ok(first..=first),
        ("", "+" | "more" | "higher" | "above" | "over" | "greater" | "up") | (">=" | "≥", "") => {
            Ok(from(first))
        }
        ("", "-" | "less" | "lower" | "below" | "under" | "fewer") | ("<=" | "≤" | "up to", "") => {
            Ok(up_to(first))
        }
        (">", "") => Ok(from(first.saturating_add(1))),
        ("<", "") => Ok(up_to(first.saturating_sub(1))),
        ("", _) => {
            let second = ["-", "to", ".."].iter().find_map(|joint| after.strip_prefix(joint));
            match leading_number(second.ok_or(FacesError::Unreadable)?.trim(), dice)? {
                (last, "") if last >= first => Ok(first..=last),
                (_, "") => Err(FacesError::Backwards),
                _ => Err(FacesError::Unreadable),
            }
        }
        _ => Err(FacesError::Unreadable),
    }
}

/// The number that `text` starts with, and what follows it.
fn leading_number<'a>(text: &'a str, dice: &Dice) -> Result<(i32, &'a str), FacesError> {
    let sign = usize::from(text.starts_with('-'));
    let end = sign + text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    let number = text[..end].parse().map_err(|_| FacesError::Unreadable)?;
    Ok((face_for(number, dice), text[end..].trim()))
}

/// The top face of a d10 or a d100 is marked 0.
fn face_for(number: i32, dice: &Dice) -> i32 {
    match (number, dice.sides()) {
        (0, Some(top @ (10 | 100 | 1000))) => top.into(),
        _ => number,
    }
}
