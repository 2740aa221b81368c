//! Explorers, expeditions and the rules of play.
//!
//! [`start`] puts a campaign into a world and [`submit`] plays one [`Command`] on it. All that
//! shows or chooses a move reads an [`Outlook`], which holds only what one explorer knows.

mod audit;
mod command;
mod inspect;
mod nation;
mod outlook;
mod play;
mod quantity;
mod refusal;
mod setup;
mod snapshot;
mod state;

pub use audit::{Inconsistency, audit};
pub use command::{Command, Dealing};
pub use inspect::{Inspection, LayerOdds, inspect};
pub use outlook::*;
pub use play::submit;
pub use quantity::{DAYS_A_WEEK, Day, Days, Fame, Funds, Percent, Seat};
pub use refusal::Refusal;
pub use setup::{
    Controller, Difficulty, Entrant, Setup, SetupError, Style, clear, start, unlike_name,
};
pub use snapshot::Snapshot;
pub use state::*;
