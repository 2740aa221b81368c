//! Scenarios that ask for rivers, under a water table that rolls none.

use super::layers::table_setting;
use super::{Catalog, Layer, Loader, Scenario, Severity, Slot, WaterRole};
use crate::tables::{Flaw, quoted};

const SECTION: &str = "scenario";
const REMEDY: &str = "make `River` a result in tables/water.csv";

/// An error where a mod asks for both. A table that dries up an earlier scenario is only a warning.
pub fn check(scenarios: &Catalog<Scenario>, layers: &[Layer], loader: &mut Loader) {
    let water = layers.iter().find(|layer| layer.slot == Slot::WATER);
    let Some(water) = water.filter(|water| !water.produces(WaterRole::River)) else { return };
    let name = table_setting(water, loader);
    let Some(shelved) = loader.shelf.tables.get(name) else { return };
    let (rank, corner) = (shelved.source.rank, shelved.table.as_ref().map(|t| t.corner.clone()));

    let mut dried = Vec::new();
    for (id, _) in scenarios.iter().filter(|(_, scenario)| scenario.great_rivers > 0) {
        let place = [SECTION, id, "great_rivers"];
        if loader.rank_of(place) < rank.max(1) {
            dried.push(quoted(id));
            continue;
        }
        let message = "the tables cannot fill this scenario: no table rolls a river";
        let remedy = format!("{REMEDY}, or write `great_rivers = 0`");
        loader.entry_flaw(Severity::Error, place, |at| Flaw::new(at, message).with_remedy(remedy));
    }
    if !dried.is_empty() {
        let message = format!("no table rolls a river, so {} will have none", dried.join(", "));
        let remedy = format!("for a source to look for, {REMEDY}");
        let flaw = corner.unwrap_or_default().flaw(message).with_remedy(remedy);
        loader.table_flaw(Severity::Warning, name, flaw);
    }
}
