//! A village: its nation's goodwill, and what a guest can do there.

use crate::campaign::{Group, Offer, Outlook, Relation};
use crate::ui::campaign::{papers, terms};
use crate::ui::kit::*;

pub fn village(outlook: &Outlook) -> Option<El> {
    let (village, relation): (_, &Relation) = outlook.hosts()?;
    let mut offers = outlook.offers();
    offers.retain(|offer| offer.group == Group::Village);
    let dealings = column().gap(3.0).children(offers.iter().map(dealing));
    let head = column()
        .rigid()
        .gap(2.0)
        .child(strong(&village.name))
        .child(aside(format!("A village of the {}", relation.name)))
        .child(papers::goodwill(outlook, relation));
    Some(panel().key(format!("village {}", village.name)).child(head).child(scroll(dealings)))
}

fn dealing(offer: &Offer) -> El {
    terms::control(offer)
        .pad(8.0, 3.0)
        .child(text(Face::SmallStrong, &offer.label))
        .child(terms::summary(offer))
        .tip(terms::in_full(offer))
}
