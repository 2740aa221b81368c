//! Which chart the window draws, and what has changed in it.

use bevy::prelude::*;
use hexx::Hex;
use rustc_hash::FxHashMap;

use super::space;
use crate::terrain::{Chart, ChunkPos};

type ChartOf = dyn for<'w> Fn(&'w World) -> Option<Box<dyn Chart + 'w>> + Send + Sync;
type LensOf = dyn for<'w> Fn(&'w World) -> Option<Tint<'w>> + Send + Sync;

/// A colour for each known hex.
pub type Tint<'w> = Box<dyn Fn(Hex) -> Option<[u8; 3]> + 'w>;

/// The chart on screen. The view reads it only when told to, so a still map costs nothing.
#[derive(Resource, Default)]
pub struct Shown {
    chart: Option<Box<ChartOf>>,
    lens: Option<Box<LensOf>>,
    cut: bool,
}

impl Shown {
    /// Cuts to another chart. Nothing of the last one stays on screen, even for a frame.
    pub fn show(
        &mut self,
        chart: impl for<'w> Fn(&'w World) -> Option<Box<dyn Chart + 'w>> + Send + Sync + 'static,
    ) {
        *self = Self { chart: Some(Box::new(chart)), lens: None, cut: true };
    }

    /// Leaves blank paper.
    pub fn hide(&mut self) {
        *self = Self { chart: None, lens: None, cut: true };
    }

    /// Says that the chart may have changed: new hexes ink in and erased ones fade.
    pub fn refresh(&mut self) {
        // Borrowing the resource mutably is the signal.
    }

    /// Draws the same chart again from nothing.
    pub fn redraw(&mut self) {
        self.cut = true;
    }

    /// Replaces the washes with flat colours, whenever `lens` gives any.
    pub fn look_through(
        &mut self,
        lens: impl for<'w> Fn(&'w World) -> Option<Tint<'w>> + Send + Sync + 'static,
    ) {
        self.lens = Some(Box::new(lens));
        self.cut = true;
    }
}

pub(super) fn chart(world: &World) -> Option<Box<dyn Chart + '_>> {
    world.resource::<Shown>().chart.as_ref()?(world)
}

pub(super) fn lens(world: &World) -> Option<Tint<'_>> {
    world.resource::<Shown>().lens.as_ref()?(world)
}

/// The shown chart as it stood when last read.
#[derive(Resource, Default)]
pub(super) struct Survey {
    revisions: FxHashMap<ChunkPos, u64>,
    /// The chunks that changed in this frame.
    pub changed: Vec<ChunkPos>,
    /// Whether the chart was read in this frame.
    pub refreshed: bool,
    /// Whether all that was drawn before this frame is void.
    pub cut: bool,
    pub through_lens: bool,
    /// Holds every known hex.
    pub bounds: Option<Rect>,
}

impl Survey {
    pub fn knows(&self, chunk: ChunkPos) -> bool {
        self.revisions.contains_key(&chunk)
    }

    fn read(&self, chart: Option<&dyn Chart>, cut: bool) -> Self {
        let mut next = Self { refreshed: true, cut, ..default() };
        if let Some(chart) = chart {
            let chunks = chart.chunks();
            next.revisions = chunks.iter().map(|&chunk| (chunk, chart.revision(chunk))).collect();
            next.changed = (chunks.iter().copied())
                .filter(|chunk| cut || self.revisions.get(chunk) != next.revisions.get(chunk))
                .collect();
            next.bounds = bounds(chart, &chunks);
        }
        if !cut {
            let gone = self.revisions.keys().filter(|chunk| !next.revisions.contains_key(chunk));
            next.changed.extend(gone);
        }
        next
    }
}

/// Exact for a small chart, and to the nearest chunk for a large one.
fn bounds(chart: &dyn Chart, chunks: &[ChunkPos]) -> Option<Rect> {
    const FEW_CHUNKS: usize = 24;
    if chunks.len() <= FEW_CHUNKS {
        let hexes = chunks.iter().flat_map(|chunk| chunk.hexes());
        space::bounds(hexes.filter(|&hex| chart.tile(hex).is_some()))
    } else {
        let blocks = chunks.iter().map(|&chunk| space::Block::<{ ChunkPos::SIDE }>::from(chunk));
        blocks.map(space::Block::bounds).reduce(|all, next| all.union(next))
    }
}

pub(super) fn survey(world: &mut World) {
    if !world.is_resource_changed::<Shown>() {
        let mut survey = world.resource_mut::<Survey>();
        survey.changed.clear();
        (survey.refreshed, survey.cut) = (false, false);
        return;
    }
    let cut = std::mem::take(&mut world.resource_mut::<Shown>().bypass_change_detection().cut);
    let mut next = world.resource::<Survey>().read(chart(world).as_deref(), cut);
    next.through_lens = lens(world).is_some();
    world.insert_resource(next);
}
