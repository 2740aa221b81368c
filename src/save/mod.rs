//! Campaigns, written to files and read back.
//!
//! A [`Recorder`] keeps one [`SaveFile`] up to date as a campaign is played, and [`Saves`] is the
//! player's folder of them. `docs/saves.md` has the format.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
mod file;
mod frame;
mod history;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod recorder;
mod replay;
mod saved;
mod slots;
mod storage;
mod summary;

#[cfg(not(target_arch = "wasm32"))]
pub use disk::{data_folder, hand_over, storage};
pub use error::{Problem, SaveError};
pub use file::SaveFile;
pub use frame::{FORMAT_VERSION, MOST_BYTES};
pub use history::History;
#[cfg(target_arch = "wasm32")]
pub use local_storage::{data_folder, hand_over, storage};
pub use recorder::Recorder;
pub use replay::Replayed;
pub use saved::Loaded;
pub use slots::{Listing, Saves, Slot};
pub use storage::{Addition, Lock, Storage, replace_file};
pub use summary::{Standing, Summary};

/// Where there is no file system to show the user, and no program to quit.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
