//! Why a map could not be exported.

use std::io;
use std::path::PathBuf;

use super::Format;
use super::options::HEX_SIZES;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the name {} should end in one of {}", .0.display(), extensions())]
    UnknownFormat(PathBuf),
    #[error("there is nothing on the map yet")]
    Empty,
    #[error("the hex size must be {} to {} pixels, not {}", HEX_SIZES.start(), HEX_SIZES.end(), .0)]
    HexSize(u32),
    #[error(
        "this picture would be {width} x {height} pixels, past the limit of {limit}; {}",
        remedy(*.fitting)
    )]
    TooManyPixels { width: u64, height: u64, limit: &'static str, fitting: Option<u32> },
    #[error("this map spans {hexes} hexes, past the limit of {limit} for {}", .format.name())]
    TooManyHexes { hexes: u64, limit: u64, format: Format },
    #[error("cannot write {}: {cause}", .path.display())]
    Unwritten { path: PathBuf, cause: io::Error },
}

impl ExportError {
    pub(super) fn unwritten(path: impl Into<PathBuf>, cause: io::Error) -> Self {
        Self::Unwritten { path: path.into(), cause }
    }
}

fn extensions() -> String {
    Format::ALL.map(|format| format!(".{}", format.extension())).join(", ")
}

fn remedy(fitting: Option<u32>) -> String {
    match fitting {
        Some(size) => format!("a hex size of {size} would fit"),
        None => "no hex size would fit, so export a smaller map or another format".to_owned(),
    }
}
