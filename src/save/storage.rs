//! Where the bytes of saves are kept: on a disk, or in a browser.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Holds a path against other copies of the game until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

pub trait Storage: Send + Sync {
    fn now(&self) -> SystemTime;
    /// The files in a folder, and when each was last written. A missing folder has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>>;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Fails with [`io::ErrorKind::WouldBlock`] where another holds it. Every change is made under one.
    fn lock(&self, path: &Path) -> io::Result<Lock>;
    /// Takes effect wholly or not at all.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Fails with [`io::ErrorKind::NotFound`] where the file does not start with the old header.
    fn append(&self, path: &Path, addition: &Addition) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
}

/// Bytes for the end of a file. They must be safely stored before its header is changed.
pub struct Addition<'a> {
    pub old_header: &'a [u8],
    pub at: u64,
    pub bytes: &'a [u8],
    pub new_header: &'a [u8],
}

/// Writes a whole file into the platform's [`storage`](super::storage), making its folder.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let storage = super::storage();
    let _lock = storage.lock(path)?;
    storage.replace(path, bytes)
}
