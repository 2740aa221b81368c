//! The story of each expedition, with every roll.

use bevy::prelude::*;

use super::nations;
use crate::campaign::{Outlook, Report, ReportKind};
use crate::ui::bindings::{self, Verb};
use crate::ui::campaign::{desk, feed, terms};
use crate::ui::kit::*;
use crate::ui::screen;

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    Expedition(u32),
    #[default]
    Nations,
}

pub fn open_journal(world: &mut World) {
    let outlook = desk::outlook(world);
    let own = outlook.journal.0.iter().rfind(|report| report.kind == ReportKind::Departure);
    world.insert_resource(Page::Expedition(own.map_or(1, |report| report.expedition)));
    screen::open(world, journal);
}

fn journal(world: &World) -> El {
    let (outlook, &page) = (desk::outlook(world), world.resource::<Page>());
    let expeditions = 1..=outlook.journal.0.last().map_or(1, |report| report.expedition);
    let pages =
        expeditions.map(|number| (Page::Expedition(number), format!("Expedition {number}")));
    let pages = pages.chain([(Page::Nations, "Nations".to_owned())]);
    let tabs = choice(pages, &page, |world, page| world.insert_resource(page));
    let export = small_button("Export the map", super::open_export);
    let tabs = entry(tabs, export);
    let text = match page {
        Page::Expedition(number) => scroll(story(&outlook, number)).key(number),
        Page::Nations => scroll(nations::nations(&outlook)),
    };
    let content = column().gap(10.0).child(tabs.rigid()).child(text);
    let content = content.style(|node| (node.height, node.min_height) = (px(560), px(0)));
    screen::sheet(
        "Journal",
        820.0,
        content.on_key(bindings::key(world, Verb::Journal), screen::close),
    )
}

/// The latest week first.
fn story(outlook: &Outlook, expedition: u32) -> El {
    let entries: Vec<_> =
        outlook.journal.0.iter().filter(|it| it.expedition == expedition).collect();
    let weeks = entries.chunk_by(|a, b| a.day.week() == b.day.week()).rev().map(|reports| {
        let week = heading(format!("Week {}", reports[0].day.week())).width(86.0).pad(0.0, 2.0);
        let reports = column()
            .grow()
            .gap(6.0)
            .children(reports.iter().map(|report| passage(outlook, report)));
        row().align(AlignItems::Start).child(week).child(reports)
    });
    column()
        .gap(12.0)
        .children(weeks)
        .children(entries.is_empty().then(|| aside("The pages are blank.")))
}

/// The event's title or the answer given, unless it speaks of names that are now forgotten.
fn rubric<'w>(outlook: &Outlook<'w>, kind: &ReportKind) -> Option<&'w String> {
    let events = &outlook.content().events;
    let rubric = match kind {
        ReportKind::Event(event) => &events.get(event)?.title,
        ReportKind::Outcome { event, choice } => &events.get(event)?.choices.get(*choice)?.label,
        _ => return None,
    };
    Some(rubric).filter(|rubric| !rubric.contains('{'))
}

fn passage(outlook: &Outlook, report: &Report) -> El {
    let face = if report.kind == ReportKind::Find { Face::Strong } else { Face::Body };
    let notes = terms::changes(&report.changes).unwrap_or_else(|| terms::phrases([]));
    column()
        .children(rubric(outlook, &report.kind).map(|it| text(Face::SmallStrong, it).faded()))
        .child(text(face, &report.text).ink(feed::ink(&report.kind)))
        .child(notes.children(report.rolls.iter().map(aside)))
}
