//! The choice of a sponsor.

use bevy::prelude::*;

use super::ask_to_retire;
use crate::campaign::{Command, Days, Outlook, Sponsorship};
use crate::ui::campaign::{layout, terms};
use crate::ui::kit::theme::{BAD, GOOD};
use crate::ui::kit::*;

pub fn dock(outlook: &Outlook) -> El {
    let offers = outlook.expedition.offers.iter().enumerate();
    let cards = offers.map(|(index, sponsor)| card(outlook, index, sponsor));
    let (fame, funds) = (outlook.member().fame(), outlook.explorer.funds);
    let (standing, retire) = match time_left(outlook) {
        Some(days) => (
            body(format!("With {days} left, there is no time for another expedition.")).ink(BAD),
            button("Retire", ask_to_retire).primary(),
        ),
        None => (
            body(format!("You have {fame} fame and {funds}.")),
            small_button("Retire", ask_to_retire),
        ),
    };
    let profession = outlook.profession().map(|profession| {
        column()
            .pad(0.0, 8.0)
            .child(heading(format!("Your profession: {}", profession.name)))
            .child(small(&profession.description))
    });
    layout::dock("Choose a sponsor", super::caption(outlook))
        .child(scroll(column().gap(8.0).children(cards).children(profession)))
        .child(spacer())
        .child(footer().child(standing.grow()).child(retire))
}

/// Only once it is too short for a step out and a step back.
fn time_left(outlook: &Outlook) -> Option<Days> {
    let left = outlook.society.last_day?.since(outlook.explorer.today);
    (left.0 < 2 * u32::from(outlook.content().travel.foot_days)).then_some(left)
}

fn card(outlook: &Outlook, index: usize, sponsor: &Sponsorship) -> El {
    let offer = outlook.offer(Command::Sponsor { offer: index });
    let commission = offer.effects.last().map(|terms| text(Face::SmallStrong, terms).ink(GOOD));
    let content = column()
        .gap(4.0)
        .child(entry(strong(&sponsor.name), strong(sponsor.funds)))
        .child(small(&sponsor.description))
        .child(aside(format!("“{}”", sponsor.commission.text)))
        .children(commission);
    let card = terms::control(&offer).pad(12.0, 10.0).when(index == 0, El::first_focus);
    terms::numbered(card, index, content)
}
