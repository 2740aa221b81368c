//! Which number stands for which kind, so that a map outlives a change of rules.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{KindId, Layer, Loader, Ruleset, Severity};
use crate::tables::Flaw;

/// For each layer in slot order, the ids of its kinds in [`KindId`] order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Legend(pub IndexMap<String, Vec<String>>);

impl Legend {
    pub(super) fn of(ruleset: &Ruleset) -> Self {
        let ids = |layer: &Layer| layer.kinds.iter().map(|kind| kind.id.clone()).collect();
        Self(ruleset.layers_by_slot().map(|layer| (layer.id.clone(), ids(layer))).collect())
    }
}

/// Rules that are being replaced while a map made by them is open.
#[derive(Clone, Copy)]
pub(super) struct Replaced<'a> {
    pub rules: &'a Ruleset,
    pub in_use: &'a dyn Fn(&Layer, KindId) -> bool,
}

impl Replaced<'_> {
    /// Reports each kind on the map that `layers` would remove or reshape.
    pub fn check(self, layers: &[Layer], loader: &mut Loader) {
        for old in &self.rules.layers {
            let new = layers.iter().find(|new| new.id == old.id && new.slot == old.slot);
            for kind in old.declared().filter(|&kind| (self.in_use)(old, kind)) {
                let was = &old[kind];
                let (change, field) = match new.filter(|new| new.is_declared(kind)) {
                    None => ("remove", ""),
                    Some(new) if new[kind].height != was.height => {
                        ("change the height of", "height")
                    }
                    Some(new) if new[kind].role != was.role => ("change the role of", "role"),
                    Some(_) => continue,
                };
                let message = format!("this would {change} {}, which is on the map", was.name);
                let remedy = "leave out this change or its mod, or use it for a new map";
                let flaw = |span| Flaw::new(span, message).with_remedy(remedy);
                let declared = loader.documents.has_entry(&old.id, &was.id);
                if declared || loader.documents.removal(&old.id, &was.id).is_some() {
                    loader.entry_flaw(Severity::Error, [&old.id, &was.id, field], flaw);
                } else {
                    let corner = new.map(|new| new.table().corner.span.clone());
                    loader.table_flaw(Severity::Error, &old.id, flaw(corner.unwrap_or_default()));
                }
            }
        }
    }
}
