//! What is in a hex, or the odds of what will be.

use bevy::prelude::*;
use hexx::Hex;

use super::provenance;
use crate::campaign::{self, Inspection, Known, LayerOdds, Outlook, Status};
use crate::rules::WaterRole;
use crate::terrain::{RiverFeature, Width};
use crate::ui::bindings::{self, Verb};
use crate::ui::campaign::{aim, terms};
use crate::ui::kit::theme::BAD;
use crate::ui::kit::*;

/// Beside the map, only each layer's likeliest kinds are listed.
const MOST_KINDS: usize = 3;

/// For the hex pointed at.
pub fn brief(world: &World, outlook: &Outlook, hex: Hex) -> El {
    let key = bindings::key_name(bindings::key(world, Verb::Inspect));
    let content = match campaign::inspect(world, outlook.explorer.seat, hex) {
        Some(ref inspection @ Inspection::Known { ref provenance, .. }) => {
            let more = aside(format!("Right-click or {key} shows its dice."));
            about(outlook, inspection, MOST_KINDS).children(provenance.is_some().then_some(more))
        }
        blank => column().children(blank.map(|blank| about(outlook, &blank, MOST_KINDS))),
    };
    panel().key("inspector").child(scroll(content))
}

/// With the source hex and every die.
pub fn in_full(world: &World, outlook: &Outlook, hex: Hex) -> El {
    let content = campaign::inspect(world, outlook.explorer.seat, hex).map(|inspection| {
        let dice = match &inspection {
            Inspection::Known { provenance: Some(made), .. } => Some(provenance::dice(hex, made)),
            Inspection::Known { .. } => {
                Some(aside("It was rolled from a hex that you have not seen."))
            }
            Inspection::Blank(_) => None,
        };
        about(outlook, &inspection, usize::MAX).children(dice)
    });
    let close = small_button("Close", |world| aim::study(world, None)).hotkey(KeyCode::Escape);
    let head = row().rigid().child(heading("How it was rolled").grow()).child(close);
    panel().key(format!("{hex:?}")).child(head).children(content.map(scroll))
}

fn about(outlook: &Outlook, inspection: &Inspection, most_kinds: usize) -> El {
    let sheet = column().gap(4.0);
    match inspection {
        Inspection::Known { known, .. } if outlook.water_role(&known.tile) == WaterRole::Sea => {
            sheet.child(strong("Open sea"))
        }
        Inspection::Known { known, description, forage, thirsty, .. } => sheet
            .child(strong(name(outlook, known)))
            .child(text(Face::SmallItalic, description))
            .children(features(outlook, known).map(small))
            .child(entry(small("Rations gathered here"), small(forage)))
            .children(thirsty.then(|| small("Nothing to drink").ink(BAD)))
            .child(status(known)),
        Inspection::Blank(layers) if layers.is_empty() => sheet
            .child(strong("Unknown country"))
            .child(small("It will be rolled when someone comes near.")),
        Inspection::Blank(layers) => sheet
            .child(strong("Unknown country"))
            .child(aside("The odds, from what you know."))
            .children(layers.iter().map(|layer| odds(outlook, layer, most_kinds))),
    }
}

fn name(outlook: &Outlook, known: &Known) -> String {
    let dry =
        outlook.rules.water().with_role(WaterRole::Dry).map(|dry| &outlook.rules.water()[dry]);
    let hidden = outlook.rules.layers_by_slot().map(|layer| layer.hidden);
    let kinds = outlook.kinds(&known.tile).zip(hidden);
    let kinds = kinds.filter(|&(kind, hidden)| !hidden && Some(kind) != dry);
    kinds.map(|(kind, _)| kind.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn features(outlook: &Outlook, known: &Known) -> impl Iterator<Item = String> {
    let (tile, knowledge) = (known.tile, outlook.knowledge);
    let port = outlook.society.port_at(tile.hex).map(|port| &outlook.society.ports[port].name);
    let flow = tile.reach.and_then(|reach| {
        let width = match reach.width {
            Width::Stream => "A stream, too shallow for canoes,",
            Width::River => "A river",
            Width::Great => "A great river",
        };
        Some(format!("{width} flows {}.", reach.flows_to?.name()))
    });
    let feature = tile.reach.and_then(|reach| reach.feature).map(|feature| match feature {
        RiverFeature::Cataract => "A cataract: canoes must be carried.".to_owned(),
        RiverFeature::Waterfall(drop) => format!("A waterfall of {} metres.", drop.0),
        RiverFeature::Gorge => "A gorge.".to_owned(),
        RiverFeature::Ford => "A ford.".to_owned(),
    });
    let fork = knowledge.forks.iter().find(|fork| fork.hex == tile.hex);
    let cache = knowledge.caches.iter().any(|cache| cache.hex == tile.hex);
    [
        port.map(|name| format!("{name}, a port.")),
        knowledge.villages.get(&tile.hex).map(|village| format!("{}, a village.", village.name)),
        flow,
        feature,
        fork.map(|fork| format!("The longer branch is to the {}.", fork.main_branch.name())),
        tile.peak.map(|height| format!("A summit of {} metres.", height.0)),
        cache.then(|| format!("A cache, {} likely robbed.", outlook.chance_of_robbery(tile.hex))),
    ]
    .into_iter()
    .flatten()
}

fn status(known: &Known) -> El {
    let worth = small(format!("{:.2} fame", f64::from(known.worth) / 100.0));
    match known.status {
        Status::Published => small("Already published").faded(),
        Status::Field => entry(small("In your notes"), worth),
        Status::Withheld => entry(small("Withheld"), worth),
    }
}

fn odds(outlook: &Outlook, odds: &LayerOdds, most_kinds: usize) -> El {
    let layer = outlook.rules.layer(odds.slot);
    let kinds = odds.kinds.iter().take(most_kinds).map(|&(kind, chance)| {
        let name = &layer[kind].name;
        small(match (100.0 * chance).round() {
            0.0 => format!("{name} under 1%"),
            percent => format!("{name} {percent}%"),
        })
    });
    column().child(heading(&layer.name)).child(terms::phrases(kinds))
}
