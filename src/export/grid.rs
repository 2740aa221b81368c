//! Columns and rows, as other programs and hex keys count them.

use std::fmt;

use hexx::Hex;

/// The rectangle that holds a map. Its first column is a high one, and its second a low one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The top left hex.
    pub corner: Hex,
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    pub fn around(hexes: impl Iterator<Item = Hex> + Clone) -> Option<Self> {
        let left = hexes.clone().map(|hex| hex.x).min()?;
        let right = hexes.clone().map(|hex| hex.x).max()?;
        let rows = hexes.map(|hex| hex.y + (hex.x - left).div_euclid(2));
        let (top, bottom) = (rows.clone().min()?, rows.max()?);
        let (columns, rows) = (right.abs_diff(left) + 1, bottom.abs_diff(top) + 1);
        Some(Self { corner: Hex::new(left, top), columns, rows })
    }

    /// Its column and row, counted from 0.
    pub fn cell(self, hex: Hex) -> (i32, i32) {
        let Hex { x, y } = hex - self.corner;
        (x, y + x.div_euclid(2))
    }

    pub fn hex(self, column: i32, row: i32) -> Hex {
        self.corner + Hex::new(column, row - column.div_euclid(2))
    }

    pub fn contains(self, hex: Hex) -> bool {
        let (column, row) = self.cell(hex);
        (0..self.columns as i32).contains(&column) && (0..self.rows as i32).contains(&row)
    }

    pub fn number(self, hex: Hex) -> Number {
        let (column, row) = self.cell(hex);
        let digits = self.columns.max(self.rows).max(10).ilog10() as usize + 1;
        Number { column: column + 1, row: row + 1, digits }
    }
}

/// Column then row from 1, as in 0101. A map past 99 gives both as many digits as it needs.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub column: i32,
    pub row: i32,
    pub digits: usize,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { column, row, digits } = *self;
        write!(f, "{column:0digits$}{row:0digits$}")
    }
}
