//! Outfitting, with a forecast of how far the outfit will go.

use bevy::prelude::*;

use crate::campaign::{Command, Forecast, Funds, Outlook};
use crate::rules::content::{Good, Mode, Role};
use crate::terrain::Width;
use crate::ui::campaign::{desk, field, layout, orders};
use crate::ui::kit::theme::{ACCENT, BAD, VELLUM};
use crate::ui::kit::*;

pub fn dock(outlook: &Outlook) -> El {
    let goods = outlook.content().goods.iter().map(|(id, good)| stock(outlook, id, good));
    let goods = row().wrap().justify(JustifyContent::SpaceBetween).children(goods);
    let companions = column().gap(4.0).pad(0.0, 3.0).children(field::companions(outlook));
    let choices = column()
        .gap(7.0)
        .child(labelled("Port", ports(outlook)))
        .child(labelled("Outfit", presets(outlook)))
        .child(goods.children(fill_with_food(outlook)))
        .child(labelled("Staff", companions));
    let depart = outlook.offer(Command::Depart);
    let remark = depart.refusal.as_ref().map_or(aside(&depart.detail), |why| small(why).ink(BAD));
    let set_out = button(&depart.label, orders::to(Command::Depart)).primary();
    let buttons =
        [small_button("Retire", super::ask_to_retire), set_out.refused(depart.refusal.is_some())];
    layout::dock("Outfit the expedition", super::caption(outlook))
        .child(scroll(choices))
        .child(spacer())
        .child(forecast(outlook))
        .child(footer().child(remark.grow()).children(buttons))
}

fn labelled(label: &str, content: El) -> El {
    let label = heading(label).width(78.0).pad(0.0, 3.0);
    row().align(AlignItems::Start).child(label).child(content.grow())
}

fn ports(outlook: &Outlook) -> El {
    let ports = outlook.society.ports.iter().map(|port| &port.name).enumerate();
    let buttons = choice(ports, &outlook.expedition.port, |world, port| {
        orders::give(world, Command::Port { port })
    });
    let reach = outlook.knowledge.get(outlook.at()).and_then(|known| known.tile.reach);
    let river = match reach.map(|reach| reach.width) {
        Some(Width::Great) => "At the mouth of a great river.",
        Some(Width::River) => "On a lesser river, which will carry canoes.",
        Some(Width::Stream) | None => "No river here will carry a canoe.",
    };
    column().gap(2.0).child(buttons).child(aside(river))
}

fn presets(outlook: &Outlook) -> El {
    row().gap(4.0).wrap().children(outlook.content().presets.iter().map(|(id, preset)| {
        small_button(&preset.name, orders::to(Command::Preset { preset: id.clone() }))
            .chosen(outlook.outfit_from(preset) == outlook.expedition.stores)
            .hint(&preset.description)
    }))
}

fn half_a_row(content: El) -> El {
    content.pad(0.0, 4.0).style(|node| node.width = percent(48))
}

fn stock(outlook: &Outlook, id: &str, good: &Good) -> El {
    let (id, lot) = (id.to_owned(), good.lot.get());
    let price = match lot {
        1 => format!("{} each", Funds::of(good.price)),
        _ => format!("{} for {lot}", Funds::of(good.price)),
    };
    let name =
        column().grow().child(text(Face::SmallStrong, &good.name)).child(small(price).faded());
    let label = row().gap(6.0).grow().child(good_icon(outlook.rules, &id, 38.0));
    let count = strong(outlook.expedition.stores.count(&id)).width(42.0);
    let buy = move |world: &mut World, lots: i32| {
        let held = desk::outlook(world).expedition.stores.count(&id);
        let count = held.saturating_add_signed(lots * i32::from(lot));
        orders::give(world, Command::Buy { good: id.clone(), count });
    };
    half_a_row(row().child(label.child(name).explained(about(good))).child(stepper(count, buy)))
}

fn about(good: &Good) -> El {
    let loads = [("Weighs", good.weight), ("Carries", good.carries), ("Seats", good.seats.into())];
    let loads = loads.into_iter().filter(|&(_, amount)| amount > 0);
    let skills =
        good.bonus.iter().map(|(stat, by)| entry(small(stat.name()), small(format!("{by:+}"))));
    let limit = format!("Up to {} add to skills.", good.stacks);
    column()
        .child(small(&good.description))
        .children(loads.map(|(what, amount)| entry(small(what), small(amount))))
        .children(skills)
        .children((!good.bonus.is_empty()).then(|| aside(limit)))
}

fn fill_with_food(outlook: &Outlook) -> Option<El> {
    let (good, _) = outlook.content().usual_good(Role::Food)?;
    let mut without = outlook.expedition.stores.clone();
    without.set(good, 0);
    let count = outlook.fill_with_food(without).0.count(good);
    let fill = small_button(
        "Fit the food to the loads",
        orders::to(Command::Buy { good: good.to_owned(), count }),
    )
    .enabled(count != outlook.expedition.stores.count(good))
    .hint("As much food as the party can carry and you can pay for.");
    Some(half_a_row(row().justify(JustifyContent::End).child(fill)))
}

fn forecast(outlook: &Outlook) -> El {
    let Forecast { cost, load, capacity, people, mode, food_lasts, range } = outlook.forecast();
    let funds = outlook.explorer.funds;
    let way = match mode {
        Mode::Foot => "on foot",
        Mode::Canoe => "by canoe",
        Mode::Animals => "with animals",
    };
    let limit = |name: &str, words: String, used: f32, most: f32| {
        let bar = meter(used / most.max(1.0), if used > most { BAD } else { ACCENT });
        column().child(entry(small(name), small(words))).child(bar)
    };
    let limits = column()
        .grow()
        .gap(3.0)
        .child(limit("Cost", format!("{cost} of {funds}"), cost.0 as f32, funds.0 as f32))
        .child(limit("Load", format!("{load} of {capacity}"), load as f32, capacity as f32));
    let reach = column()
        .grow()
        .child(text(Face::Figure, format!("{range} hexes")))
        .child(small(format!("out and back, {way}: food for {people} people for {food_lasts}")))
        .explained(small(
            "In usual country, with no hunting, trade or delay. The map rings that range.",
        ));
    row().gap(20.0).pad(12.0, 8.0).round(3.0).fill(VELLUM).rigid().child(reach).child(limits)
}
