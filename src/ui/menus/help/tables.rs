//! The chapters that list what the rules hold.

use bevy::prelude::*;

use super::page::{Page, change, content};
use crate::campaign::Funds;
use crate::rules::content::{Bonus, Profession};
use crate::rules::{Going, Kind, Layer, Rules};
use crate::tables::Table;
use crate::ui::bindings::{self, Verb};
use crate::ui::kit::*;

pub fn goods(world: &World) -> Page {
    let figure = |amount: u16| if amount == 0 { "–".to_owned() } else { amount.to_string() };
    let lines = content(world).goods.iter().map(|(id, good)| {
        let about = format!("{} {}", good.description, bonuses(&good.bonus).join(", "));
        let words = column().grow().child(strong(&good.name)).child(small(about));
        let price = match good.lot.get() {
            1 => Funds::of(good.price).to_string(),
            lot => format!("{} for {lot}", Funds::of(good.price)),
        };
        let name =
            row().gap(10.0).child(good_icon(world.resource::<Rules>(), id, 44.0)).child(words);
        (name, [price, figure(good.weight), figure(good.carries)])
    });
    Page::default().table(("Goods", ["Price", "Weighs", "Carries"]), lines)
}

pub fn professions(world: &World) -> Page {
    let professions = &content(world).professions;
    let about = |profession: &Profession| {
        let favours = profession
            .favours
            .iter()
            .map(|(category, by)| format!("{} +{by}% fame", category.name()));
        let gifts: Vec<_> = bonuses(&profession.bonus).into_iter().chain(favours).collect();
        format!("{}\n{}", profession.description, gifts.join(" · "))
    };
    let content = content(world);
    let bonuses = (professions.values().map(|it| &it.bonus))
        .chain(content.traits.values().map(|it| &it.bonus))
        .chain(content.goods.values().map(|it| &it.bonus));
    let skills: std::collections::BTreeSet<_> = bonuses.flat_map(Bonus::keys).collect();
    Page::default()
        .heading("Professions")
        .glossary(professions.values().map(|profession| (&profession.name, about(profession))))
        .section("Skills", "Your profession, companions and goods add up. Each point adds 1% to any choice that calls on the skill.")
        .glossary(skills.into_iter().map(|skill| (skill.name(), skill.effect())))
}

fn bonuses(bonus: &Bonus) -> Vec<String> {
    bonus.iter().map(|(stat, &by)| format!("{} {}", stat.name(), change(by))).collect()
}

fn shown_layers(world: &World) -> impl Iterator<Item = &Layer> {
    world.resource::<Rules>().shown_layers()
}

pub fn terrain(world: &World) -> Page {
    let line = |kind: &Kind| {
        let ([red, green, blue], Going { days, forage, lost, fever, sight }) =
            (kind.color, kind.going);
        let name =
            row().gap(8.0).child(swatch(Color::srgb_u8(red, green, blue))).child(small(&kind.name));
        (name, [days, forage, lost, fever, sight].map(change))
    };
    let page = Page::default().says(
        "A hex has one kind from each table, and their effects add up: days on foot, the share of rations found, the chances \
         of getting lost and of fever, and the rings of hexes seen.",
    );
    shown_layers(world).fold(page, |page, layer| {
        let lines = layer.in_play().iter().map(|&kind| line(&layer[kind]));
        page.table((&layer.name, ["Days", "Forage %", "Lost %", "Fever %", "Sight"]), lines)
    })
}

pub fn dice(world: &World) -> Page {
    let page = Page::default().says(
        "A blank hex is rolled when someone first sees it. The dice pick one of its known neighbours as its source, and each \
         table below is read on the source’s line. So like follows like, and a blank hex is an informed bet.",
    );
    shown_layers(world).fold(page, |page, layer| {
        let table = layer.table();
        let dice = table.dice.as_ref().map(|dice| format!(", on {dice}"));
        let key = table.key.as_ref().map(|key| format!(", by this hex’s {}", key.text));
        let name = format!("{}{}{}", layer.name, dice.unwrap_or_default(), key.unwrap_or_default());
        page.heading(name).glossary(lines_of(table))
    })
}

fn lines_of(table: &Table) -> impl Iterator<Item = (&str, String)> {
    table.columns.iter().map(|column| {
        let entries = table.entries[column.entries.clone()].iter().map(|entry| match table.dice {
            Some(_) => format!("{} {}", entry.faces, entry.result.text),
            None => entry.result.text.clone(),
        });
        (column.heading.text.as_str(), entries.collect::<Vec<_>>().join("  ·  "))
    })
}

pub fn controls(world: &World) -> Page {
    let bound =
        Verb::ALL.map(|(verb, name, _)| (bindings::key_name(bindings::key(world, verb)), name));
    Page::default()
        .heading("Pointer")
        .glossary([
            ("Point", "See what a hex, a number or a button means."),
            ("Click a hex", "March there."),
            ("Drag, wheel", "Move the map, and zoom."),
        ])
        .heading("Panels and menus")
        .glossary([
            ("Tab, arrows", "Go from one control to the next."),
            ("Enter", "Press it."),
            ("Page Up, Page Down", "Scroll a long page, such as this one."),
            ("Escape", "Close a sheet, or open the menu."),
        ])
        .heading("Keys that Settings can change")
        .glossary(bound)
}
