//! The part of the plane that a fill covers.

use hexx::Hex;

use super::{MAX_HEXES, MAX_SIDE, TerrainError, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Region {
    /// All the land there is.
    #[default]
    Everywhere,
    /// Rings round the seed hex.
    Radius(u32),
    /// A rectangle on the page, with the seed hex near its middle.
    Size { columns: u32, rows: u32 },
}

impl Region {
    /// None for [`Region::Everywhere`].
    pub fn hex_count(self) -> Option<u64> {
        match self {
            Self::Everywhere => None,
            Self::Radius(radius) => {
                let radius = u64::from(radius);
                Some(radius.saturating_mul(radius + 1).saturating_mul(3).saturating_add(1))
            }
            Self::Size { columns, rows } => Some(u64::from(columns) * u64::from(rows)),
        }
    }

    /// The columns and rows that it spans.
    pub fn span(self) -> Option<(u32, u32)> {
        match self {
            Self::Everywhere => None,
            Self::Radius(radius) => {
                Some(radius.saturating_mul(2).saturating_add(1)).map(|n| (n, n))
            }
            Self::Size { columns, rows } => Some((columns, rows)),
        }
    }

    /// Refuses a region past the limits.
    pub fn checked(self) -> Result<Self, TerrainError> {
        match (self.hex_count(), self.span()) {
            (Some(count), _) if count > MAX_HEXES as u64 => Err(TerrainError::TooManyHexes(count)),
            (_, Some((columns, rows))) if columns.max(rows) > MAX_SIDE => {
                Err(TerrainError::SideTooLong(columns.max(rows)))
            }
            _ => Ok(self),
        }
    }

    #[inline]
    pub fn contains(self, hex: Hex) -> bool {
        match self {
            Self::Everywhere => limits::can_fill(hex),
            Self::Radius(radius) => hex.ulength() <= radius,
            Self::Size { columns, rows } => {
                // The first column is an even one, which exports expect to be the higher.
                let column = i64::from(hex.x) + i64::from(columns / 4 * 2);
                let row = i64::from(hex.y + hex.x.div_euclid(2)) + i64::from(rows / 2);
                (0..columns.into()).contains(&column) && (0..rows.into()).contains(&row)
            }
        }
    }
}
