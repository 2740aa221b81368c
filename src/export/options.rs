//! What the user can choose about an export.

use std::ops::RangeInclusive;

use super::picture::Page;
use super::{ExportError, Format};
use crate::art::Palette;

pub(super) const HEX_SIZES: RangeInclusive<u32> = 2..=512;

#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Pictures")]
#[group(id = "export_options")]
pub struct Options {
    /// The map's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Pixels from a hex's flat top to its flat bottom [default: to suit the map]
    #[arg(long, value_name = "PIXELS")]
    pub hex_size: Option<u32>,
    /// Number each hex, as the hex key and the CSV do
    #[arg(long)]
    pub numbers: bool,
    /// Leave out the title, legend and border, for a virtual tabletop
    #[arg(long)]
    pub bare: bool,
    /// Leave out the lines of the hex grid
    #[arg(long)]
    pub no_grid: bool,
    /// The colours of the map
    #[arg(long, value_enum, default_value_t)]
    pub palette: Palette,
}

impl Options {
    /// Refuses a map of these columns and rows that is past a limit, before anyone fills it.
    pub fn admit(&self, format: Format, span: Option<(u32, u32)>) -> Result<(), ExportError> {
        if let Some(size) = self.hex_size.filter(|size| !HEX_SIZES.contains(size)) {
            return Err(ExportError::HexSize(size));
        }
        let Some((columns, rows)) = span else { return Ok(()) };
        let (hexes, limit) = (u64::from(columns) * u64::from(rows), format.most_hexes());
        if hexes > limit {
            return Err(ExportError::TooManyHexes { hexes, limit, format });
        }
        if format.is_picture() {
            Page::new((columns, rows), self, format)?;
        }
        Ok(())
    }

    pub(super) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("A Map of the Interior")
    }
}
