//! Exports the map as the viewer knows it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::campaign::{Outlook, Snapshot};
use crate::export::{Export, Format, json};
use crate::rules::Rules;

use crate::ui::campaign::desk;
use crate::ui::export::{self, Job};

pub fn open_export(world: &mut World) {
    let outlook = desk::outlook(world);
    let name = format!("{}-week-{}", outlook.society.scenario(), outlook.explorer.today.week());
    export::open(world, &export::plain_name(&name), Format::Png, Arc::new(job));
}

fn job(world: &World) -> Job {
    let (snapshot, rules) = (Snapshot::of(world), world.resource::<Rules>().clone());
    let seat = desk::outlook(world).explorer.seat;
    Box::new(move |order| {
        let mut copy = World::new();
        snapshot.ok_or("the campaign has been closed")?.restore(&mut copy, &rules)?;
        let outlook = Outlook::of(&copy, seat).ok_or("the campaign has been closed")?;
        let caption = format!("As known to {}. {}", outlook.member().name, super::week(&outlook));
        order.print(&Export {
            chart: &outlook,
            rules: &rules,
            seed: copy.resource(),
            notes: None,
            caption: &caption,
            options: &order.options,
            json: &|out| json::write_chart(&outlook, &rules, outlook.society.seed(), out),
        })
    })
}
