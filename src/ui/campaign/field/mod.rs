//! The panels of a party in the field.

mod commands;
mod event;
mod figures;
mod inspector;
mod marks;
mod party;
mod provenance;
mod village;

use bevy::prelude::*;

pub use commands::orders;
pub use event::event;
pub use figures::figures;
pub use marks::{route_slip, signposts};
pub use party::{companions, party};

use super::aim::{self, Aim};
use super::papers;
use crate::campaign::Outlook;
use crate::ui::kit::theme::RULE;
use crate::ui::kit::*;
use crate::view::Minimap;

/// The panels down the right of the map. A village, or a hex's dice, needs all their room.
pub fn surroundings(world: &World, outlook: &Outlook) -> Vec<El> {
    if let Some(hex) = world.resource::<Aim>().studied {
        return vec![inspector::in_full(world, outlook, hex)];
    }
    if let Some(village) = village::village(outlook) {
        return vec![village];
    }
    let minimap = El::default().width(148.0).height(111.0).solid().with(Minimap::default);
    let minimap = row()
        .key("minimap")
        .rigid()
        .justify(JustifyContent::End)
        .child(panel().pad(3.0, 3.0).border(RULE).child(minimap));
    let inspector = inspector::brief(world, outlook, aim::hex(world));
    papers::race(world, outlook).into_iter().chain([inspector, spacer(), minimap]).collect()
}
