//! What an explorer can look up at any time: the journal, the nations met, and the standings.

mod export;
mod journal;
mod nations;
mod standings;

pub use export::open_export;
pub use journal::{Page, open_journal};
pub use nations::goodwill;
pub use standings::{open_standings, race, standings};

use crate::campaign::{Day, Outlook};

/// Such as "Week 12 of 60".
pub fn week(outlook: &Outlook) -> String {
    let week = outlook.explorer.today.week();
    match outlook.society.last_day.map(|last| Day(last.0.saturating_sub(1)).week()) {
        Some(last) => format!("Week {} of {last}", week.min(last)),
        None => format!("Week {week}"),
    }
}
