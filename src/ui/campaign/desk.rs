//! Whose map is on screen, how far they have read, and what is put before them next.

use std::ops::Range;

use bevy::prelude::*;

use crate::campaign::{Journal, Outlook, ReportKind, Seat, Society};
use crate::view::Studio;

#[derive(Resource)]
pub struct Desk {
    pub viewer: Seat,
    /// Hides the map while the screen changes hands.
    pub curtain: bool,
    bookmarks: Vec<Bookmark>,
}

/// Places in one explorer's journal.
#[derive(Clone, Copy)]
pub struct Bookmark {
    /// The moments before this have been shown.
    pub shown: usize,
    /// The first entry since their last order.
    pub latest: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Curtain,
    /// Journal entries that stop the game until they are read.
    Moment(Range<usize>),
    Event,
    Turn,
    HandOver(Seat),
    Over,
}

impl Desk {
    pub fn new(world: &World) -> Self {
        let society = world.resource::<Society>();
        let people: Vec<_> = society.people().collect();
        let active = society.active.filter(|seat| people.contains(seat));
        let bookmark = |seat| {
            let entries = Outlook::of(world, seat).map_or(0, |outlook| outlook.journal.0.len());
            Bookmark { shown: entries, latest: entries.saturating_sub(1) }
        };
        Self {
            viewer: active.or(people.first().copied()).unwrap_or_default(),
            curtain: people.len() > 1 && !society.is_over(),
            bookmarks: society.seats().map(bookmark).collect(),
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        self.bookmarks[self.viewer.index()]
    }

    pub fn bookmark_mut(&mut self) -> &mut Bookmark {
        &mut self.bookmarks[self.viewer.index()]
    }
}

pub fn outlook(world: &World) -> Outlook<'_> {
    Outlook::of(world, world.resource::<Desk>().viewer).expect("the viewer has a seat")
}

pub fn stage(world: &World) -> Stage {
    let (desk, outlook) = (world.resource::<Desk>(), outlook(world));
    let society = outlook.society;
    let moment = next_moment(outlook.journal, desk.bookmark().shown);
    match (moment.filter(|_| society.is_person(desk.viewer)), society.active) {
        _ if desk.curtain => Stage::Curtain,
        (Some(entries), _) => Stage::Moment(entries),
        (_, None) => Stage::Over,
        (_, Some(seat)) if seat != desk.viewer && society.is_person(seat) => Stage::HandOver(seat),
        _ if outlook.event().is_some() => Stage::Event,
        _ => Stage::Turn,
    }
}

/// Whether entries of this kind get a dialog, where others get a line in the feed.
pub const fn is_momentous(kind: &ReportKind) -> bool {
    use ReportKind::*;
    matches!(kind, Outcome { .. } | Find | Publication | Loss | Beaten)
}

/// Each find has a moment to itself. Other entries of one kind are read together.
fn next_moment(Journal(entries): &Journal, from: usize) -> Option<Range<usize>> {
    let first = (from..entries.len()).find(|&index| is_momentous(&entries[index].kind))?;
    let kind = &entries[first].kind;
    let alike = entries[first..].iter().take_while(|entry| entry.kind == *kind).count();
    Some(first..first + if *kind == ReportKind::Find { 1 } else { alike })
}

/// The colour of an explorer's flag.
pub fn colour(world: &World, seat: Seat) -> Color {
    world.get_resource::<Studio>().map_or(Color::NONE, |studio| {
        crate::view::colour(studio.art.colours.explorers[seat.index()])
    })
}
