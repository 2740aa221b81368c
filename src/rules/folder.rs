//! Reads a mod's folder from disk, and nothing outside it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{FILE_TOO_LARGE, MAX_FILE_BYTES};
use super::manifest::MANIFEST;
use super::{Fault, Faults, Package, shipped_mods, suggest};

const MAX_ENTRIES: usize = 10_000;
const MAX_MOD_BYTES: usize = 64 << 20;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("a mod is a folder, such as one that holds tables/elevation.csv, and this is not one")]
    NotAFolder,
    #[error("there is no such folder, and no shipped mod of this name{0}")]
    Missing(String),
    #[error("this is a mod of its own, inside the folder that was named; name it instead")]
    Nested,
    #[error("this link leads outside the mod's folder; copy what it points to into the folder")]
    Outside,
    #[error("this is not an ordinary file")]
    NotAFile,
    #[error("{FILE_TOO_LARGE}")]
    FileTooLarge,
    #[error("a mod holds at most 10,000 files and folders, and 64 MiB of rules and art")]
    ModTooLarge,
}

impl Refusal {
    fn missing(folder: &Path) -> Self {
        let names = shipped_mods().into_iter().map(|name| name.display().to_string());
        let remedy = suggest::remedy(&folder.to_string_lossy(), names);
        Self::Missing(remedy.map_or(String::new(), |remedy| format!("; {remedy}")))
    }
}

/// The files that could be read. Those that could not are added to `faults`.
///
/// Where there is no such folder, the name of a shipped mod stands for that mod.
pub fn read(folder: &Path, faults: &mut Faults) -> Package {
    if let Some(shipped) = Package::shipped(folder).filter(|_| !folder.is_dir()) {
        return shipped;
    }
    let package = Package { folder: Some(folder.to_owned()), ..Package::default() };
    let mut walk =
        Walk { package, root: PathBuf::new(), pending: Vec::new(), entries: 0, bytes: 0 };
    if let Err(refusal) = walk.start(folder) {
        faults.0.push(Fault::of_file(folder.display().to_string(), refusal.to_string()));
        return walk.package;
    }
    walk.package.is_whole = true;
    while let Some(path) = walk.pending.pop() {
        if let Err(refusal) = walk.visit(&path) {
            walk.package.is_whole = false;
            faults.0.push(Fault::of_file(walk.package.label(&path), refusal.to_string()));
            if matches!(refusal, Refusal::ModTooLarge) {
                break;
            }
        }
    }
    walk.package
}

/// The folders within `parent`, by name. None if it cannot be read.
pub fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    let mut folders: Vec<_> = visible.map(|entry| entry.path()).filter(|p| p.is_dir()).collect();
    folders.sort();
    folders
}

/// Also the lock files that spreadsheets keep beside an open table.
fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '~']) || name == "__MACOSX"
}

struct Walk {
    package: Package,
    root: PathBuf,
    pending: Vec<String>,
    entries: usize,
    bytes: usize,
}

impl Walk {
    fn start(&mut self, folder: &Path) -> Result<(), Refusal> {
        self.root = folder.canonicalize().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Refusal::missing(folder),
            _ => error.into(),
        })?;
        self.package.name = self.root.file_name().unwrap_or_default().to_string_lossy().into();
        if self.root.is_dir() { self.list("") } else { Err(Refusal::NotAFolder) }
    }

    fn list(&mut self, prefix: &str) -> Result<(), Refusal> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.root.join(prefix))? {
            self.entries += 1;
            if self.entries > MAX_ENTRIES {
                return Err(Refusal::ModTooLarge);
            }
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.sort();
        let visible = names.iter().rev().filter(|name| !is_hidden(name));
        self.pending.extend(visible.map(|name| format!("{prefix}{name}")));
        Ok(())
    }

    fn visit(&mut self, path: &str) -> Result<(), Refusal> {
        let named = self.root.join(path);
        let is_folder = named.is_dir();
        if !is_folder && !Package::takes(path) {
            self.package.passed_over.push(path.to_owned());
            return Ok(());
        }
        let real = named.canonicalize()?;
        if !real.starts_with(&self.root) {
            return Err(Refusal::Outside);
        }
        if is_folder {
            if real != self.root && real.join(MANIFEST).exists() {
                return Err(Refusal::Nested);
            }
            // A link to a folder of the same mod holds nothing new, and may be a loop.
            return if real == named { self.list(&format!("{path}/")) } else { Ok(()) };
        }
        if !real.is_file() {
            return Err(Refusal::NotAFile);
        }
        let mut bytes = Vec::new();
        File::open(real)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        self.bytes += bytes.len();
        if self.bytes > MAX_MOD_BYTES {
            return Err(Refusal::ModTooLarge);
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::FileTooLarge);
        }
        self.package.insert(path, &bytes);
        Ok(())
    }
}
