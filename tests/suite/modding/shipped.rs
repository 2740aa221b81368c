//! The mods that come with the game.

use std::fs;
use std::path::Path;

use bevy::ecs::world::World;
use headwaters::rules::{
    HexKinds, Package, RuleFiles, Rules, list_mods, long_run_f64, shipped_mods,
};
use headwaters::terrain::{FillOrder, Filler, Map, MapPlan, begin};

use super::{NO_WATER, exact_shares, files_with};
use crate::program::{folder_of, headwaters, refuses, succeeds};

fn shipped(name: &str) -> Rules {
    Rules::load(&[name.into()]).unwrap()
}

#[test]
fn each_is_found_by_name_from_any_folder_and_has_no_faults() {
    let elsewhere = folder_of(&[]);
    let check = ["check", "broadlands", "hexcrawl", "polar"];
    let report = succeeds(headwaters().current_dir(&elsewhere).args(check));
    assert_eq!(report, "broadlands: no faults\nhexcrawl: no faults\npolar: no faults\n");
    let message = refuses(headwaters().current_dir(&elsewhere).args(["odds", "--mod", "polr"]));
    assert!(message.contains("did you mean `polar`?"), "{message}");

    let listed = list_mods(Some(&elsewhere.path().join("no mods")), &[]);
    assert!(listed.len() == 3 && listed.iter().all(|listing| listing.is_shipped()));
}

#[test]
fn a_copy_of_a_shipped_mod_or_of_the_base_game_is_a_sound_mod() {
    let parent = folder_of(&[]);
    for name in ["polar", "base"] {
        let folder = parent.path().join(name);
        succeeds(headwaters().args(["new-mod", "--from", name]).arg(&folder));
        assert!(succeeds(headwaters().arg("check").arg(&folder)).ends_with(": no faults\n"));
    }
    let copy = RuleFiles::read(&[parent.path().join("polar")]).unwrap();
    assert!(Some(&copy.mods()[0]) == Package::shipped(Path::new("polar")).as_ref());
}

#[test]
fn two_that_clash_say_which_order_works() {
    for other in ["broadlands", "hexcrawl"] {
        assert!(Rules::load(&[other.into(), "polar".into()]).is_ok());
        let faults = Rules::check(&["polar".into(), other.into()]);
        let error = faults.errors().next().unwrap().summary();
        assert!(error.contains("must come after") || error.contains("this mod last"), "{error}");
    }
}

#[test]
fn broadlands_keeps_the_shares_of_the_base_game() {
    let (base, broadlands) = (Rules::base(), shipped("broadlands"));
    for layer in ["elevation", "vegetation"] {
        assert_eq!(exact_shares(&broadlands, layer), exact_shares(&base, layer));
    }
}

#[test]
fn polar_keeps_no_vegetation_or_event_of_the_base_game() {
    let (base, polar) = (Rules::base(), shipped("polar"));
    assert!(base.vegetation().kinds.iter().all(|kind| polar.vegetation().find(&kind.id).is_none()));
    assert!(base.content.events.keys().all(|id| !polar.content.events.contains_key(id)));
    for kind in &polar.vegetation().kinds {
        assert!(polar.asset(&format!("art/terrain/{}.svg", kind.id)).is_some(), "{}", kind.id);
    }
}

/// The greatest distance, in points, between a solved share and that on dry maps.
fn distance_from_odds(name: &Path, maps: u64, hexes: usize) -> f64 {
    let dry = files_with(&[NO_WATER]).mods()[0].clone();
    let rules = Rules::from_files(RuleFiles::read(&[name.into()]).unwrap().with(dry)).unwrap();
    let mut counts = vec![[0_u32; 256]; rules.layers.len()];
    for seed in 0..maps {
        let mut world = World::new();
        begin(&mut world, &rules, seed.into(), MapPlan::default()).unwrap();
        Filler::new(FillOrder::Random).fill(&mut world, hexes - 1);
        let map = Map::of(&world);
        for tile in map.filled().iter().filter_map(|&hex| map.tile(&rules, hex)) {
            let kinds = HexKinds::new(tile.elevation, tile.vegetation, tile.water, tile.extras);
            for (layer, counts) in rules.layers.iter().zip(&mut counts) {
                counts[usize::from(kinds[layer.slot].0)] += 1;
            }
        }
    }
    let total = maps as f64 * hexes as f64;
    let distances = rules.layers.iter().zip(&counts).flat_map(|(layer, counts)| {
        let shares = long_run_f64(&rules, layer).expect("an exact solution").into_iter();
        shares.map(move |(kind, share)| f64::from(counts[usize::from(kind.0)]) / total - share)
    });
    distances.fold(0.0, |most, distance| (distance * 100.0).abs().max(most))
}

#[test]
fn odds_agree_with_large_dry_maps() {
    for name in shipped_mods() {
        let distance = distance_from_odds(&name, 1, 1_000_000);
        println!("{}: {distance:.2} points", name.display());
        assert!(distance < 1.5, "{}: {distance}", name.display());
    }
}

#[test]
fn a_new_mod_replaces_no_file() {
    let folder = folder_of(&[("mod.toml", "name = 'Mine'")]);
    refuses(headwaters().current_dir(&folder).args(["new-mod", "missing/.."]));
    assert_eq!(fs::read_to_string(folder.path().join("mod.toml")).unwrap(), "name = 'Mine'");
}
