//! Drawings that mods remove, as `[art."terrain/forest"]` with `remove = true`, or add in vain.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::content::Content;
use super::{Fault, Layer, Loader, Package, Severity, suggest};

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

/// Warns of each drawing under `art/` that nothing would show.
pub(super) fn warn_of_unused(layers: &[Layer], content: &Content, loader: &mut Loader) {
    let files = loader.files;
    let mut drawings = files.sources().filter(|it| it.path.ends_with(".svg")).peekable();
    if drawings.peek().is_none() {
        return;
    }
    let wanted = wanted(layers, content);
    for source in drawings.filter(|source| source.path.to_lowercase().starts_with("art/")) {
        let stands_in = source.path.starts_with("art/terrain/")
            && ["data-height", "data-tags"].iter().any(|mark| source.text.contains(mark));
        if stands_in || wanted.contains(source.path) {
            continue;
        }
        loader.report(|| {
            let near = suggest::nearest(stem(source.path), wanted.iter().map(|path| stem(path)));
            let remedy = match wanted.iter().rfind(|path| Some(stem(path)) == near) {
                Some(path) => format!("did you mean `{path}`?"),
                None => "name it after the id of a good or of a kind that the map shows, \
                         or give its name as a kind's `art` or an event's `family`"
                    .to_owned(),
            };
            let fault = Fault::of_file(source.label(), "nothing uses this drawing");
            Fault { severity: Severity::Warning, ..fault.with_remedy(remedy) }
        });
    }
}

/// The paths at which the game looks for a drawing.
fn wanted(layers: &[Layer], content: &Content) -> BTreeSet<String> {
    let shown = layers.iter().filter(|layer| !layer.hidden).flat_map(|layer| &layer.kinds);
    let kinds = shown.map(|kind| ("terrain", kind.art.as_ref().unwrap_or(&kind.id)));
    let goods = content.goods.keys().map(|id| ("goods", id));
    let events = content.events.values().map(|event| ("events", &event.family));
    let named = kinds.chain(goods).chain(events);
    let base = Package::base().files.into_keys().filter(|path| path.ends_with(".svg"));
    named.map(|(folder, name)| format!("art/{folder}/{name}.svg")).chain(base).collect()
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path).trim_end_matches(".svg")
}
