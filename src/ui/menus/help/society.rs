//! The chapters on winning, and on other people.

use bevy::prelude::*;

use super::page::{Page, content};
use crate::campaign::Days;
use crate::ui::kit::*;

pub fn game(world: &World) -> Page {
    let port = &content(world).port;
    Page::default()
        .add(column().centred().child(picture("art/events/rival.svg", 480.0, 160.0)))
        .says(
            "Rival explorers lead expeditions into a blank interior. The one with the most fame at the end wins, and notes \
             earn fame only once they are home and published. So the question is always the same: one more hex, or turn for home?",
        )
        .heading("An expedition")
        .glossary([
            ("1. Find a sponsor", format!("Choose among {}. Each gives money, and a commission that pays more if it is met.", port.sponsors_offered)),
            ("2. Outfit", "Take a ready outfit, or change it. The forecast shows how far it will go.".to_owned()),
            ("3. Travel", "The land is rolled as you see it. High ground sees further.".to_owned()),
            ("4. Return", "Any port will do. Keep the weeks of food above the weeks to port.".to_owned()),
            ("5. Publish", format!("The first to print a hex or a find takes its fame. Refitting takes {}.", Days::of(port.refit_days))),
        ])
        .section(
            "Turns and dice",
            "Everyone shares one calendar, and whoever is furthest behind gives the next order. A chance is rolled on a d100, \
             and comes about on that number or less. The journal keeps every roll.",
        )
}

pub fn fame(world: &World) -> Page {
    let content = content(world);
    let fame = &content.fame;
    let of_a_hex = |hundredths: u16| f32::from(hundredths) / 100.0;
    let prizes = content
        .prizes
        .values()
        .map(|prize| (small(capitalised(&prize.name)), [prize.fame.to_string()]));
    Page::default()
        .section("The map", format!(
            "A hex is worth {} fame, and {} more for each hex from the coast, up to {}. You may withhold a map, to keep what it shows from your rivals.",
            of_a_hex(fame.hex_hundredths), of_a_hex(fame.hex_hundredths_inland), fame.deepest
        ))
        .section("Sources", format!(
            "A source counts once its river has been traced to it, and earns {} for each hex of the river. A great river’s earns {} more, \
             and the greatest river’s {}. Where equal branches meet, only the longer leads there: ask at a village, or survey the fork, \
             which takes {} and succeeds {}% of the time before skill.",
            fame.source_a_hex, fame.great_source, fame.greatest_source, Days::of(content.travel.survey_days), content.travel.survey_chance
        ))
        .section("Finds", format!(
            "Lakes, falls, peaks, species, ruins and wonders are worth {}% of their full fame on the coast, and {}% more for each hex inland. \
             Species and ruins are sighted by chance on first entering a hex, and must be studied there and then. A specimen can be given for fame, or sold for funds.",
            fame.find_percent, fame.find_percent_inland
        ))
        .section("A crossing", format!(
            "End an expedition at another port, at least {}% as far off as the furthest, having been {} hexes from the coast on the way.",
            fame.crossing_percent, fame.crossing_inland
        ))
        .table(("Prizes at the end", ["Fame"]), prizes)
}

pub fn peoples(world: &World) -> Page {
    let peoples = &content(world).peoples;
    Page::default()
        .says(
            "The nations of the interior already know this land. Their goodwill is the best road to its secrets, and it lasts from one expedition to the next.",
        )
        .heading("What goodwill brings")
        .glossary([
            (format!("Below {}", peoples.hostile_below).replace('-', "−"), "They will not trade."),
            (format!("{} or more", peoples.welcome), "Guides, and true reports of the rivers."),
            (format!("{} or more", peoples.trusted), "Reports of wonders, and leave to write an account of them."),
        ])
        .heading("What changes it")
        .glossary([
            ("A gift", format!("+{}, or +{} for what they prize. {} a visit.", peoples.gift, peoples.prized_gift, peoples.gifts_a_visit)),
            ("Trade", format!("+{}, and about {} rations for a lot of gifts.", peoples.trade_goodwill, peoples.trade_rations)),
            ("Help", format!("+{} if it goes well. It takes {}.", peoples.help_goodwill, Days::of(peoples.help_days))),
            ("A promise", format!("+{} if kept within {}, and −{} if broken.", peoples.promise_kept, Days::weeks(peoples.promise_weeks), peoples.promise_broken)),
            ("Force", format!("−{}, and −{} with every other nation. It earns no fame.", peoples.seize_goodwill, peoples.seize_hearsay)),
        ])
}
