//! What an order costs and what may come of it, as it is shown before the order is given.

use bevy::prelude::*;

use super::orders;
use crate::campaign::{Change, Days, Odds, Offer, Percent, Purpose, Stakes};
use crate::ui::kit::theme::{BAD, GOOD, INK};
use crate::ui::kit::*;
use crate::ui::screen;

const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Short phrases that run on, and wrap between one and the next.
pub fn phrases(phrases: impl IntoIterator<Item = El>) -> El {
    row().wrap().style(|node| node.column_gap = px(10)).children(phrases)
}

/// A gain in green and a loss in red. Its sign says the same without colour.
pub fn effect(words: &str, unsigned: Color) -> El {
    let ink = [('−', BAD), ('+', GOOD)].into_iter().find(|&(sign, _)| words.contains(sign));
    small(words).ink(ink.map_or(unsigned, |(_, ink)| ink))
}

pub fn changes(changes: &[Change]) -> Option<El> {
    let change = |change: &Change| match change.what.as_str() {
        "Days" => small(Days::of(change.by)),
        _ => effect(&change.to_string(), INK),
    };
    (!changes.is_empty()).then(|| phrases(changes.iter().map(change)))
}

pub fn cost(stakes: &Stakes) -> impl Iterator<Item = El> + use<> {
    let days = (stakes.days > Days(0)).then(|| small(stakes.days));
    let food = (stakes.food > 0).then(|| effect(&format!("Food −{}", stakes.food), INK));
    days.into_iter().chain(food)
}

pub fn odds(Odds { purpose, chance }: &Odds) -> El {
    small(format!("{} {chance}", purpose.name()))
}

/// Whether the offer's effects and setbacks hang on this roll.
const fn decides(odds: &Odds) -> bool {
    !odds.purpose.is_hazard() && !matches!(odds.purpose, Purpose::Cure | Purpose::Survey)
}

pub fn of(offer: &Offer) -> El {
    let listed = |words: &[String], ink| words.iter().map(|it| effect(it, ink)).collect::<Vec<_>>();
    let certain = cost(&offer.stakes).chain(listed(&offer.costs, INK));
    let Some(&Odds { chance, .. }) = offer.stakes.odds.iter().find(|odds| decides(odds)) else {
        let results = listed(&offer.effects, INK).into_iter().chain(listed(&offer.setbacks, BAD));
        return phrases(certain.chain(results).chain(offer.stakes.odds.iter().map(odds)));
    };
    let branch = |chance: Percent, results: Vec<El>| {
        let nothing = results.is_empty().then(|| small("No change").faded());
        phrases([text(Face::SmallStrong, format!("{chance}:"))]).children(results).children(nothing)
    };
    phrases(certain)
        .child(branch(chance, listed(&offer.effects, INK)))
        .child(branch(Percent(100 - chance.0), listed(&offer.setbacks, BAD)))
}

/// All that there is to say of an offer.
pub fn in_full(offer: &Offer) -> El {
    column()
        .gap(3.0)
        .child(text(Face::SmallStrong, &offer.label))
        .children((!offer.detail.is_empty()).then(|| small(&offer.detail)))
        .child(of(offer))
        .children(offer.refusal.as_ref().map(|why| small(why).ink(BAD)))
}

/// An empty control that gives the order. One that would be refused looks it, and says why.
pub fn control(offer: &Offer) -> El {
    pressable(orders::to(offer.command.clone())).refused(offer.refusal.is_some())
}

/// The offer's terms, or why it is refused.
pub fn summary(offer: &Offer) -> El {
    offer.refusal.as_ref().map_or_else(|| of(offer), aside)
}

/// The number that presses a card.
pub fn numbered(card: El, index: usize, content: El) -> El {
    let digit = text(Face::Small, index + 1).faded().width(14.0).pad(0.0, 2.0);
    let line = row().align(AlignItems::Start).gap(4.0).child(digit).child(content.flexible());
    DIGITS.get(index).into_iter().fold(card.child(line), |card, &key| card.hotkey(key))
}

/// A sheet that asks before an order that cannot be taken back.
pub fn confirmation(offer: &Offer) -> El {
    let give = orders::to(offer.command.clone());
    let confirm = button(&offer.label, move |world| {
        screen::close(world);
        give(world);
    });
    let buttons = footer().child(button("Not yet", screen::close).first_focus()).child(confirm);
    let content = column().gap(10.0).child(body(&offer.detail)).child(of(offer)).child(buttons);
    screen::sheet(&format!("{}?", offer.label), 520.0, content)
}
