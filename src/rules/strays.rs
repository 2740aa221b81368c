//! Files of a mod that do nothing where they are, or in the form that they were saved in.

use super::{Fault, Package, RuleFiles, Severity};
use crate::tables::Flaw;

/// What spreadsheets save as, other than CSV.
const SPREADSHEETS: [&str; 6] = [".xlsx", ".xls", ".ods", ".numbers", ".tsv", ".txt"];

pub fn warnings(files: &RuleFiles) -> Vec<Fault> {
    files.mods().iter().flat_map(in_package).take(Flaw::MOST).collect()
}

fn in_package(package: &Package) -> Vec<Fault> {
    let warning = |path: &str, message: &str, remedy: String| {
        let fault = Fault::of_file(package.label(path), message).with_remedy(remedy);
        Fault { severity: Severity::Warning, ..fault }
    };
    let paths = package.files.keys().chain(&package.passed_over);
    let strays = paths.filter_map(|path| {
        let remedy = remedy(&path.to_lowercase(), package)?;
        Some(warning(path, "this file is not read", remedy))
    });
    let mut warnings: Vec<_> = strays.collect();
    if package.files.is_empty() && warnings.is_empty() && package.is_whole {
        let remedy = "put a table at tables/elevation.csv, or start from `headwaters new-mod`";
        warnings.push(warning("", "this folder holds no tables, TOML or art", remedy.to_owned()));
    }
    warnings
}

fn remedy(path: &str, package: &Package) -> Option<String> {
    if path.ends_with(".csv") {
        let remedy = match package.name.as_str() {
            "tables" => "the mod is the folder above this one; name that",
            _ => "move it into a folder called `tables`",
        };
        return (!path.starts_with("tables/")).then(|| remedy.to_owned());
    }
    if let Some(toml) = path.strip_suffix(".txt").filter(|path| path.ends_with(".toml")) {
        return Some(format!("rename it `{toml}`; the editor has added `.txt`"));
    }
    let stem = SPREADSHEETS.iter().find_map(|extension| path.strip_suffix(extension))?;
    let csv = format!("{}.csv", stem.trim_end_matches(".csv"));
    (path.starts_with("tables/") && !package.files.contains_key(&csv))
        .then(|| format!("use Save As, and choose CSV, to make `{csv}`"))
}
