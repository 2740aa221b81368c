//! The orders along the foot of the map.

use bevy::prelude::*;

use crate::campaign::{Command, Days, Group, Offer, Outlook, Pace};
use crate::terrain::Direction;
use crate::ui::bindings::{self, Verb};
use crate::ui::campaign::{aim, desk, orders, terms};
use crate::ui::kit::*;
use crate::ui::screen;

const DAILY: [(Command, Verb); 3] =
    [(Command::Hunt, Verb::Hunt), (Command::Rest, Verb::Rest), (Command::Treat, Verb::Treat)];

pub fn orders(world: &World, outlook: &Outlook) -> El {
    let camp =
        DAILY.map(|(command, verb)| order(&outlook.offer(command), bindings::key(world, verb)));
    let stores = two_lines(pressable(|world| screen::open(world, stores)), "Stores", "Cache")
        .hint("Leave goods in a cache, or butcher an animal.");
    let bar = row()
        .gap(5.0)
        .wrap()
        .centred()
        .child(pace(outlook))
        .children(camp)
        .child(stores)
        .children(head_for_port(world, outlook));
    let all = column().key("orders").gap(6.0).align(AlignItems::Center).rigid();
    keys(world, all.style(|node| node.max_width = percent(100)))
        .children(opportunities(outlook))
        .child(panel().key("bar").pad(8.0, 6.0).child(bar))
}

fn keys(world: &World, mut listener: El) -> El {
    for (direction, (verb, ..)) in Direction::ALL.into_iter().zip(Verb::ALL) {
        listener =
            listener.on_key(bindings::key(world, verb), orders::to(Command::Move { direction }));
    }
    listener
        .on_key(bindings::key(world, Verb::Inspect), |world| {
            aim::study(world, Some(aim::hex(world)))
        })
        .on_key(bindings::key(world, Verb::Pace), |world| {
            let next = (desk::outlook(world).expedition.pace as usize + 1) % Pace::ALL.len();
            orders::give(world, Command::Pace { pace: Pace::ALL[next] });
        })
}

fn two_lines(control: El, label: &str, caption: impl ToString) -> El {
    let label = text(Face::SmallStrong, label).one_line();
    control.pad(9.0, 2.0).centred().child(label).child(small(caption).one_line())
}

fn order(offer: &Offer, key: KeyCode) -> El {
    let Offer { stakes, costs, .. } = offer;
    let caption = match (stakes.days, &stakes.odds[..]) {
        (Days(0), _) => costs.join(", "),
        (days, [odds]) if !odds.purpose.is_hazard() => format!("{days}, {}", odds.chance),
        (days, _) => days.to_string(),
    };
    let tip = terms::in_full(offer).child(aside(format!("Key: {}", bindings::key_name(key))));
    two_lines(terms::control(offer), &offer.label, caption).hotkey(key).tip(tip)
}

fn head_for_port(world: &World, outlook: &Outlook) -> Option<El> {
    let to = outlook.route_home()?.legs.last()?.to;
    let port = &outlook.society.ports[outlook.society.port_at(to)?].name;
    let march = outlook.offer(Command::March { to });
    let detail = format!("To {port}. {}", march.detail);
    let offer = Offer { label: "Head for port".to_owned(), detail, ..march };
    Some(order(&offer, bindings::key(world, Verb::HeadForPort)))
}

fn pace(outlook: &Outlook) -> El {
    let paces = Pace::ALL.map(|pace| {
        let offer = outlook.offer(Command::Pace { pace });
        let usual = offer.effects.is_empty().then(|| small("The usual time and risks."));
        let tip = column().children(offer.effects.iter().map(small)).children(usual);
        let button = small_button(&offer.label, orders::to(offer.command)).pad(6.0, 1.0);
        button.chosen(pace == outlook.expedition.pace).tip(tip)
    });
    let paces = row().gap(2.0).children(paces);
    column().align(AlignItems::Center).pad(3.0, 0.0).child(heading("Pace")).child(paces)
}

/// What this hex offers and the next may not, and the way out of peril.
fn opportunities(outlook: &Outlook) -> Option<El> {
    let is_passing =
        |offer: &Offer| offer.group == Group::Opportunity || offer.command == Command::Retreat;
    let card = |(index, offer): (usize, Offer)| {
        let control = match offer.command {
            Command::Retreat => pressable(|world| screen::open(world, retreat)),
            _ => terms::control(&offer),
        };
        let content = column()
            .child(strong(&offer.label))
            .child(aside(&offer.detail))
            .child(terms::of(&offer));
        terms::numbered(control.key(&offer.label), index, content)
    };
    let cards: Vec<_> =
        outlook.offers().into_iter().filter(is_passing).enumerate().map(card).collect();
    let tray = panel().key("opportunities").pad(6.0, 6.0).gap(4.0);
    (!cards.is_empty()).then(|| tray.style(|node| node.max_width = px(520)).children(cards))
}

fn retreat(world: &World) -> El {
    terms::confirmation(&desk::outlook(world).offer(Command::Retreat))
}

fn stores(world: &World) -> El {
    let outlook = desk::outlook(world);
    let is_of_stores =
        |offer: &Offer| matches!(offer.command, Command::Cache { .. } | Command::Butcher);
    let card = |(index, offer): (usize, Offer)| {
        let content = column().child(strong(&offer.label)).child(terms::summary(&offer));
        let card = pressable(move |world| {
            screen::close(world);
            orders::give(world, offer.command.clone());
        });
        terms::numbered(card, index, content)
    };
    let cards: Vec<_> =
        outlook.offers().into_iter().filter(is_of_stores).enumerate().map(card).collect();
    let (load, capacity) = outlook.party().burden_on_land();
    let about = format!(
        "On land the load is {load}, and the party bears {capacity}. A cache is taken up when the \
         party comes back to it, unless it has been robbed."
    );
    let none = cards.is_empty().then(|| aside("There is nothing to spare."));
    screen::sheet(
        "Stores",
        520.0,
        column().gap(8.0).child(body(about)).children(cards).children(none),
    )
}
