//! Storage in the file system. Nothing else about a save touches it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use directories::ProjectDirs;

use super::{Addition, Lock, MOST_BYTES, Storage, replace_file};

/// `HEADWATERS_DATA_DIR`, or else the platform's folder for the game's data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HEADWATERS_DATA_DIR").filter(|folder| !folder.is_empty());
    let platform = || Some(ProjectDirs::from("", "", "headwaters")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(platform)
}

pub fn storage() -> Arc<dyn Storage> {
    Arc::new(Disk)
}

/// Gives the user a file to keep, such as an export.
pub fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_file(path, bytes)
}

struct Disk;

impl Storage for Disk {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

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
