//! Checks that a line of ranges covers the dice exactly, with no gap and no overlap.

use std::ops::RangeInclusive;

use super::faces::FacesError;
use super::{Cell, Dice, Faces, Flaw, quoted};

const DATE_REMEDY: &str = "type the range again as `1 to 6`, which a spreadsheet leaves alone";

/// The faces of each cell. `heading` names the line, if it is one source's among several.
pub fn cover(
    cells: &[&Cell],
    dice: &Dice,
    heading: Option<&Cell>,
    corner: &Cell,
) -> Result<Vec<Faces>, Vec<Flaw>> {
    let mut flaws = Vec::new();
    let mut claims = Vec::new();
    for cell in cells {
        match faces_in(cell, dice) {
            Ok(faces) => claims.push((*cell, faces)),
            Err(flaw) if flaws.len() < Flaw::MOST => flaws.push(flaw),
            Err(_) => break,
        }
    }
    if flaws.is_empty() {
        let whose = heading.map_or(String::new(), |cell| format!(" from {}", quoted(&cell.text)));
        flaws = Line { dice, whose, start: heading.unwrap_or(corner) }.flaws(&claims);
    }
    if !flaws.is_empty() && is_tens_and_units(dice, &claims) {
        let flaw = heading.unwrap_or(corner).flaw("d66 is read as one die, not as tens and units");
        let remedy =
            "write d36, and count from 1: `11-16` is `1 to 6`, `21-26` is `7 to 12`, and so on";
        return Err(vec![flaw.with_remedy(remedy)]);
    }
    if flaws.is_empty() {
        Ok(claims.into_iter().map(|claim| claim.1).collect())
    } else {
        Err(flaws)
    }
}

/// Whether these are the ranges of a book's d66, which start at 11.
fn is_tens_and_units(dice: &Dice, claims: &[Claim]) -> bool {
    let starts = claims.iter().flat_map(|claim| claim.1.runs()).map(|run| *run.start());
    dice.sides() == Some(66) && starts.min().is_some_and(|least| least >= 11)
}

fn faces_in(cell: &Cell, dice: &Dice) -> Result<Faces, Flaw> {
    let (text, least, most) = (quoted(&cell.text), dice.min(), dice.max());
    let faces = Faces::parse(&cell.text, dice).map_err(|error| match error {
        FacesError::Unreadable if cell.text.ends_with('%') => cell
            .flaw(format!("{text} is a chance, and not a range"))
            .with_remedy("on a d100, 60% and then 40% are `1 to 60` and `61 to 100`"),
        FacesError::Unreadable => cell
            .flaw(format!("{text} is not a range"))
            .with_remedy("write one like `3`, `1 to 3`, `11+`, `4 or less` or `2 to 3, 12`"),
        FacesError::Backwards => {
            cell.flaw(format!("{text} runs backwards")).with_remedy("put the lower number first")
        }
    })?;
    let Some(outside) = faces.runs().iter().find(|run| *run.start() < least || *run.end() > most)
    else {
        return Ok(faces);
    };
    // A date in a cell that is formatted as a number shows as its count of days since 1900.
    const DAY_COUNTS: RangeInclusive<i32> = 10_000..=80_000;
    let flaw = cell.flaw(format!("{text} is outside {dice}, which rolls {least} to {most}"));
    Err(if faces.from_date || DAY_COUNTS.contains(outside.start()) {
        blame_date(flaw, cell)
    } else {
        flaw.with_remedy("change the range, or the dice in the corner cell")
    })
}

fn blame_date(flaw: Flaw, cell: &Cell) -> Flaw {
    let cause = format!("a spreadsheet has turned a range into the date {}", quoted(&cell.text));
    cell.flaw(format!("{cause}; {}", flaw.message)).with_remedy(DATE_REMEDY)
}

type Claim<'a> = (&'a Cell, Faces);

struct Line<'a> {
    dice: &'a Dice,
    whose: String,
    start: &'a Cell,
}

impl Line<'_> {
    fn flaws(&self, claims: &[Claim]) -> Vec<Flaw> {
        let mut runs: Vec<_> = claims
            .iter()
            .flat_map(|claim| claim.1.runs().iter().map(move |run| (run, claim)))
            .collect();
        runs.sort_by_key(|(run, _)| (*run.start(), *run.end()));
        let mut flaws = Vec::new();
        let (mut next, mut previous) = (self.dice.min(), None);
        for (run, claim) in runs {
            let (first, last) = (*run.start(), *run.end());
            if first > next {
                flaws.push(self.gap(next..=first - 1, [Some(claim), previous]));
            } else if let Some(previous) = previous.filter(|_| first < next) {
                flaws.push(self.overlap(first..=last.min(next - 1), claim, previous));
            }
            if last >= next {
                (next, previous) = (last + 1, Some(claim));
            }
            if flaws.len() == Flaw::MOST {
                return flaws;
            }
        }
        if next <= self.dice.max() {
            flaws.push(self.gap(next..=self.dice.max(), [previous, None]));
        }
        flaws
    }

    fn gap(&self, totals: RangeInclusive<i32>, beside: [Option<&Claim>; 2]) -> Flaw {
        let is_at_top = *totals.end() == self.dice.max();
        let totals = Faces::from(totals);
        let cell = beside[0].map_or(self.start, |claim| claim.0);
        let message = format!("gap: {} has no result for {totals}{}", self.dice, self.whose);
        let mut remedy = format!("widen a range to take in {totals}");
        if let Some(last) = cell.text.parse::<i32>().ok().filter(|_| is_at_top) {
            remedy +=
                &format!("; a spreadsheet drops the + of `{last}+`, so write `{last} or more`");
        }
        unless_date(cell.flaw(message).with_remedy(remedy), beside)
    }

    fn overlap(&self, totals: RangeInclusive<i32>, claim: &Claim, other: &Claim) -> Flaw {
        let (totals, both) = (Faces::from(totals), [other, claim].map(|c| quoted(&c.0.text)));
        let message = format!("overlap: {} and {} both hold {totals}", both[0], both[1]);
        let flaw = claim.0.flaw(message + &self.whose);
        unless_date(flaw.with_remedy("give each roll to one result"), [Some(claim), Some(other)])
    }
}

fn unless_date(flaw: Flaw, suspects: [Option<&Claim>; 2]) -> Flaw {
    match suspects.into_iter().flatten().find(|claim| claim.1.from_date) {
        Some((cell, _)) => blame_date(flaw, cell),
        None => flaw,
    }
}
