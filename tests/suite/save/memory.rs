//! Storage that can fill up, and that counts the bytes read and written.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use headwaters::save::{Addition, Lock, SaveFile, Storage};

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// How many more bytes can be written, where there is a bound.
    pub room: Option<usize>,
    pub bytes_moved: usize,
}

const NAME: &str = "game.save";

impl Memory {
    pub fn holding(bytes: &[u8]) -> Self {
        let memory = Self::default();
        memory.contents().files.insert(NAME.into(), bytes.to_vec());
        memory
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn file(&self) -> SaveFile {
        SaveFile::new(Arc::new(self.clone()), NAME)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.contents().files[Path::new(NAME)].clone()
    }
}

impl Contents {
    /// As much of `bytes` as there is room for.
    fn admit<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let length = self.room.map_or(bytes.len(), |room| room.min(bytes.len()));
        self.room = self.room.map(|room| room - length);
        self.bytes_moved += length;
        &bytes[..length]
    }
}

impl Storage for Memory {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }

    fn list(&self, _: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>> {
        Ok(self.contents().files.keys().map(|path| (path.clone(), self.now())).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut contents = self.contents();
        let bytes = contents.files.get(path).cloned().ok_or(ErrorKind::NotFound)?;
        contents.bytes_moved += bytes.len();
        Ok(bytes)
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.admit(bytes).len() < bytes.len() {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &Path, addition: &Addition) -> io::Result<()> {
        let mut contents = self.contents();
        let admitted = contents.admit(addition.bytes);
        let file = contents.files.get_mut(path);
        let file = file.filter(|file| file.starts_with(addition.old_header));
        let file = file.ok_or(ErrorKind::NotFound)?;
        file.truncate(addition.at as usize);
        file.extend(admitted);
        if admitted.len() < addition.bytes.len() {
            return Err(ErrorKind::StorageFull.into());
        }
        file[..addition.new_header.len()].copy_from_slice(addition.new_header);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path);
        Ok(())
    }
}
