//! The base game and its mods as files in memory. Saves and maps carry them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};

use super::documents::Documents;
use super::{Fault, Faults, Severity, folder};
use crate::tables::Flaw;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) const MAX_FILE_BYTES: usize = 8 << 20;
pub(super) const FILE_TOO_LARGE: &str = "a rules file is at most 8 MiB";

/// The base game first, then each mod in the order that it applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RuleFiles {
    packages: Vec<Package>,
}

/// The text files of the base game or of one mod.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Package {
    /// The name of its folder.
    pub name: String,
    /// By path within the folder, with `/` between the parts.
    pub files: BTreeMap<String, Arc<str>>,
    /// Where it was read from. Left out of saves, which travel between machines.
    #[serde(skip)]
    pub folder: Option<PathBuf>,
    /// The paths that their author wrote with capitals, by their keys in `files`.
    #[serde(skip)]
    pub(super) spellings: BTreeMap<String, String>,
    /// The other files of that folder.
    #[serde(skip)]
    pub(super) passed_over: Vec<String>,
    /// Whether all of that folder could be read.
    #[serde(skip)]
    pub(super) is_whole: bool,
}

/// One file of one package.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// The package's place in the order.
    pub rank: usize,
    pub package: &'a Package,
    pub path: &'a str,
    pub text: &'a str,
}

impl RuleFiles {
    /// The base game's rules. Its art and fonts stay in the program.
    pub fn base() -> Self {
        let mut base = Package::base();
        base.files.retain(|path, _| !path.ends_with(".svg"));
        Self { packages: vec![base] }
    }

    /// The base game, then the mods in these folders.
    pub fn read(folders: &[PathBuf]) -> Result<Self, Faults> {
        let (files, faults) = Self::read_leniently(folders);
        if faults.is_empty() { Ok(files) } else { Err(faults) }
    }

    /// All that could be read, and what could not.
    pub(super) fn read_leniently(folders: &[PathBuf]) -> (Self, Faults) {
        let (mut files, mut faults) = (Self::base(), Faults::default());
        files.packages.extend(folders.iter().map(|path| folder::read(path, &mut faults)));
        (files, faults)
    }

    /// These files, with one more mod applied last.
    pub fn with(mut self, package: Package) -> Self {
        self.packages.push(package);
        self
    }

    /// Each of `more` takes the place of the mod of its name, or else is applied last.
    pub fn updated(mut self, more: &[Package]) -> Self {
        let own = self.packages.len();
        for package in more {
            match self.packages[1..own].iter_mut().find(|old| old.name == package.name) {
                Some(old) => old.clone_from(package),
                None => self.packages.push(package.clone()),
            }
        }
        self
    }

    pub fn mods(&self) -> &[Package] {
        self.packages.get(1..).unwrap_or_default()
    }

    /// A file of the last mod that has it, or else of the base game.
    pub fn asset(&self, path: &str) -> Option<&[u8]> {
        self.source(path).map(|source| source.text.as_bytes()).or_else(|| Self::built_in(path))
    }

    pub fn built_in(path: &str) -> Option<&'static [u8]> {
        ASSETS.get_file(path).map(File::contents)
    }

    /// Every asset whose path starts with `prefix`, by path.
    pub fn assets_under(&self, prefix: &str) -> BTreeMap<String, &[u8]> {
        let built_in = embedded(&ASSETS).into_iter().map(|(path, file)| (path, file.contents()));
        let own = self.sources().map(|source| (source.path.to_owned(), source.text.as_bytes()));
        built_in.chain(own).filter(|(path, _)| path.starts_with(prefix)).collect()
    }

    /// An error that was found after loading, shown where `text` stands in a TOML entry.
    pub fn fault_at(
        &self,
        [section, id, text]: [&str; 3],
        message: String,
        remedy: String,
    ) -> Fault {
        let (documents, _) = Documents::merge(self);
        let span = documents.find(section, id, text).unwrap_or_default();
        documents.fault(Severity::Error, Flaw::new(span, message).with_remedy(remedy))
    }

    pub(super) fn source(&self, path: &str) -> Option<Source<'_>> {
        self.packages.iter().enumerate().rev().find_map(|(rank, package)| {
            let (path, text) = package.files.get_key_value(path)?;
            Some(Source { rank, package, path, text })
        })
    }

    /// Every file, replaced or not, in the order that they apply.
    pub(super) fn sources(&self) -> impl Iterator<Item = Source<'_>> {
        self.packages.iter().enumerate().flat_map(|(rank, package)| {
            package.files.iter().map(move |(path, text)| Source { rank, package, path, text })
        })
    }
}

impl Package {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The base game, with its art.
    pub fn base() -> Self {
        static BASE: LazyLock<Package> = LazyLock::new(|| Package::embedded("assets", &ASSETS));
        BASE.clone()
    }

    pub(super) fn embedded(name: &str, folder: &'static Dir) -> Self {
        let mut package = Self::named(name);
        for (path, file) in embedded(folder) {
            if !path.starts_with("fonts/") && Self::takes(&path) {
                package.insert(&path, file.contents());
            }
        }
        package
    }

    /// Whether a file of this name can be part of the rules.
    pub fn takes(path: &str) -> bool {
        let path = path.to_lowercase();
        [".csv", ".toml", ".svg", ".txt"].iter().any(|extension| path.ends_with(extension))
    }

    /// Adds a file as an editor or a spreadsheet saved it.
    pub fn insert(&mut self, path: &str, bytes: &[u8]) {
        // Excel's plain CSV is Windows-1252. `decode` sees the mark on its other encodings.
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
        let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let lower_case = path.to_lowercase();
        let is_named_by_rules = lower_case.ends_with(".svg") || lower_case.ends_with(".txt");
        let key = if is_named_by_rules { path } else { &lower_case };
        if key != path {
            self.spellings.insert(key.to_owned(), path.to_owned());
        }
        self.files.insert(key.to_owned(), text.into());
    }

    /// A file's path as its author knows it.
    pub(super) fn label(&self, path: &str) -> String {
        let folder = self.folder.clone().unwrap_or_else(|| PathBuf::from(&self.name));
        folder.join(self.spellings.get(path).map_or(path, String::as_str)).display().to_string()
    }
}

impl PartialEq for Package {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.files == other.files
    }
}

impl Eq for Package {}

impl Source<'_> {
    pub fn label(&self) -> String {
        self.package.label(self.path)
    }

    pub fn fault(&self, severity: Severity, flaw: Flaw) -> Fault {
        Fault::at(severity, self.label(), self.text, flaw)
    }
}

/// Every file within `root`, by its path from there.
fn embedded(root: &'static Dir) -> Vec<(String, &'static File<'static>)> {
    let (mut files, mut folders) = (Vec::new(), vec![root]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| {
            let path = file.path().strip_prefix(root.path()).unwrap_or(file.path());
            (path.to_string_lossy().replace('\\', "/"), file)
        }));
    }
    files
}
