//! Continue, and the sheets that load and save.

use std::time::Duration;

use bevy::prelude::*;

use crate::save::{Listing, SaveFile, Saves, Slot, Summary};
use crate::ui::kit::theme::BAD;
use crate::ui::kit::*;
use crate::ui::{Screen, campaign, notices, reload, screen};

const WIDTH: f32 = 720.0;

/// The saves as they stood when last listed.
#[derive(Resource, Default)]
struct Shelf {
    listings: Vec<Listing>,
    /// The one that has been asked to go, until that is confirmed.
    doomed: Option<usize>,
    /// What is typed in the sheet that saves.
    name: String,
}

impl Shelf {
    fn latest(&self) -> Option<&Listing> {
        Listing::to_continue(&self.listings)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(OnEnter(Screen::Title), list);
}

fn list(world: &mut World) {
    let listed = world.get_resource::<Saves>().map_or(Ok(Vec::new()), Saves::list);
    let listings = listed.map_err(|error| notices::complain(world, error)).unwrap_or_default();
    let mut shelf = world.resource_mut::<Shelf>();
    (shelf.listings, shelf.doomed) = (listings, None);
}

pub fn any(world: &World) -> bool {
    !world.resource::<Shelf>().listings.is_empty()
}

/// A line about the save that Continue opens.
pub fn latest(world: &World) -> Option<String> {
    let listing = world.resource::<Shelf>().latest()?;
    Some(match &listing.summary {
        Ok(summary) => format!("{}, {}", summary.progress(), age(listing.age)),
        Err(_) => "The last save cannot be read".to_owned(),
    })
}

pub fn resume_latest(world: &mut World) {
    list(world);
    let latest = world.resource::<Shelf>().latest();
    match latest.filter(|listing| listing.summary.is_ok()) {
        Some(listing) => resume(world, &listing.file.clone()),
        // That sheet says what is wrong with it, and offers the save before.
        None => open_to_load(world),
    }
}

fn resume(world: &mut World, file: &SaveFile) {
    if let Err(error) = campaign::resume(world, file) {
        notices::complain(world, error.problem);
    } else if !reload::are_chosen_mods_in_force(world) {
        notices::tell(world, "This campaign keeps the mods that it was saved with.");
    }
}

pub fn open_to_load(world: &mut World) {
    list(world);
    screen::open(world, draw_to_load);
}

pub fn open_to_save(world: &mut World) {
    list(world);
    let summary = Summary::of(world);
    world.resource_mut::<Shelf>().name =
        summary.as_ref().map(Summary::progress).unwrap_or_default();
    screen::open(world, draw_to_save);
}

fn draw_to_load(world: &World) -> El {
    let shelf = world.resource::<Shelf>();
    let line = |(index, listing): (usize, &Listing)| {
        let file = listing.file.clone();
        let load =
            card(listing, move |world| resume(world, &file)).enabled(listing.summary.is_ok());
        let doom =
            move |doomed| move |world: &mut World| world.resource_mut::<Shelf>().doomed = doomed;
        let buttons = if shelf.doomed == Some(index) {
            let delete = small_button("Yes, delete", move |world| delete(world, index));
            vec![small_button("Keep", doom(None)), delete.ink(BAD)]
        } else {
            vec![small_button("Delete", doom(Some(index)))]
        };
        let buttons = column().gap(2.0).width(96.0).children(buttons);
        row().gap(8.0).child(load.grow().when(index == 0, El::first_focus)).child(buttons)
    };
    let lines = column().gap(6.0).children(shelf.listings.iter().enumerate().map(line));
    let none = "There are no saves yet. A campaign saves itself after every order.";
    screen::sheet("Load a campaign", WIDTH, if any(world) { scroll(lines) } else { body(none) })
}

fn delete(world: &mut World, index: usize) {
    let listing = &world.resource::<Shelf>().listings[index];
    if let Err(error) = world.resource::<Saves>().delete(listing) {
        notices::complain(world, error.problem);
    }
    list(world);
}

fn draw_to_save(world: &World) -> El {
    let shelf = world.resource::<Shelf>();
    let rename = |world: &mut World, name| world.resource_mut::<Shelf>().name = name;
    let slots = shelf.listings.iter().filter_map(|listing| match &listing.slot {
        Slot::Named(name) => Some((name.clone(), listing)),
        _ => None,
    });
    let slots: Vec<_> = slots.collect();
    let replaces = world.resource::<Saves>().has_slot(&shelf.name);
    let naming = row().gap(8.0).rigid().children([
        heading("Name"),
        field(&shelf.name, rename).grow().first_focus().on_key(KeyCode::Enter, save),
        button(if replaces { "Replace" } else { "Save" }, save)
            .emphasis(Emphasis::Primary)
            .width(110.0),
    ]);
    let about =
        aside("The campaign saves itself after every order. A named save keeps this moment.");
    let cards =
        slots.iter().cloned().map(|(name, it)| card(it, move |world| rename(world, name.clone())));
    let earlier =
        [heading("Or replace one of these").rigid(), scroll(column().gap(6.0).children(cards))];
    let content = column().gap(8.0).style(|node| node.min_height = px(0));
    let content = content.children([naming, about.rigid()]);
    screen::sheet(
        "Save the campaign",
        WIDTH,
        content.when(!slots.is_empty(), |it| it.children(earlier)),
    )
}

fn save(world: &mut World) {
    let name = world.resource::<Shelf>().name.clone();
    match campaign::save_as(world, &name) {
        Ok(()) => {
            screen::close(world);
            notices::tell(world, format!("Saved as “{}”.", name.trim()));
        }
        Err(error) => notices::complain(world, error.problem),
    }
}

fn card(listing: &Listing, press: impl Fn(&mut World) + Send + Sync + 'static) -> El {
    let name = match &listing.slot {
        Slot::Autosave => "Autosave",
        Slot::Named(name) => name,
        Slot::Damaged(_) => "A save that cannot be read",
        Slot::Previous => "The save before it",
    };
    let about = match &listing.summary {
        Ok(summary) => small(format!("{} · {}", summary.progress(), standings(summary))),
        Err(error) => small(format!("{}: {}", error.path.display(), error.problem)).ink(BAD),
    };
    pressable(press).child(entry(strong(name), aside(age(listing.age)))).child(about)
}

fn standings(summary: &Summary) -> String {
    let people = summary.explorers.iter().filter(|one| one.human);
    let mut parts: Vec<_> = people.map(|one| format!("{}, {} fame", one.name, one.fame)).collect();
    let rivals = summary.explorers.len() - parts.len();
    parts.extend((rivals > 0).then(|| counted(rivals as u64, "computer rival")));
    parts.join(" · ")
}

fn age(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    let ago = |(seconds, unit)| format!("{} ago", counted(age.as_secs() / seconds, unit));
    unit.map_or("just now".to_owned(), ago)
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
