//! A campaign in the window: every step from sponsor to final standings.
//!
//! The [`Desk`](desk::Desk) says whose map is on screen. All that is drawn comes from that
//! explorer's [`Outlook`](crate::campaign::Outlook), and all that is done goes through
//! [`orders::give`].

mod aim;
mod desk;
pub(super) mod dice;
mod ending;
mod feed;
mod field;
mod hot_seat;
mod layout;
mod moment;
mod orders;
mod papers;
mod playback;
mod port;
mod rivals;
mod scene;
mod session;
mod terms;

use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use session::{begin, resume, save_as};

use super::kit::Beat;
use super::{Screen, screen};

pub(super) fn plugin(app: &mut App) {
    screen::add(app, Screen::Campaign, layout::draw);
    let think = (
        session::follow_rules,
        aim::follow_pointer,
        rivals::play,
        playback::advance,
        ending::replay_next_round,
        (scene::arrange, aim::plot).run_if(super::kit::is_stale),
    );
    app.add_systems(OnExit(Screen::Campaign), (session::close, scene::clear).chain())
        .add_systems(Update, think.chain().in_set(Beat::Think).run_if(in_state(Screen::Campaign)))
        .add_systems(Last, session::close.after(ExitSystems).run_if(on_message::<AppExit>));
}
