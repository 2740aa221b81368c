//! Sends commands to the rules, and keeps the record of them.

use bevy::prelude::*;

use super::desk::{self, Desk};
use super::playback::Playback;
use super::session;
use crate::campaign::{self, Command, Refusal, Report};
use crate::save::Recorder;
use crate::ui::kit::redraw;
use crate::ui::notices;
use crate::view::Shown;

/// The action of a control that gives this order.
pub fn to(command: Command) -> impl Fn(&mut World) + Clone + Send + Sync + 'static {
    move |world| give(world, command.clone())
}

/// Plays the viewer's order, or says why not.
pub fn give(world: &mut World, command: Command) {
    let outlook = desk::outlook(world);
    if outlook.society.active != Some(outlook.explorer.seat)
        || !outlook.society.is_person(outlook.explorer.seat)
    {
        return notices::tell(world, "It is another explorer’s turn.");
    }
    let entries = outlook.journal.0.len();
    // What happened on the way to an event is still news after it.
    let is_answer = matches!(command, Command::Choose { .. });
    match play(world, command) {
        Ok(reports) => {
            if !reports.is_empty() && !is_answer {
                world.resource_mut::<Desk>().bookmark_mut().latest = entries;
            }
            world.resource_mut::<Playback>().begin(&reports);
            session::autosave(world);
        }
        Err(refusal) => notices::complain(world, refusal),
    }
}

/// Plays an order for whoever's turn it is.
pub fn play(world: &mut World, command: Command) -> Result<Vec<Report>, Refusal> {
    let reports = campaign::submit(world, command.clone())?;
    world.try_resource_scope(|world, mut recorder: Mut<Recorder>| recorder.note(world, command));
    world.resource_mut::<Shown>().refresh();
    redraw(world);
    Ok(reports)
}
