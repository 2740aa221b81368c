//! Who is famous, and for what.

use bevy::prelude::*;
use indexmap::IndexMap;

use crate::campaign::{Controller, Fame, FameSource, Member, Outlook, Seat, Style};
use crate::rules::content::Category;
use crate::ui::bindings::{self, Verb};
use crate::ui::campaign::{desk, terms};
use crate::ui::kit::*;
use crate::ui::screen;

/// The race in brief, where there is one.
pub fn race(world: &World, outlook: &Outlook) -> Option<El> {
    let society = outlook.society;
    let line = |seat| {
        let member = society.member(seat);
        let face = if seat == outlook.explorer.seat { Face::SmallStrong } else { Face::Small };
        let name = text(face, shortened(&member.name)).one_line();
        let line = row().gap(6.0).child(swatch(desk::colour(world, seat))).child(name);
        let about = column()
            .child(text(Face::SmallStrong, &member.name))
            .child(small(record(outlook, member)));
        line.child(spacer()).child(text(face, member.fame())).tip(about)
    };
    let race = panel().key("race").rigid().gap(1.0).child(heading("Published fame"));
    (society.members.len() > 1).then(|| race.children(society.ranking().into_iter().map(line)))
}

fn shortened(name: &str) -> String {
    const LONGEST: usize = 22;
    if name.chars().count() > LONGEST {
        format!("{name:.0$}…", LONGEST - 2)
    } else {
        name.to_owned()
    }
}

pub fn open_standings(world: &mut World) {
    screen::open(world, |world| {
        let content = scroll(standings(world, &desk::outlook(world)));
        let key = bindings::key(world, Verb::Standings);
        screen::sheet("Standings", 680.0, content.on_key(key, screen::close))
    });
}

pub fn standings(world: &World, outlook: &Outlook) -> El {
    let explorers =
        outlook.society.ranking().into_iter().map(|seat| explorer(world, outlook, seat));
    column().gap(8.0).children(explorers).child(rule()).child(prizes(outlook))
}

fn explorer(world: &World, outlook: &Outlook, seat: Seat) -> El {
    let (society, colour) = (outlook.society, desk::colour(world, seat));
    let member = society.member(seat);
    let most = society.members.iter().map(Member::fame).max().unwrap_or_default();
    let name = row().gap(8.0).child(swatch(colour)).child(strong(&member.name).grow());
    let kinds = fame_by(member, |source| match source {
        FameSource::Find(Category::Source) => "Sources",
        FameSource::Find(_) => "Other finds",
        other => other.name(),
    });
    let kinds = kinds
        .map(|(name, fame)| row().gap(4.0).child(small(name)).child(text(Face::SmallStrong, fame)));
    let sources = fame_by(member, FameSource::name);
    let sources = sources.map(|(name, fame)| entry(small(name), small(fame)));
    column()
        .child(name.child(text(Face::Figure, member.fame())))
        .child(meter(member.fame().0 as f32 / most.0.max(1) as f32, colour))
        .child(terms::phrases(kinds))
        .child(aside(record(outlook, member)))
        .when(!member.credits.is_empty(), |it| it.explained(column().children(sources)))
}

fn fame_by(
    member: &Member,
    heading: fn(FameSource) -> &'static str,
) -> impl Iterator<Item = (&'static str, Fame)> {
    let mut credits = member.credits.clone();
    credits.sort_by_key(|credit| credit.source);
    let mut sums = IndexMap::<_, Fame>::new();
    for credit in credits {
        *sums.entry(heading(credit.source)).or_default() += credit.fame;
    }
    sums.into_iter()
}

fn record(outlook: &Outlook, member: &Member) -> String {
    let profession = outlook.content().professions.get(&member.profession);
    let style = match member.controller {
        Controller::Human => "",
        Controller::Computer(Style::River, _) => ", chasing sources",
        Controller::Computer(Style::Naturalist, _) => ", collecting specimens",
        Controller::Computer(Style::Envoy, _) => ", making friends",
        Controller::Computer(Style::Coaster, _) => ", keeping to the shore",
        Controller::Computer(Style::Reckless, _) => ", heedless of danger",
        Controller::Computer(Style::Random, _) => ", following no plan",
    };
    let place = match (outlook.society.is_over(), member.afield) {
        (true, _) => "",
        (_, true) => " In the field.",
        (_, false) => " In port.",
    };
    let plural = if member.expeditions == 1 { "" } else { "s" };
    format!(
        "{}{style}. {} expedition{plural}, {} lost.{place}",
        profession.map_or("Explorer", |profession| &profession.name),
        member.expeditions,
        member.lost
    )
}

fn prizes(outlook: &Outlook) -> El {
    let society = outlook.society;
    let prizes = outlook.content().prizes.values().map(|prize| {
        let holder = society.best_of(prize.category).map_or("Unclaimed".to_owned(), |best| {
            format!("{}: {}", society.member(best.by).name, best.find.name)
        });
        let name = column()
            .child(text(Face::SmallStrong, capitalised(&prize.name)))
            .child(small(holder).faded());
        entry(name, small(format!("{} fame", prize.fame)))
    });
    let head = if society.is_over() { "Prizes" } else { "Prizes, awarded at the end" };
    column().gap(4.0).child(heading(head)).children(prizes)
}
