//! Puts the layers in an order in which each comes after those that its tables read.

use crate::rules::{Layer, Loader, Severity, Slot};

/// None if they are keyed on one another in a cycle.
pub fn for_rolling(mut waiting: Vec<Layer>, loader: &mut Loader) -> Option<Vec<Layer>> {
    let mut ordered: Vec<Layer> = Vec::new();
    while !waiting.is_empty() {
        let is_rolled = |key: Slot| ordered.iter().any(|layer| layer.slot == key);
        let Some(next) = waiting.iter().position(|layer| layer.keys().all(is_rolled)) else {
            report_cycle(&waiting, loader);
            return None;
        };
        ordered.push(waiting.remove(next));
    }
    Some(ordered)
}

fn report_cycle(waiting: &[Layer], loader: &mut Loader) {
    let awaited = |layer: &&Layer| {
        layer.keys().find_map(|key| waiting.iter().find(|other| other.slot == key))
    };
    // Every layer here waits for another, so this many steps are sure to end inside a cycle.
    let mut walk = std::iter::successors(waiting.first(), awaited).skip(waiting.len());
    let Some(first) = walk.next() else { return };
    let others = walk.take_while(|layer| layer.slot != first.slot);
    let cycle: Vec<_> = [first].into_iter().chain(others).chain([first]).map(|l| &*l.id).collect();
    let message = format!("these layers are keyed in a cycle: {}", cycle.join(" -> "));
    let table = first.table();
    let flaw = table.corner.flaw(message).with_remedy("key one of them on its own source instead");
    loader.table_flaw(Severity::Error, &table.name.name, flaw);
}
