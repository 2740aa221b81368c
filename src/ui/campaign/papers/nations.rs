//! The nations that an explorer has met, and what they think of them.

use crate::campaign::{Outlook, Relation};
use crate::ui::kit::theme::{BAD, GOOD};
use crate::ui::kit::*;

pub fn nations(outlook: &Outlook) -> El {
    let met: Vec<_> = (outlook.explorer.relations.iter().filter(|relation| relation.visited))
        .map(|relation| nation(outlook, relation))
        .collect();
    let none = met.is_empty().then(|| aside("You have not yet been to a village."));
    column().gap(14.0).children(met).children(none)
}

fn nation(outlook: &Outlook, relation: &Relation) -> El {
    let named = |text: &str| small(text.replace("{nation}", &relation.name));
    let aim = outlook.content().aims.get(&relation.aim);
    let prized =
        aim.map(|aim| format!("They prize {}.", outlook.role_name(aim.prizes).to_lowercase()));
    let name = strong(format!("The {}", relation.name));
    column()
        .gap(2.0)
        .child(entry(name, goodwill(outlook, relation).width(240.0)))
        .child(named(&relation.custom))
        .children(aim.map(|aim| named(&aim.text)))
        .children(prized.map(aside))
}

pub fn goodwill(outlook: &Outlook, relation: &Relation) -> El {
    let (peoples, goodwill) = (&outlook.content().peoples, relation.goodwill);
    let share = goodwill.abs() as f32 / Relation::MOST_GOODWILL as f32;
    let signed = |level: i32| level.to_string().replace('-', "−");
    let step = |level: i16, what: &str| entry(small(what), small(signed(level.into())));
    let steps = column()
        .child(step(peoples.hostile_below, "Trade and work, from"))
        .child(step(peoples.welcome, "Guides and word of rivers"))
        .child(step(peoples.trusted, "Wonders and their history"))
        .child(aside("They remember from one expedition to the next."));
    row()
        .gap(6.0)
        .child(small("Goodwill").one_line())
        .child(meter(share, if goodwill < 0 { BAD } else { GOOD }).grow())
        .child(text(Face::SmallStrong, signed(goodwill)).one_line())
        .explained(steps)
}
