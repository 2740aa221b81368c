//! Replacing the rules under a map that is already open.

use headwaters::rules::{Faults, Rules};

use super::{ELEVATION, files_with, rules_with};

const MESAS: (&str, &str) = (ELEVATION, "d6,Mesas,Plains\nMesas,1-3,4-6\nPlains,1,2-6");

fn reloaded(rules: &Rules, files: &[(&str, &str)], on_map: &[&str]) -> Result<Rules, Faults> {
    rules.reloaded(files_with(files), |layer, kind| on_map.contains(&&*layer[kind].id))
}

#[test]
fn kinds_keep_their_numbers_through_a_reload_and_a_save() {
    let before = rules_with(&[MESAS]);
    let table = "d3,Buttes,Mesas,Plains\nButtes,1,2,3\nMesas,1,2,3\nPlains,1,2,3";
    let removal = ("a.toml", "[elevation.mountains]\nremove = true");
    let after = reloaded(&before, &[(ELEVATION, table), removal], &["mesas", "plains"]).unwrap();
    for kind in ["mesas", "plains", "valleys"] {
        assert_eq!(after.elevation().find(kind), before.elevation().find(kind));
    }
    assert_eq!(after.elevation().find("mountains"), None);

    let restored = Rules::with_legend(after.files.clone(), &after.legend()).unwrap();
    assert_eq!(restored.elevation().kinds, after.elevation().kinds);
}

#[test]
fn a_kind_on_the_map_cannot_be_removed_or_reshaped() {
    let before = rules_with(&[MESAS]);
    let (lower, wetter) = (
        "[elevation.mesas]\nheight = 0",
        "[water.spring]\nrole = \"lake\"\n[water.well]\nrole = \"spring\"",
    );
    for (files, on_map, cause) in [
        (vec![], "mesas", "would remove Mesas"),
        (vec![MESAS, ("a.toml", lower)], "mesas", "would change the height of Mesas"),
        (vec![MESAS, ("a.toml", wetter)], "spring", "would change the role of Spring"),
    ] {
        let faults = reloaded(&before, &files, &[on_map]).err().unwrap().to_string();
        assert!(faults.contains(cause), "{faults}");
        assert!(reloaded(&before, &files, &["plains"]).is_ok());
    }
}

#[test]
fn a_new_layer_takes_a_new_slot() {
    let layer = "d2,Yes,No\nYes,1,2\nNo,1,2";
    let before = rules_with(&[("tables/weather.csv", layer)]);
    let files = [("tables/weather.csv", layer), ("tables/climate.csv", layer)];
    let after = reloaded(&before, &files, &["yes"]).unwrap();
    assert_eq!(after.extra_layers().map(|l| &*l.id).collect::<Vec<_>>(), ["weather", "climate"]);
}
