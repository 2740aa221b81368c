//! The cells of a CSV file as people save one, from its header down.

use std::ops::Range;

use super::header::{Corner, Likeness, header_in, likeness};
use super::{Flaw, name_key};

/// 255 kinds by 1,000 faces, and their headings.
const MAX_CELLS: usize = 260_000;
const MAX_TITLE_ROWS: usize = 50;

/// A cell that is not empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    /// Its bytes in the file.
    pub span: Range<usize>,
    pub(super) column: usize,
}

impl Cell {
    /// A cell that is in no file.
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        Flaw::new(self.span.clone(), message)
    }
}

pub struct Row {
    /// The cell under the corner.
    pub label: Option<Cell>,
    cells: Vec<Cell>,
}

impl Row {
    pub fn under(&self, heading: &Cell) -> Option<&Cell> {
        let index = self.cells.binary_search_by_key(&heading.column, |cell| cell.column);
        index.ok().map(|index| &self.cells[index])
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

pub struct Grid {
    pub corner: Corner,
    pub headings: Vec<Cell>,
    pub rows: Vec<Row>,
}

impl Grid {
    pub fn read(text: &str) -> Result<Self, Flaw> {
        if text.starts_with("PK\u{3}\u{4}") {
            let flaw = Flaw::new(0..2, "this is a spreadsheet's own file, under the name of a CSV");
            return Err(flaw.with_remedy("open it, use Save As, and choose CSV as the file type"));
        }
        let no_header = || {
            Flaw::new(0..text.find('\n').unwrap_or(text.len()), "this table has no header")
                .with_remedy("start with a row like `d12,Mountains,Hills`: the dice, then names")
        };
        let candidates = [b'\t', b';', b','].into_iter().filter_map(|delimiter| {
            let top: Vec<_> = records(text, delimiter).take(MAX_TITLE_ROWS).collect();
            let (index, strength) = header_in(&top)?;
            let filled = top.iter().filter(|cells| cells.len() > 1).count();
            Some(((strength, filled, top[index].len()), delimiter, index))
        });
        let (_, delimiter, header) = candidates.max_by_key(|c| c.0).ok_or_else(no_header)?;
        let mut records = records(text, delimiter).skip(header).peekable();
        let mut headings = records.next().ok_or_else(no_header)?;
        let corner = Corner::read(headings.remove(0))?;
        if let Some(again) = headings.iter().find(|heading| corner.is_repeated_by(heading)) {
            let flaw = again.flaw("the dice head a second column here");
            return Err(flaw.with_remedy(
                "move these rows under the first ones; or if they are another table, to its own file",
            ));
        }
        // Books print "Source hex" across the top, and the names on the line below.
        let is_names = |cells: &Vec<Cell>| cells.len() > 1 && cells[0].column > corner.cell.column;
        if let Some(names) = records.next_if(|cells| headings.len() == 1 && is_names(cells)) {
            headings = names;
        }
        let notes: Vec<_> =
            headings.extract_if(.., |h| is_for_notes(h)).map(|h| h.column).collect();
        let without_notes = records.map(|mut cells| {
            cells.retain(|cell| notes.binary_search(&cell.column).is_err());
            cells
        });
        let mut count = headings.len();
        let mut rows = Vec::new();
        for mut cells in without_notes.filter(|cells| !cells.is_empty() && !is_footnote(cells)) {
            count += cells.len();
            if count > MAX_CELLS {
                return Err(cells[0].flaw("a table has at most 260,000 cells"));
            }
            if cells[0].column < corner.cell.column && rows.is_empty() && corner.dice.is_none() {
                let flaw = corner.cell.flaw("the corner cell, left of this one, is empty");
                return Err(flaw.with_remedy("put the dice there, such as d12"));
            }
            if corner.dice.is_some() && likeness(&cells[0]) == Likeness::IsDice {
                let flaw = cells[0].flaw("a second table starts here");
                return Err(flaw.with_remedy("give each table a file of its own"));
            }
            let label = (cells[0].column == corner.cell.column).then(|| cells.remove(0));
            rows.push(Row { label, cells });
        }
        if rows.is_empty() || headings.is_empty() {
            let flaw = corner.cell.flaw("this table has no rows under its header, or no columns");
            return Err(
                flaw.with_remedy("add a row for each source, or for each range of the dice")
            );
        }
        Ok(Self { corner, headings, rows })
    }

    /// Cells that have no heading above them.
    pub fn strays(&self) -> impl Iterator<Item = &Cell> {
        let headed = |cell: &Cell| {
            self.headings.binary_search_by_key(&cell.column, |heading| heading.column).is_ok()
        };
        self.rows.iter().filter_map(move |row| row.cells.iter().find(|cell| !headed(cell)))
    }
}

fn is_for_notes(heading: &Cell) -> bool {
    ["note", "notes", "comment", "comments", "remarks"].contains(&name_key(&heading.text).as_str())
}

fn is_footnote(cells: &[Cell]) -> bool {
    matches!(cells, [only] if only.text.starts_with(['*', '†', '‡', '§', '#', '`', '¹', '²', '³']))
}

/// The rows that hold anything.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Vec<Cell>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let rows = std::iter::from_fn(move || {
        let mut cursor = reader.position().byte() as usize;
        // Flexible records, split at ASCII from a `str`, cannot fail to read.
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let end = reader.position().byte() as usize;
        let fields = record.iter().map(str::trim).enumerate().filter(|field| !field.1.is_empty());
        let cells = fields.take(MAX_CELLS + 1).map(|(column, field)| {
            // Quotes are doubled in the file, so look only for what comes before the first.
            let start = field.split('"').next().unwrap_or(field);
            let found = text.get(cursor..end).and_then(|rest| rest.find(start));
            let at = cursor + found.unwrap_or(0);
            cursor = found.map_or(end, |_| at + start.len());
            let text = field.split_whitespace().collect::<Vec<_>>().join(" ");
            Cell { text, span: at..cursor, column }
        });
        Some(cells.collect::<Vec<_>>())
    });
    rows.filter(|cells| !cells.is_empty())
}
