//! Storage in a browser, which has no file system. `web/page/files.js` is the other half.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

use super::{Addition, Lock, Storage};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = now)]
    fn milliseconds_now() -> f64;
    #[wasm_bindgen(catch)]
    fn paths() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = writtenAt)]
    fn written_at(path: &str) -> f64;
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    /// Says whether there was room.
    #[wasm_bindgen(catch)]
    fn write(path: &str, bytes: &[u8]) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), JsValue>;
    fn download(name: &str, bytes: &[u8]);
}

pub fn data_folder() -> Option<PathBuf> {
    Some("headwaters".into())
}

pub fn storage() -> Arc<dyn Storage> {
    Arc::new(LocalStorage)
}

/// Gives the user a file to keep, such as an export.
pub fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
    Ok(())
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn now(&self) -> SystemTime {
        moment(milliseconds_now())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>> {
        let paths = paths().map_err(forbidden)?.into_iter();
        let within = paths.filter(|path| Path::new(path).parent() == Some(folder));
        Ok(within.map(|path| (PathBuf::from(&path), moment(written_at(&path)))).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read(&path.to_string_lossy()).map_err(forbidden)?.ok_or(ErrorKind::NotFound.into())
    }

    /// Tabs have no lock that can be taken at once. The check in `append` keeps them apart.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let had_room = write(&path.to_string_lossy(), bytes).map_err(forbidden)?;
        had_room.then_some(()).ok_or(ErrorKind::StorageFull.into())
    }

    fn append(&self, path: &Path, addition: &Addition) -> io::Result<()> {
        let old = self.read(path)?;
        let kept = old.get(..addition.at as usize);
        let records = kept.and_then(|kept| kept.strip_prefix(addition.old_header));
        let records = records.ok_or(ErrorKind::NotFound)?;
        self.replace(path, &[addition.new_header, records, addition.bytes].concat())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        remove(&path.to_string_lossy()).map_err(forbidden)
    }
}

fn moment(milliseconds: f64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds as u64)
}

fn forbidden(_: JsValue) -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, "the browser does not let this site store data")
}
