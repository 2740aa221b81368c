//! The steps taken in port, each on a plate beside the map.

mod outfit;
mod publish;
mod sponsor;

use super::layout;
use crate::campaign::{Outlook, Phase};
use crate::ui::kit::*;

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
