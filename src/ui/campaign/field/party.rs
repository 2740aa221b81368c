//! The explorer, the date, and the state of the party.

use bevy::prelude::*;

use crate::campaign::{Change, Days, Expedition, Outlook};
use crate::rules::content::Bonus;
use crate::ui::campaign::{desk, papers, terms};
use crate::ui::kit::theme::{BAD, FADED, GOOD, INK};
use crate::ui::kit::*;

pub fn party(world: &World, outlook: &Outlook) -> El {
    let (content, expedition) = (outlook.content(), outlook.expedition);
    let name = row()
        .gap(7.0)
        .child(swatch(desk::colour(world, outlook.explorer.seat)))
        .child(strong(&outlook.member().name).grow());
    let health = format!(
        "Fatigue, hunger, thirst and fever wear it down; rest and medicine restore it. At {} the party is \
         in peril, and can then be lost.",
        content.health.peril
    );
    let morale = format!(
        "It falls with time and hardship, and rises with rest and finds. Below {}, hands may desert.",
        content.morale.unrest
    );
    let is_restless = expedition.morale < content.morale.unrest.into();
    panel()
        .key("party")
        .rigid()
        .gap(3.0)
        .child(name.explained(skills(outlook)))
        .child(date(outlook))
        .child(gauge("Health", expedition.health, outlook.in_peril()).explained(small(health)))
        .child(gauge("Morale", expedition.morale, is_restless).explained(small(morale)))
        .children(troubles(outlook))
        .child(stores(outlook))
        .children(undertakings(outlook))
}

fn date(outlook: &Outlook) -> El {
    let season = outlook.season().1;
    entry(small(papers::week(outlook)), aside(&season.name)).explained(small(&season.description))
}

fn gauge(name: &str, level: i32, is_low: bool) -> El {
    let bar = meter(level as f32 / Expedition::FULL as f32, if is_low { BAD } else { GOOD });
    let level = row().width(28.0).justify(JustifyContent::End).child(small(level));
    row().gap(6.0).child(small(name).width(50.0)).child(bar.grow()).child(level)
}

fn troubles(outlook: &Outlook) -> Option<El> {
    let (content, expedition) = (outlook.content(), outlook.expedition);
    let (load, capacity) = outlook.party().burden_on_land();
    let fever = format!("Health −{} a week. Rest or treat it.", content.health.fever_a_week);
    let injury = Days::of(content.travel.injury_days);
    let injury = format!("Each step takes {injury} more. Rest or treat it.");
    let thirst = format!(
        "{} since water. After {}, health −{} a week.",
        expedition.thirst,
        Days::of(content.food.water_days),
        content.health.thirst_a_week
    );
    let laden =
        format!("On land the load is {load}, and the party bears {capacity}. A cache lightens it.");
    let fatigue = format!(
        "After {} weeks in the field, and for every {} more, each week costs one more health and makes fever likelier. \
         Only coming home ends it.",
        u32::from(content.health.fresh_weeks) + u32::from(content.health.fatigue_weeks.get()),
        content.health.fatigue_weeks
    );
    // A party with canoes means to be afloat, so this is no cause for alarm.
    let on_land = if outlook.party().can_paddle() { FADED } else { BAD };
    let troubles = [
        (outlook.fatigue() > 0, format!("Fatigue −{} a week", outlook.fatigue()), BAD, fatigue),
        (expedition.fever, "Fever".to_owned(), BAD, fever),
        (expedition.injured, "Injury".to_owned(), BAD, injury),
        (expedition.thirst > Days(0), "Thirst".to_owned(), BAD, thirst),
        (load > capacity, "Slow on land".to_owned(), on_land, laden),
    ];
    let tag = |(_, name, ink, why)| {
        row().child(text(Face::SmallStrong, name).ink(ink)).explained(small(why))
    };
    let tags: Vec<_> = troubles.into_iter().filter(|trouble| trouble.0).map(tag).collect();
    (!tags.is_empty()).then(|| terms::phrases(tags))
}

fn stores(outlook: &Outlook) -> El {
    let held = outlook.expedition.stores.held(outlook.content()).map(|(id, good, count)| {
        let about =
            column().child(text(Face::SmallStrong, &good.name)).child(small(&good.description));
        let icon = good_icon(outlook.rules, id, 28.0);
        row().gap(2.0).child(icon).child(small(count)).explained(about)
    });
    row().wrap().pad(0.0, 2.0).style(|node| node.column_gap = px(9)).children(held)
}

fn undertakings(outlook: &Outlook) -> impl Iterator<Item = El> {
    let commission = outlook.commission().map(|(terms, progress)| {
        let done = if progress.is_met() {
            text(Face::SmallStrong, "Met").ink(GOOD)
        } else {
            small(format!("{} of {}", progress.done, progress.wanted))
        };
        let about = column().child(small(&terms.text)).child(aside(format!(
            "The commission is worth {} fame. Missing it costs nothing.",
            terms.fame
        )));
        entry(small(outlook.goal_text(terms)).faded(), done).explained(about)
    });
    let promise = outlook.expedition.promise.as_ref().map(|promise| {
        small(format!("A message for {}, by week {}", promise.village, promise.due.week())).faded()
    });
    let lines: Vec<_> = commission.into_iter().chain(promise).collect();
    (!lines.is_empty()).then(rule).into_iter().chain(lines)
}

fn skills(outlook: &Outlook) -> El {
    let profession = outlook
        .profession()
        .map(|profession| skilled(text(Face::SmallStrong, &profession.name), &profession.bonus));
    column().gap(5.0).children(profession).children(companions(outlook))
}

/// Each companion's name and trait, with what it adds.
pub fn companions(outlook: &Outlook) -> impl Iterator<Item = El> {
    outlook.expedition.companions.iter().filter_map(|companion| {
        let character = outlook.content().traits.get(&companion.character)?;
        let name = format!("{}, {}", companion.name, character.name.to_lowercase());
        let name = text(Face::SmallStrong, name);
        let about = &character.description;
        Some(skilled(if about.is_empty() { name } else { name.hint(about) }, &character.bonus))
    })
}

fn skilled(name: El, bonus: &Bonus) -> El {
    let points = bonus.iter().map(|(stat, &by)| {
        let change = Change { what: stat.name().to_owned(), by: by.into() };
        terms::effect(&change.to_string(), INK).hint(stat.effect())
    });
    column().child(name).child(terms::phrases(points))
}
