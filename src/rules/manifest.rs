//! A mod's `mod.toml`.

use serde::Deserialize;

use super::toml_flaw::syntax_flaw;
use super::{Fault, Package, RuleFiles, Severity};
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

    pub(super) fn answers_to(&self, need: &str) -> bool {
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
