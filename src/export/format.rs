//! The kinds of file that a map can become.

use std::path::Path;

use super::ExportError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Png,
    Svg,
    /// The map growing, hex by hex.
    Gif,
    Tmx,
    TextMapper,
    Csv,
    Markdown,
    Json,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Png,
        Self::Svg,
        Self::Gif,
        Self::Tmx,
        Self::TextMapper,
        Self::Csv,
        Self::Markdown,
        Self::Json,
    ];

    /// By its extension, in any letter case.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        let format =
            Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        format.ok_or_else(|| ExportError::UnknownFormat(path.to_owned()))
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Tmx => "tmx",
            Self::TextMapper => "txt",
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Json => "json",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Svg => "SVG",
            Self::Gif => "GIF",
            Self::Tmx => "Tiled",
            Self::TextMapper => "Text Mapper",
            Self::Csv => "CSV",
            Self::Markdown => "Hex key",
            Self::Json => "JSON",
        }
    }

    pub const fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Gif)
    }

    pub const fn has_hex_size(self) -> bool {
        self.is_picture() || matches!(self, Self::Tmx)
    }

    /// The most columns times rows, for a format whose cost follows them and not its pixels.
    pub(super) const fn most_hexes(self) -> u64 {
        match self {
            Self::Svg => 250_000,
            Self::Tmx => 50_000_000,
            _ => u64::MAX,
        }
    }
}
