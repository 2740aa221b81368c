//! Why a save cannot be read or written.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use thiserror::Error;

use super::{FORMAT_VERSION, Saves};
use crate::rules::Faults;

#[derive(Debug, Error)]
#[error("{}: {problem}{}", path.display(), point_to(previous))]
pub struct SaveError {
    pub path: PathBuf,
    pub problem: Problem,
    /// The save before this one, where that is sound and this is not.
    pub previous: Option<PathBuf>,
}

fn point_to(previous: &Option<PathBuf>) -> String {
    let sentence = |path: &PathBuf| format!("; the save before it is {}", path.display());
    previous.as_ref().map(sentence).unwrap_or_default()
}

#[derive(Debug, Error)]
pub enum Problem {
    #[error("there is no such file")]
    Missing,
    #[error("this is not a Headwaters save")]
    NotASave,
    #[error(
        "this save is from a newer Headwaters: its format is version {0}, and this release reads \
         up to version {FORMAT_VERSION}"
    )]
    Newer(u32),
    #[error("the save is truncated: only {found} bytes of at least {expected} are there")]
    Truncated { found: u64, expected: u64 },
    #[error("the save is corrupt: {0}")]
    Corrupt(String),
    #[error("the save is past the limit of 2 GiB once unpacked")]
    TooLarge,
    #[error("the rules in the save cannot be used: {0}")]
    Rules(#[from] Faults),
    #[error("the save's commands do not reach its state: {0}")]
    Astray(String),
    #[error("another running copy of the game is saving to this file")]
    InUse,
    #[error("this file holds another campaign, so it was left as it is; save to another file")]
    OtherCampaign,
    #[error(
        "this file holds play that would be lost, so it was left as it is; load it to go on from \
         there, or save to another file"
    )]
    OtherPlay,
    #[error("{0}; it was left as it is, so save under another name")]
    Unreadable(Box<Self>),
    #[error("a save's name is 1 to {} letters", Saves::LONGEST_NAME)]
    BadName,
    #[error("there is no campaign to save")]
    NoCampaign,
    #[error("the disk is full, so nothing was saved; any earlier save is as it was")]
    DiskFull,
    #[error("cannot be read: {0}")]
    Read(io::Error),
    #[error("cannot be written: {0}; any earlier save is as it was")]
    Write(io::Error),
}

impl Problem {
    pub(super) fn corrupt(cause: impl ToString) -> Self {
        Self::Corrupt(cause.to_string())
    }

    pub(super) fn reading(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Read(error),
        }
    }

    pub(super) fn writing(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::WouldBlock => Self::InUse,
            _ => Self::Write(error),
        }
    }
}
