//! Passing the screen from one person to the next.

use bevy::prelude::*;

use super::desk::{self, Desk};
use super::rivals;
use crate::campaign::{Outlook, Seat, Society};
use crate::ui::kit::theme::ACCENT;
use crate::ui::kit::*;
use crate::ui::menus;

/// Waits, so that an explorer can see what came of their order.
pub fn hand_over(outlook: &Outlook, next: Seat) -> El {
    let name = &outlook.society.member(next).name;
    let pass = button("Hand over", |world| world.resource_mut::<Desk>().curtain = true);
    let words = body(format!("{name} is now furthest behind in time, and goes next."));
    panel()
        .key("hand over")
        .style(|node| node.width = percent(80))
        .child(row().gap(14.0).child(words.grow()).child(pass.primary()))
}

pub fn curtain(world: &World, outlook: &Outlook) -> El {
    let next = Outlook::active(world).filter(|_| !rivals::is_a_rivals_turn(world));
    let (seat, week) = next
        .map_or((outlook.explorer.seat, outlook.explorer.today.week()), |next| {
            (next.explorer.seat, next.explorer.today.week())
        });
    let raise = button("Show my map", |world| {
        let society = world.resource::<Society>();
        let next = society.active.filter(|&seat| society.is_person(seat));
        let mut desk = world.resource_mut::<Desk>();
        (desk.viewer, desk.curtain) = (next.unwrap_or(desk.viewer), false);
    });
    let card = plate(520.0)
        .align(AlignItems::Center)
        .child(picture("art/events/camp.svg", 420.0, 140.0))
        .child(
            row()
                .gap(8.0)
                .child(swatch(desk::colour(world, seat)))
                .child(heading(format!("Week {week}"))),
        )
        .child(title(&outlook.society.member(seat).name).centred())
        .child(body("Everyone else, look away: this map is private.").centred())
        .child(raise.primary());
    let cloth = column().cover().key("curtain").fill(ACCENT).solid().centred();
    cloth.on_key(KeyCode::Escape, menus::pause).child(card)
}
