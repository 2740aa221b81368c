//! The chapters on keeping a party moving and alive.

use bevy::prelude::*;

use super::page::{Page, change, content};
use crate::campaign::Days;
use crate::rules::content::PaceEffect;
use crate::ui::kit::{capitalised, small};

pub fn travel(world: &World) -> Page {
    let (travel, pace) = (&content(world).travel, &content(world).pace);
    let pace_line = |(name, it): (&str, &PaceEffect)| {
        let [lost, forage, fever, finds, health, morale] =
            [it.lost, it.forage, it.fever, it.discovery, it.health, it.morale].map(change);
        (small(name), [format!("{}%", it.days_percent), lost, forage, fever, finds, health, morale])
    };
    let paces = [("Cautious", &pace.cautious), ("Steady", &pace.steady), ("Forced", &pace.forced)];
    Page::default()
        .section("On foot", format!(
            "A hex takes {}, and more in hard country. Point at any hex to see the time, food and risk of the march there. \
             A march stops when something happens.",
            Days::of(travel.foot_days)
        ))
        .section("By canoe", format!(
            "A hex takes {} downstream, {} upstream, and {} on a lake or along the shore. A cataract adds {} and a waterfall {}. \
             Streams are too shallow, and on land a canoe is a load.",
            Days::of(travel.downstream_days), Days::of(travel.upstream_days), Days::of(travel.still_water_days),
            Days::of(travel.cataract_days), Days::of(travel.waterfall_days)
        ))
        .section("With animals", format!(
            "With an animal to every {} people the party rides, which is quick in open country. Any animal slows it in bad country.",
            travel.people_an_animal
        ))
        .section("Loads and losing the way", format!(
            "Each {}% of overload adds a day to every hex. On land the chance of getting lost starts at {}%: the party comes out \
             in the wrong hex, or loses {}. Guides lower it, and a path once trodden halves it.",
            travel.overload_percent_a_day, travel.lost_chance, Days::of(travel.lost_days)
        ))
        .table(("Pace", ["Time", "Lost", "Forage", "Fever", "Finds", "Health", "Morale"]), paces.map(pace_line))
}

pub fn food(world: &World) -> Page {
    let content = content(world);
    let (food, health) = (&content.food, &content.health);
    let seasons = content.seasons.values();
    Page::default()
        .section("Rations", format!(
            "Each person eats one ration a day. The land provides a share of that, {}% at most, and the stores the rest. \
             With no food the party loses {} health and {} morale a week.",
            food.most_forage, health.hunger_a_week, content.morale.hunger_a_week
        ))
        .section("Hunting", format!(
            "A hunt takes {}, and a good one feeds everyone for {}. Its chance is {}%, plus the hex’s forage and the party’s skill. \
             Each hunt or rest in a hex wears its forage down by {}.",
            Days::of(food.hunt_days.get()), Days::of(food.hunt_yield_days), food.hunt_chance, food.wear
        ))
        .section("Water", format!(
            "In dry country the water skins last {}. After that, thirst costs {} health a week, until the party reaches water.",
            Days::of(food.water_days), health.thirst_a_week
        ))
        .section("Caches", format!(
            "Goods left in a cache are taken up on your return. The chance that its food has been stolen grows by {}% a week, to {}%.",
            food.robbery_chance_a_week, food.most_robbery_chance
        ))
        .heading("Seasons")
        .glossary(seasons.map(|it| (capitalised(&it.name), format!("{}. {}", Days::weeks(it.weeks.get()), it.description))))
}

pub fn health(world: &World) -> Page {
    let content = content(world);
    let (health, morale, travel) = (&content.health, &content.morale, &content.travel);
    Page::default()
        .section("Fever and injury", format!(
            "Fever costs {} health a week, and an injury adds {} to each hex. Medicine cures both at once. A rest takes {}: \
             it mends an injury, restores {} health and {} morale if there is food, and breaks a fever {}% of the time.",
            health.fever_a_week, Days::of(travel.injury_days), Days::of(health.rest_days.get()), health.rest_heals, morale.rest, health.rest_cure_chance
        ))
        .section("Morale", format!(
            "It starts at {} and falls by {} a week in the field. Each find raises it by {}. Below {}, hired hands may desert, and take food with them.",
            morale.start, morale.weariness_a_week, morale.find, morale.unrest
        ))
        .section("Retreat", format!(
            "A party in trouble can abandon its goods and its finds and run for port. The chance of getting through is {}%, \
             less {} for each hex of the way. Friends in the country raise it.",
            travel.retreat_chance, travel.retreat_risk_a_hex
        ))
        .section("Loss", format!(
            "A party is lost when its health runs out, but only once it has been warned, at {} health or less. The hexes that \
             only it knew are erased, and will be rolled anew. After {} a successor carries on with your fame, and can search the last camp.",
            health.peril, Days::of(content.port.successor_days)
        ))
}
