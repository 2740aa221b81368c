//! Finds a table's header among the titles above it, and reads its corner cell.

use super::{Cell, Dice, DiceError, Flaw, plain_name, quoted};

/// The corner cell: `d12`, `Terrain (1d12)`, `d12 by elevation`, or for a look-up just `elevation`.
pub struct Corner {
    pub cell: Cell,
    pub dice: Option<Dice>,
    /// What follows "by".
    pub key: Option<Cell>,
}

/// How sure it is that a row is the header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    SeveralCells,
    MentionsDice,
    IsDice,
}

impl Corner {
    pub fn read(cell: Cell) -> Result<Self, Flaw> {
        let (phrase, key) = corner_parts(&cell.text);
        let key = key.map(|text| Cell { text, ..cell.clone() });
        match dice_in(&phrase).map(str::parse).transpose() {
            Ok(dice) => Ok(Self { cell, dice, key }),
            Err(error) => Err(cell.flaw(format!("{} cannot be rolled: {error}", quoted(&phrase)))),
        }
    }

    /// As where a book folds a long table into two halves, side by side.
    pub fn is_repeated_by(&self, heading: &Cell) -> bool {
        likeness(heading) == Likeness::IsDice
            && Self::read(heading.clone()).is_ok_and(|other| other.dice == self.dice)
    }
}

/// The first of the rows that are most like a header.
pub fn header_in(rows: &[Vec<Cell>]) -> Option<(usize, Likeness)> {
    let wide = rows.iter().enumerate().filter(|(_, cells)| cells.len() > 1);
    wide.map(|(index, cells)| (index, likeness(&cells[0]))).rev().max_by_key(|row| row.1)
}

pub fn likeness(first: &Cell) -> Likeness {
    let (phrase, _) = corner_parts(&first.text);
    match dice_in(&phrase) {
        Some(dice) if dice == phrase => Likeness::IsDice,
        Some(_) => Likeness::MentionsDice,
        None => Likeness::SeveralCells,
    }
}

fn corner_parts(text: &str) -> (String, Option<String>) {
    let text = format!(" {}", plain_name(text).to_lowercase().replace(['−', '–'], "-"));
    let (dice, key) = text.split_once(" by ").map_or((&*text, None), |(a, b)| (a, Some(b)));
    let dice = dice.replace("roll", "");
    (dice.trim_matches([' ', '(', ')', ':']).to_owned(), key.map(|key| key.trim().to_owned()))
}

/// The part or word of a phrase that is dice, within the limits or past them.
fn dice_in(phrase: &str) -> Option<&str> {
    let is_dice = |text: &&str| {
        text.contains('d') && !matches!(text.parse::<Dice>(), Err(DiceError::Unreadable(_)))
    };
    let mut parts = phrase.split(['(', ')', '\\', '/', ':']).map(str::trim);
    // In "terrain d8 + d12" no one word is the dice.
    let mut words = phrase.split(' ').filter(|_| !phrase.contains(['+', '-']));
    parts.find(is_dice).or_else(|| words.find(is_dice))
}
