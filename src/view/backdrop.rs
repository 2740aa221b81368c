//! What lies under the map: blank paper, or an ocean with paper inside its coast.

use bevy::prelude::*;

use super::quill::{Canvas, Figure, Quill};
use super::shown::{self, Survey};
use super::space::Depth;
use super::{Studio, colour};
use crate::art::Ocean;

#[derive(Resource, Default)]
pub struct Backdrop(pub Option<Ocean>);

/// A chart's coast never changes, so it is looked for only after a cut.
pub fn read(world: &mut World) {
    if world.resource::<Survey>().cut {
        let art = &world.resource::<Studio>().art;
        let ocean = shown::chart(world).and_then(|chart| Ocean::round(&*chart, art));
        world.insert_resource(Backdrop(ocean));
    }
}

pub fn draw(
    (backdrop, studio): (Res<Backdrop>, Res<Studio>),
    mut canvas: Canvas,
    mut figure: Local<Figure>,
) {
    if !backdrop.is_changed() {
        return;
    }
    let (colours, mut quill) = (&studio.art.colours, Quill::default());
    if let Some(ocean) = &backdrop.0 {
        // The paper stops a hex short of the chart's edge, which would otherwise show as a seam.
        let is_inner =
            |hex: &hexx::Hex| hex.all_neighbors().iter().all(|&it| ocean.tile(it).is_none());
        ocean.within().filter(is_inner).for_each(|hex| quill.hexagon(hex, colours.paper));
    }
    let ground = if backdrop.0.is_some() { colours.open_water } else { colours.paper };
    canvas.commands.insert_resource(ClearColor(colour(ground)));
    canvas.draw(&mut figure, quill, &studio.textures.plain, Depth::Paper.z());
}
