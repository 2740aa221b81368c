//! A mod's `mod.toml`, and the list of mods in a folder.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use serde::Deserialize;

use super::toml_flaw::syntax_flaw;
use super::{Fault, Faults, Package, RuleFiles, Rules, Severity, folder, shipped_mods};
use crate::tables::{Flaw, name_key, quoted};

pub(super) const MANIFEST: &str = "mod.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// The folder's name, where the file gives none.
    pub name: String,
    pub version: String,
    pub description: String,
    pub author: String,
    /// Mods that must apply before this one, by name or by folder name.
    pub needs: Vec<String>,
}

impl Package {
    /// With defaults for a `mod.toml` that is missing or broken.
    pub fn manifest(&self) -> Manifest {
        let manifest = self.parse_manifest().unwrap_or_default();
        let name = if manifest.name.is_empty() { self.name.clone() } else { manifest.name };
        Manifest { name, ..manifest }
    }

    fn parse_manifest(&self) -> Result<Manifest, toml::de::Error> {
        toml::from_str(self.files.get(MANIFEST).map_or("", |text| text))
    }

    fn answers_to(&self, need: &str) -> bool {
        [&self.name, &self.manifest().name].iter().any(|name| name_key(name) == name_key(need))
    }
}

/// Broken manifests, and needs that no earlier mod meets.
pub(super) fn faults(files: &RuleFiles) -> Vec<Fault> {
    let mods = files.mods();
    let mut faults = Vec::new();
    for (rank, package) in mods.iter().enumerate() {
        let Some(text) = package.files.get(MANIFEST) else { continue };
        let unmet = |need: &String| {
            let meets = |others: &[Package]| others.iter().any(|other| other.answers_to(need));
            let at = text.rfind(need.as_str()).unwrap_or(0);
            let problem = if meets(&mods[rank..]) { "comes after it" } else { "is not loaded" };
            let message = format!("this mod needs {}, which {problem}", quoted(need));
            let remedy = "put that mod first: --mod NEEDED --mod THIS, or in the Mods screen";
            (!meets(&mods[..rank]))
                .then(|| Flaw::new(at..at + need.len(), message).with_remedy(remedy))
        };
        let flaws = match package.parse_manifest() {
            Ok(manifest) => manifest.needs.iter().take(Flaw::MOST).filter_map(unmet).collect(),
            Err(error) => vec![syntax_flaw(&error, text)],
        };
        let fault = |flaw| Fault::at(Severity::Error, package.label(MANIFEST), text, flaw);
        faults.extend(flaws.into_iter().map(fault));
    }
    faults
}

/// A mod that can be chosen, broken or not.
#[derive(Clone, Debug)]
pub struct ModListing {
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// The folders of the listed mods that it needs, in an order that they load in.
    pub needed: Vec<PathBuf>,
    /// Its errors and warnings, when applied after those.
    pub faults: Faults,
}

/// The shipped mods, those in the folders within `parent`, and then any `others` not among them.
pub fn list_mods(parent: Option<&Path>, others: &[PathBuf]) -> Vec<ModListing> {
    let own = parent.map(folder::folders_in).unwrap_or_default();
    let folders: IndexSet<_> =
        [shipped_mods(), own, others.to_vec()].into_iter().flatten().collect();
    let folders = Vec::from_iter(folders);
    let listing = |(folder, mut needed): (&PathBuf, Vec<PathBuf>)| {
        let faults = Rules::check(&needed);
        needed.pop();
        let manifest = folder::read(folder, &mut Faults::default()).manifest();
        ModListing { folder: folder.clone(), manifest, needed, faults }
    };
    folders.iter().zip(ModListing::stacks(&folders)).map(listing).collect()
}

impl ModListing {
    /// Whether it is in the program, and `folder` is only its name.
    pub fn is_shipped(&self) -> bool {
        shipped_mods().contains(&self.folder)
    }

    /// For each of `folders`, the others and the shipped mods that it needs, and then itself.
    pub fn stacks(folders: &[PathBuf]) -> Vec<Vec<PathBuf>> {
        let known = [folders, &shipped_mods()].concat();
        let packages: Vec<_> =
            known.iter().map(|path| folder::read(path, &mut Faults::default())).collect();
        let stack = |index| {
            let mut order = Vec::new();
            needs_first(index, &packages, &mut Vec::new(), &mut order);
            order.into_iter().map(|index| known[index].clone()).collect()
        };
        (0..folders.len()).map(stack).collect()
    }
}

fn needs_first(index: usize, packages: &[Package], seen: &mut Vec<usize>, order: &mut Vec<usize>) {
    if seen.contains(&index) {
        return;
    }
    seen.push(index);
    for need in packages[index].manifest().needs.iter().take(Flaw::MOST) {
        if let Some(needed) = packages.iter().position(|package| package.answers_to(need)) {
            needs_first(needed, packages, seen, order);
        }
    }
    order.push(index);
}
