use std::sync::Arc;

use hexx::Hex;

use super::*;
use crate::rules::{Package, Slot};
use crate::terrain::{self, Annotation, Annotations, FillOrder, Seed, Snapshot};

const GROWTHS: [Growth; 4] = [
    Growth::Fill(FillOrder::Random),
    Growth::Fill(FillOrder::Rings),
    Growth::Fill(FillOrder::Walk),
    Growth::Expeditions,
];

fn drafted(rules: Rules, beginning: Beginning) -> (World, Draft) {
    let mut world = World::new();
    world.insert_resource(rules);
    let draft = Draft::new(&mut world, beginning).unwrap();
    (world, draft)
}

fn endless() -> Beginning {
    Beginning::Rolled(Recipe::endless(Seed::new("atlas")))
}

fn all_forest() -> Rules {
    let mut package = Package::named("forest");
    package.insert("tables/vegetation.csv", b"d2,any\n1 to 2,Forest\n");
    Rules::from_files(RuleFiles::base().with(package)).unwrap()
}

fn vegetation(world: &World, hex: Hex) -> String {
    let tile = terrain::tile(world, hex).unwrap();
    world.resource::<Rules>().vegetation()[tile.vegetation].id.clone()
}

fn label(text: &str) -> Edit {
    Edit::Annotate(Hex::ZERO, Annotation { label: text.to_owned(), note: String::new() })
}

#[test]
fn undoing_and_redoing_pass_through_exactly_the_maps_that_were_seen() {
    for growth in GROWTHS {
        let (mut world, mut draft) = drafted(Rules::base(), endless());
        let mut seen = vec![Snapshot::of(&world)];
        for round in 0..4 {
            draft.checkpoint();
            (0..20).for_each(|count| _ = draft.grow(&mut world, growth, count));
            seen.push(Snapshot::of(&world));
            let hexes = Map::of(&world).filled()[round * 20..][..6].to_vec();
            let edits = [
                Edit::Paint(hexes[0], Slot::WATER, "sea".to_owned()),
                Edit::Paint(hexes[1], Slot::WATER, "river".to_owned()),
                Edit::Paint(hexes[2], Slot::ELEVATION, "mountains".to_owned()),
                Edit::Reroll(hexes[3], Default::default()),
                Edit::Keep(Map::of(&world).filled().len() - 5),
            ];
            for edit in edits {
                if draft.edit(&mut world, edit).is_ok() {
                    seen.push(Snapshot::of(&world));
                }
            }
        }
        for earlier in seen.iter().rev().skip(1) {
            assert_eq!(draft.undo(&mut world).unwrap(), 0);
            assert!(Snapshot::of(&world) == *earlier, "{growth:?}");
        }
        assert!(!draft.can_undo());
        for later in &seen[1..] {
            draft.redo(&mut world).unwrap();
            assert!(Snapshot::of(&world) == *later, "{growth:?}");
        }
    }
}

#[test]
fn a_label_typed_letter_by_letter_is_undone_at_once() {
    let (mut world, mut draft) = drafted(Rules::base(), endless());
    ["F", "Fo", "Fort"].into_iter().for_each(|text| draft.edit(&mut world, label(text)).unwrap());
    draft.undo(&mut world).unwrap();
    assert_eq!(world.resource::<Annotations>().get(Hex::ZERO), None);
}

#[test]
fn new_rules_regrow_the_same_seed_and_keep_its_labels() {
    let grown = |rules| {
        let (mut world, mut draft) = drafted(rules, endless());
        draft.grow(&mut world, GROWTHS[0], 300);
        draft.edit(&mut world, label("Fort")).unwrap();
        (world, draft)
    };
    let (mut world, mut draft) = grown(Rules::base());
    world.insert_resource(all_forest());
    assert!(draft.is_behind(&world));
    draft.follow_rules(&mut world).unwrap();
    assert!(!draft.is_behind(&world));
    assert!(Snapshot::of(&world) == Snapshot::of(&grown(all_forest()).0));
}

#[test]
fn new_rules_change_only_what_was_added_to_a_map_that_was_opened() {
    let (mut first, mut draft) = drafted(Rules::base(), endless());
    draft.grow(&mut first, GROWTHS[1], 300);
    let opened = Beginning::Opened {
        snapshot: Arc::new(Snapshot::of(&first)),
        rules: Rules::base(),
        source: None,
    };
    let (mut world, mut draft) = drafted(Rules::base(), opened);
    draft.grow(&mut world, GROWTHS[1], 100);
    world.insert_resource(all_forest());
    draft.follow_rules(&mut world).unwrap();
    let (old, added) = Map::of(&world).filled().split_at(301);
    assert!(old.iter().all(|&hex| vegetation(&world, hex) == vegetation(&first, hex)));
    assert!(old.iter().any(|&hex| vegetation(&world, hex) != "forest"));
    assert_eq!(added.iter().filter(|&&hex| vegetation(&world, hex) == "forest").count(), 100);
}

#[test]
fn every_way_of_growing_fills_a_whole_island_and_then_stops() {
    let recipe = Recipe { scenario: Some("short".to_owned()), ..Recipe::endless(Seed::new("7")) };
    for growth in GROWTHS {
        let (mut world, mut draft) = drafted(Rules::base(), Beginning::Rolled(recipe.clone()));
        assert!(draft.grow(&mut world, growth, 100_000));
        assert!(!draft.grow(&mut world, growth, 1));
        let map = Map::of(&world);
        assert!(map.land().all(|hex| map.ordinal(hex).is_some()), "{growth:?}");
    }
}

#[test]
fn what_is_spawned_after_a_large_map_still_has_a_low_number() {
    let (mut world, mut draft) = drafted(Rules::base(), endless());
    let deeds = vec![Deed::Grow(GROWTHS[1], 60_000)];
    draft.replace(&mut world, Story { beginning: endless(), deeds }).unwrap();
    assert!(world.spawn_empty().id().index_u32() < 20_000);
}

#[test]
fn each_typed_seed_is_undone_in_one_step_and_no_edit_is_skipped() {
    let (mut world, mut draft) = drafted(Rules::base(), endless());
    for typed in ["n", "ni", "nil", "nile", "z", "za", "", "zam"] {
        if typed.is_empty() {
            draft.edit(&mut world, label("kept")).unwrap();
            continue;
        }
        let story = Story::new(Beginning::Rolled(Recipe::endless(Seed::new(typed))));
        draft.replace(&mut world, story).unwrap();
        draft.join_letters();
    }
    for expected in [("za", true), ("za", false), ("nile", false), ("atlas", false)] {
        draft.undo(&mut world).unwrap();
        let seed = world.resource::<Seed>().to_string();
        assert_eq!((seed.as_str(), draft.story().has_edits()), expected);
    }
}
