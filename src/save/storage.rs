//! Where the bytes of saves are kept. Nothing else about a save touches the file system.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use directories::ProjectDirs;

use super::MOST_BYTES;

/// Holds a path against other copies of the game until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

pub trait Storage: Send + Sync {
    /// The files in a folder, and when each was last written. A missing folder has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>>;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Fails with [`ErrorKind::WouldBlock`] where another holds it. Every change is made under one.
    fn lock(&self, path: &Path) -> io::Result<Lock>;
    /// Takes effect wholly or not at all.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Fails with [`ErrorKind::NotFound`] where the file does not start with the old header.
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

/// `HEADWATERS_DATA_DIR`, or else the platform's folder for the game's data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HEADWATERS_DATA_DIR").filter(|folder| !folder.is_empty());
    let platform = || Some(ProjectDirs::from("", "", "headwaters")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(platform)
}

pub struct Disk;

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>> {
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten().map(|entry| entry.path()),
        };
        let dated = |path: PathBuf| {
            let written = path.metadata().ok()?.modified().ok()?;
            Some((path, written))
        };
        Ok(entries.filter_map(dated).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            Err(io::Error::other("it is not a file"))
        } else if metadata.len() > MOST_BYTES {
            Err(ErrorKind::FileTooLarge.into())
        } else {
            fs::read(path)
        }
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        // The save itself cannot carry the lock, since `replace` puts another file in its place.
        let path = hidden_beside(&follow_links(path), "lock");
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        file.try_lock()?;
        if file.metadata()?.len() > 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(LockFile { file, path }))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = follow_links(path);
        // With one name for every draft, a kill leaves at most one behind.
        let draft = hidden_beside(&path, "draft");
        let write = || {
            self.remove(&draft)?;
            let mut file = File::create_new(&draft)?;
            file.write_all(bytes)?;
            file.sync_data()?;
            fs::rename(&draft, &path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn append(&self, path: &Path, addition: &Addition) -> io::Result<()> {
        let mut file = File::options().read(true).write(true).open(path)?;
        let mut header = Vec::new();
        (&file).take(addition.old_header.len() as u64).read_to_end(&mut header)?;
        if header != addition.old_header {
            return Err(ErrorKind::NotFound.into());
        }
        file.seek(SeekFrom::Start(addition.at))?;
        file.write_all(addition.bytes)?;
        file.sync_data()?;
        file.rewind()?;
        file.write_all(addition.new_header)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

struct LockFile {
    file: File,
    path: PathBuf,
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // A copy that opened the file just before it went sees from the length that it is stale.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}

fn follow_links(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn hidden_beside(path: &Path, extension: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    path.with_file_name(name).with_added_extension(extension)
}
