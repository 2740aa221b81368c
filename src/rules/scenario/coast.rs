//! A coast drawn in a text file, a character a hex.

use std::ops::Range;

use hexx::Hex;
use rustc_hash::FxHashSet;

use super::{MAX_LAND, MIN_LAND, SECTION};
use crate::rules::Loader;

/// The most columns or rows of a drawing.
const MAX_SIDE: i32 = 1000;

const KEY: &str = "draw land with `#`, sea with `.`, a port with `P` and a mouth with `M`";

#[derive(Clone, Debug, Default)]
pub struct Coast {
    pub land: Vec<Hex>,
    pub ports: Vec<Hex>,
    /// Where great rivers may reach the sea.
    pub mouths: Vec<Hex>,
}

/// A character that stands for land.
struct Mark {
    letter: char,
    column: i32,
    row: i32,
    span: Range<usize>,
}

type Flaw = (Range<usize>, String);

impl Coast {
    pub(super) fn load(loader: &mut Loader, scenario: &str, path: &str) -> Option<Self> {
        let Some(text) = loader.text(path) else {
            let message = format!("there is no file `{path}`; give its path within the mod");
            loader.fault(SECTION, scenario, path, message);
            return None;
        };
        Self::parse(text).map_err(|(span, message)| loader.file_fault(path, span, message)).ok()
    }

    fn parse(text: &str) -> Result<Self, Flaw> {
        let marks = marks(text)?;
        if !(MIN_LAND..=MAX_LAND).contains(&(marks.len() as u32)) {
            return Err((
                0..0,
                format!("a coast holds from {MIN_LAND} to {MAX_LAND} hexes of land"),
            ));
        }
        let mean = |of: fn(&Mark) -> i32| marks.iter().map(of).sum::<i32>() / marks.len() as i32;
        // Shifting by an even number of columns keeps every second one half a hex lower.
        let (left, top) = (mean(|mark| mark.column) & !1, mean(|mark| mark.row));
        let place = |mark: &Mark| {
            let q = mark.column - left;
            Hex::new(q, mark.row - top - q.div_euclid(2))
        };
        let land: FxHashSet<Hex> = marks.iter().map(place).collect();

        let mut unreached = land.clone();
        let mut reached = vec![place(&marks[0])];
        while let Some(hex) = reached.pop() {
            reached.extend(hex.range(1).filter(|next| unreached.remove(next)));
        }
        for mark in &marks {
            let hex = place(mark);
            let flaw = |message: &str| Err((mark.span.clone(), message.to_owned()));
            if unreached.contains(&hex) {
                return flaw("nobody could walk to this land; join it to the rest, or remove it");
            }
            if mark.letter != '#' && hex.all_neighbors().iter().all(|next| land.contains(next)) {
                return flaw("a port or a river's mouth must touch the sea");
            }
        }
        let marked =
            |letter| marks.iter().filter(|mark| mark.letter == letter).map(place).collect();
        Ok(Self {
            land: marks.iter().map(place).collect(),
            ports: marked('P'),
            mouths: marked('M'),
        })
    }
}

fn marks(text: &str) -> Result<Vec<Mark>, Flaw> {
    let (mut marks, mut line_start) = (Vec::new(), 0);
    for (line, row) in text.split_inclusive('\n').zip(0..) {
        let mut column = 0;
        for (at, letter) in line.trim_end().char_indices() {
            let span = line_start + at..line_start + at + letter.len_utf8();
            match letter.to_ascii_uppercase() {
                '.' | '~' | ' ' | '\u{a0}' => {}
                // A word processor makes one character of three dots.
                '…' => column += 2,
                '\t' => return Err((span, "a tab has no set width; draw sea with `.`".to_owned())),
                _ if column.max(row) >= MAX_SIDE => {
                    return Err((span, format!("a coast has at most {MAX_SIDE} columns and rows")));
                }
                letter @ ('#' | 'P' | 'M') => marks.push(Mark { letter, column, row, span }),
                _ => return Err((span, KEY.to_owned())),
            }
            column += 1;
        }
        line_start += line.len();
    }
    Ok(marks)
}
