//! The mods that can be chosen, and the order that each loads in with those it needs.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::{Faults, Manifest, Package, Rules, folder, shipped_mods};
use crate::tables::Flaw;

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
