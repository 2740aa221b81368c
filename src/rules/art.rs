//! Drawings that mods remove, as `[art."terrain/forest"]` with `remove = true`.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::Loader;

pub(super) const SECTION: &str = "art";

/// A drawing is added or changed by its file, so its entry has nothing to say but `remove`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {}

/// The paths of the drawings that are removed, and that no later mod supplies again.
pub(super) fn removed(loader: &mut Loader) -> BTreeSet<String> {
    loader.catalog::<Drawing>(SECTION);
    let mut removed = BTreeSet::new();
    for id in loader.documents.removed_from(SECTION) {
        let path = format!("art/{id}.svg");
        let drawn_in = loader.files.source(&path).map_or(0, |source| source.rank);
        if loader.files.asset(&path).is_none() {
            let paths = loader.files.assets_under("art/").into_keys().collect::<Vec<_>>();
            let ids = paths.iter().filter_map(|path| path.get(4..)?.strip_suffix(".svg"));
            loader.unknown(SECTION, &id, &id, "drawing", ids);
        } else if loader.rank_of([SECTION, &id, ""]) > drawn_in {
            removed.insert(path);
        }
    }
    removed
}
