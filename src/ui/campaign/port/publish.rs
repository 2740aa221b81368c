//! Naming finds, selling specimens, and publishing.

use bevy::prelude::*;

use crate::campaign::{Command, Fame, Find, Outlook};
use crate::ui::campaign::{layout, orders, terms};
use crate::ui::kit::*;

pub fn dock(outlook: &Outlook) -> El {
    let (prospects, finds) = (outlook.prospects(), &outlook.expedition.finds);
    let commission = outlook.commission().map(|(terms, progress)| {
        let state =
            format!("{}: {} of {}", outlook.goal_text(terms), progress.done, progress.wanted);
        item(strong("The commission"), state, prospects.commission)
    });
    let narrative = (prospects.anecdotes > Fame(0))
        .then(|| item(strong("The narrative"), "What befell you on the way", prospects.anecdotes));
    let naming = finds.iter().any(Find::can_be_named);
    let items = column()
        .gap(7.0)
        .child(item(
            strong("The map"),
            format!("{} hexes not yet in print", prospects.hexes),
            prospects.map,
        ))
        .children(narrative)
        .children(commission)
        .children(naming.then(|| heading("Your finds: the first to publish names them")))
        .children(finds.iter().enumerate().map(|(index, found)| find(outlook, index, found)));
    let total = row()
        .gap(8.0)
        .child(icon("fame", 40.0))
        .child(text(Face::Figure, prospects.total()))
        .child(body("fame").grow());
    let order = |withhold_map| {
        let offer = outlook.offer(Command::Publish { withhold_map });
        let label = if withhold_map { "Withhold the map" } else { &offer.label };
        button(label, orders::to(offer.command.clone())).tip(terms::in_full(&offer))
    };
    let buttons = footer()
        .child(total.grow())
        .children((prospects.hexes > 0).then(|| order(true)))
        .child(order(false).primary());
    layout::dock("Publish your findings", super::caption(outlook))
        .child(scroll(items))
        .child(spacer())
        .child(rule())
        .child(buttons)
}

fn item(name: El, about: impl ToString, fame: Fame) -> El {
    row().gap(10.0).child(column().grow().child(name).child(aside(about))).child(worth(fame))
}

fn worth(fame: Fame) -> El {
    row().width(40.0).justify(JustifyContent::End).child(strong(fame))
}

fn find(outlook: &Outlook, index: usize, find: &Find) -> El {
    let rename = move |world: &mut World, name: String| {
        // A field is empty on the way to a new name.
        if !name.trim().is_empty() {
            orders::give(world, Command::Name { find: index, name });
        }
    };
    let name = if find.can_be_named() { field(&find.name, rename) } else { strong(&find.name) };
    let sell = find.price.map(|price| {
        let offer = outlook.offer(Command::Sell { find: index });
        small_button(format!("Sell for {price}"), orders::to(offer.command.clone()))
            .tip(terms::in_full(&offer))
    });
    let kind = row().child(aside(find.category.name()).one_line()).hint(&find.text);
    let line = row().gap(10.0).key(format!("{:?} {}", find.key, find.text));
    line.child(name.grow()).child(kind.rigid()).children(sell).child(worth(find.fame))
}
