//! The choice of a sponsor.

use bevy::prelude::*;

use crate::campaign::{Command, Outlook, Sponsorship};
use crate::ui::campaign::{desk, layout, terms};
use crate::ui::kit::theme::GOOD;
use crate::ui::kit::*;
use crate::ui::screen;

pub fn dock(outlook: &Outlook) -> El {
    let offers = outlook.expedition.offers.iter().enumerate();
    let cards = offers.map(|(index, sponsor)| card(outlook, index, sponsor));
    let standing =
        format!("You have {} fame and {}.", outlook.member().fame(), outlook.explorer.funds);
    let retire = small_button("Retire", |world| screen::open(world, retirement));
    let profession = outlook.profession().map(|profession| {
        column()
            .pad(0.0, 8.0)
            .child(heading(format!("Your profession: {}", profession.name)))
            .child(small(&profession.description))
    });
    layout::dock("Choose a sponsor", super::caption(outlook))
        .child(scroll(column().gap(8.0).children(cards).children(profession)))
        .child(spacer())
        .child(footer().child(body(standing).grow()).child(retire))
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

fn retirement(world: &World) -> El {
    terms::confirmation(&desk::outlook(world).offer(Command::Retire))
}
