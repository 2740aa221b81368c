//! The base game's content, and faults in a mod's.

use headwaters::rules::Rules;

use crate::program::folder_of;

fn faults(toml: &str) -> String {
    let folder = folder_of(&[("mine.toml", toml)]);
    Rules::load(&[folder.path().to_owned()]).err().expect("a fault").to_string()
}

#[test]
fn the_base_game_is_full_and_has_no_warning() {
    let rules = Rules::base();
    let content = &rules.content;
    assert!(rules.warnings.is_empty(), "{}", rules.warnings);
    assert!(content.events.len() >= 120);
    let with_a_choice = content.events.values().filter(|event| event.choices.len() > 1).count();
    assert!(with_a_choice * 10 >= content.events.len() * 9);
    assert!(content.discoveries.len() >= 60);
    assert!(content.wonders.len() >= 8);
    assert!(content.professions.len() >= 6);
    assert!(content.sponsors.len() >= 6);
    assert!(content.traits.len() >= 20);
}

#[test]
fn an_event_that_could_strand_a_party_is_a_fault() {
    let message = faults(
        r#"[event.toll]
        title = "A toll"
        family = "people"
        text = "Pay."
        choices = [{ label = "Pay", costs = { gifts = 1 }, outcome = { text = "Paid." } }]"#,
    );
    assert!(
        message.contains("mine.toml") && message.contains("no `needs` and no `costs`"),
        "{message}"
    );
}

#[test]
fn unknown_sequels_names_and_goods_are_all_reported() {
    let message = faults(
        r#"[event.echo]
        title = "An echo"
        family = "camp"
        text = "{explorr} shouts."
        choices = [{ label = "Listen", outcome = { text = "Nothing.", then = "ecko" } }]
        [preset.light]
        name = "Light"
        goods = { portr = 2 }"#,
    );
    for remedy in ["explorer", "echo", "porter"] {
        assert!(
            message.lines().any(|line| line.contains("did you mean") && line.contains(remedy)),
            "{message}"
        );
    }
}

#[test]
fn a_campaign_cannot_be_left_without_food_or_seasons() {
    let message =
        faults("good.food.remove = true\nseason.wet.remove = true\nseason.dry.remove = true");
    assert!(message.contains("role = \"food\"") && message.contains("needs a season"), "{message}");
}
