//! How large a map may be.

use hexx::Hex;

use super::TerrainError;
use super::grid::Grid;

pub const MAX_HEXES: usize = 20_000_000;

/// The most columns or rows that one fill may span.
pub const MAX_SIDE: u32 = 100_000;

/// Beyond any walk or fill, and far from overflowing a coordinate.
const MAX_COORDINATE: u32 = 1 << 26;

pub(super) const TOO_FAR: TerrainError = TerrainError::Damaged("a hex lies impossibly far out");

/// Filled hexes keep well inside the limit, to leave room for the rivers that run on from them.
#[inline]
pub(super) fn can_fill(hex: Hex) -> bool {
    is_within(hex, MAX_COORDINATE / 2)
}

#[inline]
fn is_within(hex: Hex, limit: u32) -> bool {
    hex.x.unsigned_abs().max(hex.y.unsigned_abs()) <= limit
}

/// The hex at coordinates read from a file.
pub fn place([q, r]: [i32; 2]) -> Result<Hex, TerrainError> {
    let hex = Hex::new(q, r);
    if is_within(hex, MAX_COORDINATE) { Ok(hex) } else { Err(TOO_FAR) }
}

/// Checks a hex read from a file, one of `count`, before it goes into `grid`.
pub(super) fn admit<T: Default>(
    grid: &Grid<T>,
    hex: Hex,
    count: usize,
) -> Result<(), TerrainError> {
    place(hex.to_array())?;
    if count > MAX_HEXES {
        Err(TerrainError::TooManyHexes(count as u64))
    } else if grid.is_scattered(count) {
        Err(TerrainError::Damaged("its hexes lie too far apart to be one map"))
    } else {
        Ok(())
    }
}
