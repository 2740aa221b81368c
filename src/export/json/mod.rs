//! Map JSON: the one export that can be opened again and extended.

mod error;
mod hexes;
mod read;
mod rows;
mod stray;
mod write;

pub use error::MapError;
pub use read::MapFile;
pub use stray::Stray;
pub use write::{Rolls, admit, write, write_chart};

const FORMAT: &str = "headwaters-map";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 2 << 30;
