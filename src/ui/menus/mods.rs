//! The Mods sheet: which are switched on, in what order, and what is wrong with them.

use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use bevy::prelude::*;

use crate::rules::{Fault, ModListing, Package, Severity, list_mods, shipped_mods};
use crate::ui::kit::theme::{BAD, FADED, LIT, PAPER, RULE};
use crate::ui::kit::*;
use crate::ui::reload::{self, ChosenMods, FilesChanged};
use crate::ui::settings::Settings;
use crate::ui::{notices, screen};

const MOST_FAULTS_SHOWN: usize = 4;

/// There from the first time that the sheet is opened.
#[derive(Resource)]
struct Library(Vec<ModListing>);

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<FilesChanged>, mut commands: Commands| {
        commands.queue(|world: &mut World| {
            if screen::is_open(world, draw) {
                list(world);
            }
        });
    });
}

pub fn open(world: &mut World) {
    list(world);
    screen::open(world, draw);
}

fn list(world: &mut World) {
    let chosen = &world.resource::<ChosenMods>().folders;
    let listings = list_mods(reload::mods_folder().as_deref(), chosen);
    world.insert_resource(Library(listings));
    redraw(world);
}

fn change(world: &mut World, change: impl FnOnce(&mut Vec<PathBuf>)) {
    let mut folders = world.resource::<ChosenMods>().folders.clone();
    change(&mut folders);
    // The next run may start in another folder.
    let lasting = |folder: &PathBuf| match path::absolute(folder) {
        Ok(absolute) if !shipped_mods().contains(folder) => absolute,
        _ => folder.clone(),
    };
    world.resource_mut::<Settings>().mods = folders.iter().map(lasting).collect();
    reload::choose(world, folders);
}

fn draw(world: &World) -> El {
    let (Library(listings), chosen) = (world.resource(), &world.resource::<ChosenMods>().folders);
    let place_of = |listing: &ModListing| chosen.iter().position(|it| *it == listing.folder);
    let mut listings: Vec<_> = listings.iter().collect();
    listings.sort_by_key(|listing| place_of(listing).unwrap_or(usize::MAX));
    let cards = listings.iter().map(|listing| card(listing, place_of(listing), chosen.len()));
    let about = "Mods apply from the top down, so the lowest has the last word. Save a mod’s file \
                 while the game runs, and the change takes effect at once.";
    let content = column()
        .gap(10.0)
        .style(|node| node.min_height = px(0))
        .child(aside(about).rigid())
        .child(scroll(column().gap(6.0).children(cards)))
        .children(reload::mods_folder().map(own_folder));
    screen::sheet("Mods", 820.0, content)
}

fn card(listing: &ModListing, place: Option<usize>, count: usize) -> El {
    let manifest = &listing.manifest;
    let origin = if listing.is_shipped() { "comes with the game" } else { &manifest.author };
    let credits: Vec<_> =
        [&manifest.version, origin].into_iter().filter(|it| !it.is_empty()).collect();
    let name = row().gap(8.0).wrap().child(strong(&manifest.name)).child(aside(credits.join(", ")));
    let mut faults: Vec<_> = listing.faults.iter().collect();
    faults.sort_by_key(|fault| fault.severity);
    let rest = (faults.len() > MOST_FAULTS_SHOWN).then(|| {
        aside(format!(
            "In all, {}. The command “headwaters check” lists them.",
            listing.faults.tally()
        ))
    });
    let words = column()
        .gap(2.0)
        .grow()
        .child(name)
        .children((!manifest.description.is_empty()).then(|| small(&manifest.description)))
        .children(faults.into_iter().take(MOST_FAULTS_SHOWN).map(fault))
        .children(rest);

    let swap = |label, this: usize, other: Option<usize>| {
        let swap =
            move |world: &mut World| change(world, |it| it.swap(this, other.unwrap_or(this)));
        small_button(label, swap).enabled(other.is_some()).key(label)
    };
    let order = place.filter(|_| count > 1).into_iter().flat_map(|at| {
        [swap("Up", at, at.checked_sub(1)), swap("Down", at, Some(at + 1).filter(|&it| it < count))]
    });
    row()
        .key(listing.folder.display())
        .gap(6.0)
        .pad(10.0, 7.0)
        .round(3.0)
        .fill(if place.is_some() { LIT } else { PAPER })
        .border(if place.is_some() { FADED } else { RULE.with_alpha(0.5) })
        .child(words)
        .children(order)
        .child(switch(listing, place.is_some()))
}

fn switch(listing: &ModListing, is_on: bool) -> El {
    let (folder, needed) = (listing.folder.clone(), listing.needed.clone());
    let switch = move |folders: &mut Vec<PathBuf>| {
        folders.retain(|other| *other != folder);
        if !is_on {
            let missing: Vec<_> =
                needed.iter().filter(|it| !folders.contains(it)).cloned().collect();
            folders.extend(missing.into_iter().chain([folder.clone()]));
        }
    };
    let label = if is_on { "Switch off" } else { "Switch on" };
    small_button(label, move |world| change(world, &switch)).chosen(is_on).width(96.0)
}

fn fault(fault: &Fault) -> El {
    match fault.severity {
        Severity::Error => small(reload::in_brief(fault)).ink(BAD),
        Severity::Warning => small(format!("Warning: {}", reload::in_brief(fault))).faded(),
    }
}

fn own_folder(folder: PathBuf) -> El {
    let attempt = |label, act: fn(&Path) -> io::Result<()>| {
        let folder = folder.clone();
        button(label, move |world| {
            if let Err(error) = act(&folder) {
                notices::complain(
                    world,
                    format!("that cannot be done in {}: {error}", folder.display()),
                );
            }
            list(world);
        })
    };
    footer()
        .child(aside(format!("Your own mods go in {}", folder.display())).grow())
        .child(attempt("Open the folder", reveal))
        .child(
            attempt("Make a mod", make_mod)
                .hint("A copy of the terrain tables, to edit in a spreadsheet."),
        )
}

fn reveal(folder: &Path) -> io::Result<()> {
    let program = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    std::fs::create_dir_all(folder)?;
    let opened = Command::new(program).arg(folder).spawn();
    opened
        .map(drop)
        .map_err(|error| io::Error::other(format!("{program} would not start: {error}")))
}

fn make_mod(parent: &Path) -> io::Result<()> {
    let mut number = 1;
    while parent.join(format!("my-mod-{number}")).exists() {
        number += 1;
    }
    let name = format!("my-mod-{number}");
    Package::starter(&name).write_to(&parent.join(name))
}
