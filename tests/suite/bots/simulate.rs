//! `headwaters simulate`, as a modder runs it.

use serde_json::Value;

use crate::program::{folder_of, headwaters, refuses, succeeds};

const SHORT: [&str; 7] = ["simulate", "--scenario", "short", "--games", "6", "--seed", "any text"];

fn json(more: &[&str]) -> Value {
    serde_json::from_str(&succeeds(headwaters().args(SHORT).arg("--json").args(more))).unwrap()
}

#[test]
fn the_json_has_the_fields_that_scripts_rely_on() {
    let summary = json(&["--explorers", "river,envoy:hard"]);
    assert_eq!((&summary["games"], &summary["unfinished"]), (&6.into(), &0.into()));
    assert!(summary["source_found"].is_u64());
    let [river, envoy] = &summary["explorers"].as_array().unwrap()[..] else { panic!("{summary}") };
    assert_eq!((&river["bot"], &envoy["bot"]), (&"river".into(), &"envoy:hard".into()));
    assert_eq!(river["wins"].as_u64().unwrap() + envoy["wins"].as_u64().unwrap(), 6);
    assert!(river["expeditions"].as_u64() >= Some(6));
    assert!(river["lost"].as_u64() < river["expeditions"].as_u64());
}

#[test]
fn the_result_is_the_same_on_any_number_of_cores() {
    let on = |cores| succeeds(headwaters().args(SHORT).env("RAYON_NUM_THREADS", cores));
    assert_eq!(on("1"), on("5"));
}

#[test]
fn the_report_names_a_mods_dead_content() {
    let toml = r#"
        [event.snowfall]
        title = "Snow"
        family = "weather"
        text = "It snows."
        when.inland_at_least = 200
        choices = [{ label = "Shiver", outcome.text = "We do." }]

        [event.purse]
        title = "A purse"
        family = "trail"
        text = "It lies on the path."
        weight = 60000
        choices = [
            { label = "Take it", outcome = { text = "Good.", fame = 9 } },
            { label = "Eat it", outcome = { text = "Bad.", health = -9 } },
        ]
    "#;
    let folder = folder_of(&[("events.toml", toml)]);
    let report = succeeds(headwaters().args(SHORT).arg("--mod").arg(folder.path()));
    let (unseen, untaken) = report.split_once("Choices seen and never taken").unwrap();
    assert!(unseen.contains("  snowfall\n") && !unseen.contains("  purse\n"), "{report}");
    assert!(untaken.contains("Eat it") && !untaken.contains("Take it"), "{report}");
}

#[test]
fn what_cannot_be_simulated_is_refused_with_the_reason() {
    let refusal = |args: [&str; 2]| refuses(headwaters().arg("simulate").args(args));
    assert!(refusal(["--explorers", "river,human"]).contains("only computer explorers"));
    assert!(refusal(["--explorers", &["river"; 7].join(",")]).contains("1 to 6 explorers"));
    assert!(refusal(["--scenario", "endless"]).contains("no last week"));
    assert!(refusal(["--scenario", "atlantis"]).contains("continent"));
}
