//! An event, and its choices with their odds.

use crate::campaign::{Offer, Outlook};
use crate::ui::campaign::{moment, terms};
use crate::ui::kit::*;

pub fn event(outlook: &Outlook) -> Option<El> {
    let (event, offers) = (outlook.event()?, outlook.offers());
    let story = moment::illustrated(&event.family, &outlook.event_text(&event.title))
        .child(body(outlook.event_text(&event.text)));
    let first = offers.iter().position(|offer| offer.refusal.is_none());
    let choices = offers
        .iter()
        .enumerate()
        .map(|(index, offer)| choice(index, offer).when(Some(index) == first, El::first_focus));
    let content = story.child(column().gap(5.0).children(choices));
    Some(plate(660.0).key(format!("event {}", outlook.journal.0.len())).child(scroll(content)))
}

fn choice(index: usize, offer: &Offer) -> El {
    let skill = aside(&offer.detail);
    let content = column().child(entry(strong(&offer.label), skill)).child(terms::summary(offer));
    terms::numbered(terms::control(offer), index, content)
}
