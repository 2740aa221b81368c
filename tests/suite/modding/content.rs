//! Events, goods, professions, scenarios and art: removed by id, and checked together.

use super::faults::{assert_errors, assert_warnings};
use super::{ELEVATION, NO_WATER, VEGETATION, faults_with, files_with, rules_with};
use crate::program::{folder_of, headwaters, refuses};
use headwaters::rules::{Package, Rules};

fn event(fields: &str) -> String {
    format!(
        "[event.trial]\n{fields}\ntitle = \"A\"\nfamily = \"camp\"\ntext = \"B\"\n\
         [[event.trial.choices]]\nlabel = \"C\"\noutcome.text = \"D\"\n"
    )
}

#[test]
fn any_one_entry_of_the_base_game_can_be_removed_with_one_heading() {
    let base = Rules::base();
    let content = &base.content;
    let sequels = content.events.values().flat_map(|event| event.outcomes());
    let sequel = sequels.filter_map(|outcome| outcome.then.as_ref()).next();
    let sections: [(&str, Vec<&String>); 5] = [
        ("profession", content.professions.keys().collect()),
        ("good", content.goods.keys().filter(|&id| id != "food").collect()),
        ("season", content.seasons.keys().collect()),
        ("scenario", base.scenarios.keys().collect()),
        ("event", vec![sequel.unwrap()]),
    ];
    for (section, ids) in sections {
        for id in ids {
            let rules = rules_with(&[("a.toml", &format!("[{section}.{id}]\nremove = true"))]);
            let content = &rules.content;
            let choices = content.events.values().flat_map(|event| &event.choices);
            for choice in choices {
                let profession = choice.needs.profession.as_ref();
                assert!(profession.is_none_or(|id| content.professions.contains_key(id)));
                assert!(
                    choice.outcome.then.as_ref().is_none_or(|id| content.events.contains_key(id))
                );
            }
            let mut bought = content.presets.values().flat_map(|preset| preset.goods.keys());
            assert!(bought.all(|good| content.goods.contains_key(good)));
        }
    }
}

#[test]
fn what_a_campaign_cannot_do_without_cannot_be_removed() {
    for (section, id) in [("good", "food"), ("scenario", "\"*\""), ("profession", "\"*\"")] {
        let removal = format!("[{section}.{id}]\nremove = true");
        let faults = faults_with(&[("a.toml", &removal)]);
        let error = faults.errors().next().unwrap();
        assert!(
            error.message.contains("a campaign needs") && error.file.contains("a.toml"),
            "{faults}"
        );
    }
}

#[test]
fn a_mod_cannot_refer_to_what_it_removes_itself() {
    let toml = event("when.profession = \"linguist\"") + "[profession.linguist]\nremove = true";
    assert_errors(&[("a.toml", &toml)], &["2 [\"linguist\"] unknown profession"]);
}

#[test]
fn art_is_removed_by_id_and_a_later_mod_can_bring_it_back() {
    const FOREST: &str = "art/terrain/forest.svg";
    let removal = [("a.toml", "[art.\"terrain/forest\"]\nremove = true")];
    let rules = rules_with(&removal);
    assert!(rules.asset(FOREST).is_none() && !rules.assets_under("art/").contains_key(FOREST));

    let mut later = Package::named("later");
    later.insert(FOREST, Rules::base().asset(FOREST).unwrap());
    assert!(Rules::from_files(files_with(&removal).with(later)).unwrap().asset(FOREST).is_some());

    let misspelt = [("a.toml", "[art.\"terrain/forrest\"]\nremove = true")];
    assert_errors(&misspelt, &["unknown drawing...did you mean `terrain/forest`?"]);
    let unpictured = event("").replace("camp", "kamp");
    assert_errors(&[("a.toml", &unpictured)], &["4 [\"kamp\"] missing art...did you mean `camp`?"]);
}

#[test]
fn events_that_can_never_fire() {
    for (fields, expected) in [
        ("when.tags = [\"woodd\"]", "2 [\"woodd\"]...has the tag `woodd` (did you mean `wooded`?)"),
        ("when.any_tags = [\"sea\", \"lava\"]", "2 [\"sea\"]...no kind in play has the tag"),
        ("when.tags = [\"wooded\", \"open\"]", "2 [\"wooded\"]...no hex fits these tags"),
        ("when = { tags = [\"rugged\"], not_tags = [\"high\"] }", "no hex fits these tags"),
        ("when = { goodwill_at_least = 5, goodwill_below = 5 }", "at least 5 and below 5"),
        ("when.health_below = 0", "2 [health_below]...nothing is below 0"),
        ("weight = 0", "2 [weight]...its weight is 0"),
        ("trigger = \"chain\"", "2 [\"chain\"]...no event that can come up leads to it"),
    ] {
        assert_warnings(&[("a.toml", &event(fields))], &[expected]);
    }
    let own_sequel = event("trigger = \"chain\"") + "outcome.then = \"trial\"";
    assert_warnings(&[("a.toml", &own_sequel)], &["no event that can come up leads to it"]);
    assert_warnings(&[("a.toml", &event("when.tags = [\"wooded\", \"high\", \"ford\"]"))], &[]);
}

#[test]
fn base_events_that_new_terrain_idles_make_one_warning() {
    let rules = rules_with(&[(VEGETATION, "d2,Ash,Glass\nAsh,1,2\nGlass,1,2")]);
    let [warning] = rules.warnings.0.as_slice() else { panic!("{}", rules.warnings) };
    assert!(warning.message.contains("of the base game's events and discoveries can never"));
    assert!(warning.remedy.as_ref().unwrap().contains("no kind in play has the tag `wooded`"));
}

#[test]
fn a_scenario_that_the_tables_cannot_fill() {
    assert_warnings(&[NO_WATER], &["1 [d12] no table rolls a river, so `continent`"]);
    let rivers = "[scenario.isle]\nland = 30\ngreat_rivers = 1\ngreatest_length = 40";
    assert_errors(&[NO_WATER, ("a.toml", rivers)], &["3 [great_rivers] the tables cannot fill"]);

    let folder = folder_of(&[("a.toml", rivers)]);
    let report = refuses(headwaters().arg("check").arg(folder.path()));
    assert!(report.contains("a.toml:1:") && report.contains("more land"), "{report}");
}

#[test]
fn a_broken_table_does_not_hide_the_faults_of_events() {
    let gap = (ELEVATION, "d6,any\n1-2,Hills\n4-6,Plains");
    let expected = ["2 [titel] unknown field", "gap: d6 has no result for 3"];
    assert_errors(&[gap, ("a.toml", &event("titel = 3"))], &expected);
}
