//! A roll table, whichever way it was printed, laid out flat for rolling. Its results are text.

use std::ops::Range;

use super::grid::Grid;
use super::shape::{self, Line};
use super::{Cell, Dice, Faces, Flaw, Roll, Roller, TableName, is_any};

#[derive(Clone, Debug)]
pub struct Table {
    pub name: TableName,
    pub corner: Cell,
    /// None for a plain look-up.
    pub dice: Option<Dice>,
    /// What follows "by" in the corner cell.
    pub key: Option<Cell>,
    /// One for each source, even where the file has a source a row.
    pub columns: Vec<Column>,
    pub entries: Vec<Entry>,
    least: i32,
    totals: usize,
    /// For each column and total, the entry hit.
    hits: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub heading: Cell,
    /// Its part of [`Table::entries`].
    pub entries: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub faces: Faces,
    pub result: Cell,
    /// How many of the dice's outcomes give it.
    pub ways: u64,
}

impl Column {
    /// Whether it serves the sources that are not listed.
    pub fn is_any(&self) -> bool {
        is_any(&self.heading.text)
    }
}

impl Table {
    pub fn parse(name: &str, text: &str) -> Result<Self, Vec<Flaw>> {
        let grid = Grid::read(text).map_err(|flaw| vec![flaw])?;
        let lines = shape::read(&grid)?;
        let corner = grid.corner;
        Ok(Self::new(name, corner.cell, corner.dice, corner.key, lines))
    }

    /// A look-up by `key`, from pairs of source and result.
    pub fn look_up<'a>(
        name: &str,
        key: &str,
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let line = |(from, to)| (Cell::new(from), vec![(Faces::from(0..=0), Cell::new(to))]);
        Self::new(name, Cell::new(key), None, Some(Cell::new(key)), pairs.map(line).collect())
    }

    fn new(
        name: &str,
        corner: Cell,
        dice: Option<Dice>,
        key: Option<Cell>,
        lines: Vec<Line>,
    ) -> Self {
        let thrown = dice.clone().unwrap_or_default();
        let (least, ways) = (thrown.min(), thrown.ways());
        let totals = ways.len();
        let (mut columns, mut entries) = (Vec::new(), Vec::new());
        let mut hits = vec![0; lines.len() * totals];
        for ((heading, line), hits) in lines.into_iter().zip(hits.chunks_mut(totals)) {
            hits.fill(entries.len() as u32);
            columns.push(Column { heading, entries: entries.len()..entries.len() + line.len() });
            for (faces, result) in line {
                let offsets = || faces.totals().map(|total| (total - least) as usize);
                offsets().for_each(|offset| hits[offset] = entries.len() as u32);
                let ways = offsets().map(|offset| ways[offset]).sum();
                entries.push(Entry { faces, result, ways });
            }
        }
        Self {
            name: TableName::new(name),
            corner,
            dice,
            key,
            columns,
            entries,
            least,
            totals,
            hits,
        }
    }

    pub fn entries_of(&self, column: usize) -> &[Entry] {
        &self.entries[self.columns[column].entries.clone()]
    }

    /// How many equally likely ways its dice can fall.
    pub fn outcomes(&self) -> u64 {
        self.dice.as_ref().map_or(1, Dice::outcomes)
    }

    /// The index in [`Table::entries`] of the result rolled in `column`.
    #[inline(always)]
    pub fn roll(&self, column: usize, roller: &mut impl Roller) -> usize {
        let rolled = match &self.dice {
            Some(dice) => roller.throw(&self.name, 0, dice),
            None => 0,
        };
        let offset = ((rolled.max(self.least) - self.least) as usize).min(self.totals - 1);
        let entry = self.hits[column * self.totals + offset] as usize;
        roller.record(|| Roll {
            table: self.name.name.clone(),
            dice: self.dice.clone(),
            rolled: self.least + offset as i32,
            heading: self.columns[column].heading.text.clone(),
            faces: self
                .dice
                .as_ref()
                .map(|_| self.entries[entry].faces.to_string())
                .unwrap_or_default(),
            result: self.entries[entry].result.text.clone(),
        });
        entry
    }
}
