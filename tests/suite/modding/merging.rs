//! How mods apply over the base game and over one another.

use headwaters::rules::{Package, RuleFiles, Rules, list_mods};
use headwaters::tables::keyed_rng;

use super::{ELEVATION, VEGETATION, faults_with, files_with, rules_with};
use crate::program::folder_of;

#[test]
fn entries_merge_field_by_field_and_the_last_mod_wins() {
    let first = files_with(&[("a.toml", "[vegetation.forest]\nname = \"Wald\"\ndays = 7")]);
    let mut second = Package::named("second");
    second.insert("deep/b.toml", b"[vegetation.forest]\ndays = 9");
    let (base, rules) = (Rules::base(), Rules::from_files(first.with(second)).unwrap());
    let forest = rules.vegetation().find("WALD").unwrap();
    let (was, now) = (&base.vegetation()[forest], &rules.vegetation()[forest]);
    assert_eq!((&*now.name, now.going.days, now.color), ("Wald", 9, was.color));
}

#[test]
fn a_removed_kind_must_leave_the_table_too() {
    let removal = ("terrain.toml", "[vegetation.barren]\nremove = true");
    assert!(faults_with(&[removal]).to_string().contains("`Barren` has been removed"));
    let rules = rules_with(&[removal, (VEGETATION, "d3,any\n1,up\n2,same\n3,down")]);
    assert_eq!((rules.vegetation().find("barren"), rules.vegetation().in_play().len()), (None, 4));
}

#[test]
fn a_star_removes_every_earlier_entry_and_spares_the_mods_own() {
    let rules = rules_with(&[
        ("a.toml", "[vegetation.forest]\n[vegetation.moss]"),
        ("z.toml", "[vegetation.\"*\"]\nremove = true"),
        (VEGETATION, "d2,any\n1,up\n2,down"),
    ]);
    let kinds: Vec<_> = rules.vegetation().kinds.iter().map(|k| (&*k.id, k.tags.len())).collect();
    assert_eq!(kinds, [("forest", 0), ("moss", 0)]);
}

#[test]
fn names_come_from_parts_and_from_other_tables() {
    let toml = "[names.river]\npatterns = [\"{size} {bird}\"]\nparts = { size = [\"Little\"] }\n\
                [names.bird]\npatterns = [\"Heron\"]";
    let rules = rules_with(&[("names.toml", toml)]);
    assert_eq!(rules.names.roll("river", &mut keyed_rng(&[1])), "Little Heron");
}

#[test]
fn saved_rules_carry_a_mods_art_and_none_of_the_base_games() {
    let drawing = "<svg xmlns=\"http://www.w3.org/2000/svg\" id=\"mine\"/>";
    let files = files_with(&[("art/mine.svg", drawing)]);
    let json = serde_json::to_string(&files).unwrap();
    assert_eq!((json.matches(".svg\":").count(), json.contains("\"fonts/")), (1, false));
    let restored: RuleFiles = serde_json::from_str(&json).unwrap();
    assert!(restored == files);
    assert_eq!(restored.asset("art/mine.svg"), Some(drawing.as_bytes()));
}

#[test]
fn a_listing_keeps_broken_mods_and_loads_what_each_needs() {
    let folder = folder_of(&[
        ("broken/mod.toml", "name = "),
        ("fells/mod.toml", "name = \"High Fells\"\nneeds = [\"Moors\"]"),
        (&format!("fells/{ELEVATION}"), "d6,any\n1-3,Moor\n4-6,Hills"),
        ("moors/terrain.toml", "[elevation.moor]\nheight = 2"),
    ]);
    let mut mods = list_mods(Some(folder.path()), &[]);
    mods.retain(|listing| !listing.is_shipped());
    let told = mods.iter().map(|m| (&*m.manifest.name, m.needed.len(), m.faults.has_errors()));
    let expected = [("broken", 0, true), ("High Fells", 1, false), ("moors", 0, false)];
    assert_eq!(told.collect::<Vec<_>>(), expected);

    let wrong_order = Rules::check(&[mods[1].folder.clone(), mods[2].folder.clone()]);
    assert!(wrong_order.to_string().contains("needs `Moors`, which comes after it"));
}
