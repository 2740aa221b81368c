//! The dialogs that tell of an outcome, a discovery, a publication or a loss.

use std::ops::Range;

use bevy::prelude::*;

use super::desk::{self, Desk, Stage};
use super::playback::{self, Playback};
use super::{dice, terms};
use crate::campaign::{Find, Outlook, Report, ReportKind};
use crate::rules::content::Category;
use crate::ui::kit::theme::{BAD, GOOD};
use crate::ui::kit::{self, *};

pub fn plate(world: &World, outlook: &Outlook, entries: Range<usize>) -> El {
    let tumble = world.resource::<Playback>().tumble();
    let reports = &outlook.journal.0[entries.clone()];
    let report = &reports[0];
    let content = match &report.kind {
        ReportKind::Outcome { event, .. } => outcome(outlook, event, report, tumble),
        ReportKind::Find => discovery(outlook, report),
        ReportKind::Publication => publication(reports),
        ReportKind::Loss => {
            let rolls = dice::telling(report).map(|roll| dice::large(roll, 0.0));
            illustrated("loss", "The expedition is lost").children(rolls).children(told(reports))
        }
        _ => illustrated("rival", "Beaten into print").children(told(reports)),
    };
    let go_on = row().rigid().centred().child(button("Continue", go_on).primary());
    kit::plate(600.0).key(entries.start).child(scroll(content)).child(go_on)
}

/// Lands the dice if they are in the air, and else closes the dialog.
pub fn go_on(world: &mut World) {
    let playback = world.resource::<Playback>();
    match desk::stage(world) {
        Stage::Moment(entries) if playback.is_still() && playback.tumble() == 0.0 => {
            world.resource_mut::<Desk>().bookmark_mut().shown = entries.end;
            world.resource_mut::<Playback>().wait_for_map();
        }
        _ => playback::skip(world),
    }
}

/// The head of a dialog: the picture of a family of events, and a title.
pub fn illustrated(family: &str, name: &str) -> El {
    let picture = picture(format!("art/events/{family}.svg"), 420.0, 140.0);
    column().gap(8.0).child(row().centred().child(picture)).child(title(name).centred())
}

fn told(reports: &[Report]) -> impl Iterator<Item = El> {
    reports.iter().map(|report| body(&report.text).centred())
}

fn outcome(outlook: &Outlook, event: &str, report: &Report, tumble: f32) -> El {
    let event = outlook.content().events.get(event);
    // The names that a title may speak of are forgotten once the event is answered.
    let name = event.map(|event| event.title.as_str()).filter(|title| !title.contains('{'));
    let result = column()
        .gap(8.0)
        .child(body(&report.text).centred())
        .children(terms::changes(&report.changes).map(El::centred))
        .hidden(tumble > 0.0);
    illustrated(event.map_or("trail", |event| &event.family), name.unwrap_or("What came of it"))
        .children(dice::telling(report).map(|roll| dice::large(roll, tumble)))
        .child(result)
}

fn discovery(outlook: &Outlook, report: &Report) -> El {
    let is_it = |find: &&Find| report.text.contains(&find.name) && report.text.contains(&find.text);
    let Some(find) = outlook.expedition.finds.iter().rfind(is_it) else {
        return illustrated("discovery", "A discovery").child(body(&report.text).centred());
    };
    let worth = row()
        .gap(8.0)
        .centred()
        .child(icon("fame", 40.0))
        .child(text(Face::Figure, format!("+{}", find.fame)).ink(GOOD))
        .child(body("fame, if you are first into print"));
    illustrated(family(find.category), &find.name)
        .child(heading(format!("Discovery: {}", find.category.name())).centred())
        .child(body(&find.text).centred())
        .child(worth)
        .children(terms::changes(&report.changes).map(El::centred))
}

fn publication(reports: &[Report]) -> El {
    let (total, lines) = reports.split_last().expect("a moment has an entry");
    let laurel = row().centred().child(icon("fame", 96.0));
    column()
        .gap(8.0)
        .child(laurel)
        .child(title(&total.text).centred().when(lines.is_empty(), |title| title.ink(BAD)))
        .child(rule())
        .child(column().gap(3.0).children(told(lines)))
}

const fn family(category: Category) -> &'static str {
    match category {
        Category::Source => "source",
        Category::Lake => "lake",
        Category::Falls => "river",
        Category::Peak | Category::Mineral => "mountain",
        Category::Plant | Category::Remedy => "discovery",
        Category::Animal => "specimen",
        Category::Ruin => "ruins",
        Category::Wonder => "wonder",
        Category::People => "people",
        Category::Crossing => "trail",
    }
}
