//! Hands the atlas's map to the export sheet.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::{Beginning, Draft};
use super::{keepsake, playback};
use crate::export::json::{self, Rolls};
use crate::export::{Export, Format};
use crate::rules::Rules;
use crate::terrain::{Seed, Snapshot, WorldChart};
use crate::ui::export::{self, Form, Job};

pub fn open(world: &mut World, format: Format) {
    playback::wind(world, usize::MAX);
    let source = match &world.resource::<Draft>().story().beginning {
        Beginning::Opened { source, .. } => source.clone(),
        Beginning::Rolled(_) => None,
    };
    let home =
        source.as_ref().map(|it| &it.path).filter(|&it| Some(it) != keepsake::path().as_ref());
    let stem = home.and_then(|path| path.file_stem()?.to_str());
    let mut name = stem.map_or_else(
        || export::plain_name(&format!("atlas-{}", world.resource::<Seed>())),
        str::to_owned,
    );
    if let Some(folder) = home.and_then(|path| path.parent()) {
        world.resource_mut::<Form>().set_folder(folder);
    }
    // The original keeps what was typed into it by hand.
    let stray = source.as_ref().and_then(|it| it.stray.as_ref());
    let omission = stray.map(|stray| format!("This copy leaves out {stray}"));
    if omission.is_some() {
        name += "-copy";
    }
    let rolls = source.map_or(Rolls::Omitted, |source| source.rolls);
    export::open(world, &name, format, Arc::new(move |world| job(world, rolls)));
    world.resource_mut::<Form>().omission = omission;
}

fn job(world: &World, rolls: Rolls) -> Job {
    let (snapshot, rules) = (Snapshot::of(world), world.resource::<Rules>().clone());
    Box::new(move |order| {
        let mut copy = World::new();
        snapshot.restore(&mut copy, &rules)?;
        order.print(&Export {
            chart: &WorldChart::of(&copy),
            rules: &rules,
            seed: copy.resource(),
            notes: Some(copy.resource()),
            caption: &format!("Seed {}", copy.resource::<Seed>()),
            options: &order.options,
            json: &|out| json::write(&copy, rolls, out),
        })
    })
}
