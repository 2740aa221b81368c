//! Which panels are up at each stage, and where.

use bevy::prelude::*;

use super::desk::{self, Stage};
use super::playback::{self, Playback};
use super::{aim, ending, feed, field, hot_seat, moment, papers, port};
use crate::campaign::{Outlook, Phase};
use crate::rules::content::Lesson;
use crate::ui::bindings::{self, Verb};
use crate::ui::kit::theme::{ACCENT, PAPER};
use crate::ui::kit::*;
use crate::ui::menus;
use crate::view::Look;

pub const SIDE_WIDTH: f32 = 258.0;
pub const DOCK_WIDTH: f32 = 600.0;

pub fn draw(world: &World) -> El {
    let (stage, outlook) = (desk::stage(world), desk::outlook(world));
    let columns = match (&stage, outlook.phase()) {
        (Stage::Curtain, _) => return hot_seat::curtain(world, &outlook),
        (Stage::Over, _) => beside(ending::dock(world, &outlook), world, &outlook),
        (Stage::Turn, Phase::Field) => marching(world, &outlook),
        (Stage::Turn, _) => beside(port::dock(&outlook), world, &outlook),
        (_, _) => halted(dialog(world, &outlook, &stage), world, &outlook),
    };
    let is_afield = outlook.phase() == Phase::Field && stage != Stage::Over;
    El::default()
        .cover()
        .child(keys(world))
        .children((stage == Stage::Turn && is_afield).then(|| aim::keys(world).key("aim")))
        .children(is_afield.then(|| field::signposts(&outlook)))
        .child(columns.cover().key("panels").pad(GUTTER, GUTTER).gap(GUTTER))
        .children(field::route_slip(world, &outlook))
}

fn side() -> El {
    column().width(SIDE_WIDTH).gap(GUTTER)
}

fn middle() -> El {
    column().grow().gap(GUTTER).align(AlignItems::Center)
}

fn marching(world: &World, outlook: &Outlook) -> El {
    let middle = middle().child(field::figures(outlook)).child(spacer());
    El::default()
        .child(own_side(world, outlook))
        .child(middle.child(field::orders(world, outlook)))
        .child(far_side(world, outlook).children(field::surroundings(world, outlook)))
}

/// A dialog stands between the side panels, so that it can be answered with the facts in view.
fn halted(dialog: El, world: &World, outlook: &Outlook) -> El {
    let is_afield = outlook.phase() == Phase::Field;
    let middle = middle().children(is_afield.then(|| field::figures(outlook)));
    El::default()
        .child(if is_afield { own_side(world, outlook) } else { side() })
        .child(middle.child(dialog))
        .child(far_side(world, outlook))
}

fn beside(dock: El, world: &World, outlook: &Outlook) -> El {
    let news = feed::news(outlook, world).filter(|_| !outlook.society.is_over());
    let far = far_side(world, outlook).child(spacer()).children(news);
    El::default().child(dock).child(spacer()).child(far)
}

fn own_side(world: &World, outlook: &Outlook) -> El {
    side()
        .child(field::party(world, outlook))
        .child(spacer())
        .children(feed::latest(world, outlook))
}

fn far_side(world: &World, outlook: &Outlook) -> El {
    let tab = |label, key, open: fn(&mut World)| {
        let hint = format!("Key: {}", bindings::key_name(key));
        small_button(label, open).hint(hint).style(|node| node.flex_grow = 1.0)
    };
    let tabs = row()
        .gap(4.0)
        .rigid()
        .child(tab("Journal", bindings::key(world, Verb::Journal), papers::open_journal))
        .child(tab("Standings", bindings::key(world, Verb::Standings), papers::open_standings))
        .child(tab("Menu", KeyCode::Escape, menus::pause));
    let is_advised = matches!(desk::stage(world), Stage::Turn | Stage::Event);
    side().key("far").child(tabs).children(outlook.lesson().filter(|_| is_advised).map(lesson))
}

fn lesson(Lesson { title, text: advice }: &Lesson) -> El {
    let slip = panel().key("lesson").rigid().fill(ACCENT).border(ACCENT).ink(PAPER);
    slip.child(strong(title)).child(small(advice))
}

fn dialog(world: &World, outlook: &Outlook, stage: &Stage) -> El {
    let room = column().key("dialog").grow().centred().style(|node| node.width = percent(100));
    if !world.resource::<Playback>().is_still() {
        return room.on_key(KeyCode::Enter, playback::skip).on_key(KeyCode::Space, playback::skip);
    }
    match stage {
        Stage::Moment(entries) => room.child(moment::plate(world, outlook, entries.clone())),
        Stage::HandOver(next) => {
            room.justify(JustifyContent::End).child(hot_seat::hand_over(outlook, *next))
        }
        _ => room.children(field::event(outlook)),
    }
}

fn keys(world: &World) -> El {
    let key = |verb| bindings::key(world, verb);
    El::default()
        .on_key(KeyCode::Escape, menus::pause)
        .on_key(key(Verb::Help), menus::help)
        .on_key(key(Verb::Journal), papers::open_journal)
        .on_key(key(Verb::Standings), papers::open_standings)
        .on_key(key(Verb::WholeMap), |world| _ = world.write_message(Look::Everything))
        .on_key(key(Verb::FindParty), |world| {
            world.write_message(Look::CloseAt(desk::outlook(world).at()));
        })
}

/// A plate down the left of the window, which leaves the map in view.
pub fn dock(name: &str, caption: impl ToString) -> El {
    let head = column().rigid().gap(2.0).child(title(name)).child(aside(caption));
    plate(DOCK_WIDTH).key(name).gap(10.0).child(head).child(rule())
}
