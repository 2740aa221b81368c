//! The steps taken in port, each on a plate beside the map.

mod outfit;
mod publish;
mod sponsor;

use bevy::ecs::world::World;

use super::{desk, layout, terms};
use crate::campaign::{Command, Outlook, Phase};
use crate::ui::kit::*;
use crate::ui::screen;

pub fn dock(outlook: &Outlook) -> El {
    match outlook.phase() {
        Phase::Sponsor => sponsor::dock(outlook),
        Phase::Outfit => outfit::dock(outlook),
        Phase::Publish => publish::dock(outlook),
        Phase::Field | Phase::Finished => {
            layout::dock("Home for good", caption(outlook)).child(body("The others are still out."))
        }
    }
}

fn ask_to_retire(world: &mut World) {
    screen::open(world, |world| terms::confirmation(&desk::outlook(world).offer(Command::Retire)));
}

fn caption(outlook: &Outlook) -> String {
    let profession = outlook.profession().map(|it| format!(", {}", it.name.to_lowercase()));
    format!(
        "{}{}. Expedition {}. {}.",
        outlook.member().name,
        profession.unwrap_or_default(),
        outlook.expedition.number,
        super::papers::week(outlook)
    )
}
