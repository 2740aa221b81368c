//! A village: its nation's goodwill, and what a guest can do there.

use crate::campaign::{Group, Offer, Outlook, Refusal};
use crate::ui::campaign::{papers, terms};
use crate::ui::kit::*;

pub fn village(outlook: &Outlook) -> Option<El> {
    let (village, relation) = outlook.hosts()?;
    let mut offers = outlook.offers();
    offers.retain(|offer| offer.group == Group::Village);
    let dealings = column().gap(3.0).children(offers.iter().map(|offer| dealing(outlook, offer)));
    let head = column()
        .rigid()
        .gap(2.0)
        .child(strong(&village.name))
        .child(aside(format!("A village of the {}", relation.name)))
        .child(papers::goodwill(outlook, relation));
    Some(panel().key(format!("village {}", village.name)).child(head).child(scroll(dealings)))
}

fn dealing(outlook: &Outlook, offer: &Offer) -> El {
    let label = text(Face::SmallStrong, &offer.label);
    let card = terms::control(offer).pad(8.0, 3.0).tip(terms::in_full(offer));
    match outlook.check(&offer.command) {
        Ok(()) => card.child(label).child(terms::of(offer)),
        Err(Refusal::TooLittleGoodwill { needed, .. }) => {
            card.child(entry(label, aside(format!("needs {needed}"))))
        }
        Err(_) => card.child(label),
    }
}
