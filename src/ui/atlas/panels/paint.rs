//! Sets a hex's kinds by hand.

use bevy::prelude::*;

use super::own_dice;
use crate::rules::{KindId, Rules, WaterRole};
use crate::terrain::Tile;
use crate::ui::atlas::draft::Edit;
use crate::ui::atlas::table;
use crate::ui::kit::*;

pub fn palette(world: &World, tile: &Tile) -> El {
    let hex = tile.hex;
    let layers = world.resource::<Rules>().shown_layers();
    let choices = layers.flat_map(|layer| {
        let kinds = layer.in_play().iter().filter(|&&kind| layer[kind].role != WaterRole::Sea);
        let slot = layer.slot;
        let paint = move |world: &mut World, kind: KindId| {
            let id = world.resource::<Rules>().layer(slot)[kind].id.clone();
            table::edit(world, Edit::Paint(hex, slot, id));
        };
        let kinds = kinds.map(|&kind| (kind, &layer[kind].name));
        [heading(&layer.name), choice(kinds, &tile.kinds()[slot], paint)]
    });
    column().gap(5.0).children(choices).child(rule()).child(own_dice::roll_button(hex, true))
}
