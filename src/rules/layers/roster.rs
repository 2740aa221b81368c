//! The names and the declared order of a layer's kinds.

use std::collections::BTreeMap;

use crate::rules::KindId;
use crate::tables::name_key;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub order: Vec<KindId>,
    spellings: BTreeMap<String, KindId>,
}

impl Roster {
    pub fn find(&self, name: &str) -> Option<KindId> {
        self.spellings.get(&name_key(name)).copied()
    }

    /// Gives each of two kinds the other's number.
    pub fn swap(&mut self, a: KindId, b: KindId) {
        let kinds = self.order.iter_mut().chain(self.spellings.values_mut());
        for kind in kinds.filter(|kind| [a, b].contains(kind)) {
            *kind = if *kind == a { b } else { a };
        }
    }

    /// The first kind to claim a spelling keeps it.
    pub fn add_spelling(&mut self, name: &str, kind: KindId) {
        self.spellings.entry(name_key(name)).or_insert(kind);
    }
}
