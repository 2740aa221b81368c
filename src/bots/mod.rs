//! Computer explorers.
//!
//! A choice is a pure function of an [`Outlook`], which is all that a person in the same seat would
//! know. Nothing is remembered between calls, so a loaded game goes on exactly as it would have.

mod answer;
mod camp;
mod goal;
mod guest;
mod home;
mod mind;
mod outfit;
mod pace;
mod path;
mod port;
mod random;
mod reckoning;
mod rivers;
pub mod simulation;
mod stops;
mod thirst;
mod travel;
mod worth;

use bevy::ecs::world::World;

use crate::campaign::{self, Command, Controller, Outlook, Phase};
use mind::Mind;

/// The command that this explorer would give, which the rules accept if it is their turn.
/// A person's seat is played as the `river` style would play it.
pub fn choose(outlook: &Outlook) -> Command {
    let Some(mind) = Mind::of(outlook) else { return random::choose(outlook) };
    let command = match outlook.phase() {
        Phase::Sponsor => mind.seek_sponsor(),
        Phase::Outfit => Some(mind.outfit()),
        Phase::Field if outlook.event().is_some() => mind.answer(),
        Phase::Field => mind.tend().or_else(|| mind.deal()).or_else(|| mind.travel()),
        Phase::Publish => Some(mind.publish()),
        Phase::Finished => None,
    };
    command.unwrap_or_else(|| random::any_order(outlook))
}

/// Plays one command if it is a computer explorer's turn, and returns it.
pub fn play_turn(world: &mut World) -> Option<Command> {
    let outlook = Outlook::active(world)?;
    if outlook.member().controller == Controller::Human {
        return None;
    }
    let command = choose(&outlook);
    campaign::submit(world, command.clone()).ok().map(|_| command)
}
