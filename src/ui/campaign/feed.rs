//! What has happened since the last order, beside the map.

use bevy::prelude::*;

use super::desk::{self, Desk};
use super::playback::Playback;
use super::{dice, terms};
use crate::campaign::{Outlook, Report, ReportKind};
use crate::ui::kit::theme::{ACCENT, BAD, INK};
use crate::ui::kit::*;

/// The journal has the rest.
const MOST_NEWS: usize = 3;

/// The party's own entries, and then word of its rivals.
pub fn latest(world: &World, outlook: &Outlook) -> Option<El> {
    let entries = unread(world, outlook);
    let last_step = entries.iter().rposition(|report| report.kind == ReportKind::Step);
    let is_shown = |&(index, report): &(usize, &Report)| match &report.kind {
        ReportKind::Step => Some(index) == last_step,
        ReportKind::Event(_) | ReportKind::News | ReportKind::Sighting => false,
        kind => !desk::is_momentous(kind),
    };
    let tumble = world.resource::<Playback>().tumble();
    // Dice that tumble in a dialog are not these.
    let tumble = if matches!(desk::stage(world), desk::Stage::Moment(_)) { 0.0 } else { tumble };
    let own = entries.iter().enumerate().filter(is_shown).map(|(_, report)| line(report, tumble));
    slip(world, own.chain(bulletin(entries)).collect())
}

pub fn news(outlook: &Outlook, world: &World) -> Option<El> {
    slip(world, Vec::from_iter(bulletin(unread(world, outlook))))
}

fn unread<'w>(world: &World, outlook: &Outlook<'w>) -> &'w [Report] {
    &outlook.journal.0[world.resource::<Desk>().bookmark().latest..]
}

fn slip(world: &World, parts: Vec<El>) -> Option<El> {
    let key = format!("feed {}", world.resource::<Desk>().bookmark().latest);
    (!parts.is_empty()).then(|| panel().key(key).child(scroll(column().gap(7.0).children(parts))))
}

fn bulletin(entries: &[Report]) -> Option<El> {
    let news: Vec<_> = entries.iter().filter(|report| report.kind == ReportKind::News).collect();
    let lines = news[news.len().saturating_sub(MOST_NEWS)..].iter();
    let lines = lines.map(|report| small(&report.text).ink(ACCENT));
    (!news.is_empty()).then(|| column().gap(3.0).child(heading("News of rivals")).children(lines))
}

fn line(report: &Report, tumble: f32) -> El {
    let rolls: Vec<_> = dice::telling(report).map(|roll| dice::compact(roll, tumble)).collect();
    let result = column()
        .child(small(&report.text).ink(ink(&report.kind)))
        .children(terms::changes(&report.changes))
        .hidden(tumble > 0.0);
    column().gap(3.0).children(rolls).child(result)
}

pub const fn ink(kind: &ReportKind) -> Color {
    match kind {
        ReportKind::Warning | ReportKind::Astray | ReportKind::Loss | ReportKind::Beaten => BAD,
        ReportKind::Intelligence | ReportKind::News => ACCENT,
        _ => INK,
    }
}
