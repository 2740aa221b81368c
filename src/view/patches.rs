//! The map from near to. Only the patches in sight are read from the chart and drawn.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::detail::Detail;
use super::party::Walk;
use super::patch::Patch;
use super::quill::Canvas;
use super::shown::{self, Survey};
use super::space::{Block, HEX_SIZE};
use super::{Motion, Party, Studio, Viewport};
use crate::terrain::ChunkPos;

pub const SIDE: i32 = 16;
pub type PatchPos = Block<SIDE>;

/// With more hexes than this in the window, the sheets take over.
const MOST_HEXES: f32 = 9000.0;
/// So they do at this scale of the viewport, where symbols are specks.
const LEAST_SCALE: f32 = 4.0;
/// How far beyond the window patches are made, and how far they are then kept.
const MAKE_MARGIN: f32 = 2.0;
const KEEP_MARGIN: f32 = 24.0;
/// After this long, the patches still unread wait for the next frame.
const FRAME_BUDGET: Duration = Duration::from_millis(3);
const CUT_BUDGET: Duration = Duration::from_millis(60);

#[derive(Resource, Default)]
pub struct Patches {
    held: FxHashMap<PatchPos, Patch>,
    /// Nearest the middle first.
    in_sight: Vec<PatchPos>,
    /// Whether, since the camera came near, everything in sight has been drawn.
    complete: bool,
}

impl Patches {
    pub fn cover_the_window(&self) -> bool {
        self.complete
    }
}

pub fn choose(
    mut patches: ResMut<Patches>,
    (viewport, survey, motion): (Res<Viewport>, Res<Survey>, Res<Motion>),
    mut canvas: Canvas,
) {
    let patches = &mut *patches;
    if viewport.is_changed() || survey.refreshed {
        let (area, known) = (viewport.area(), survey.bounds.unwrap_or_default());
        let hex_area = HEX_SIZE.element_product() * 0.75;
        let hexes = area.intersect(known).size().element_product() / hex_area;
        let is_near = hexes < MOST_HEXES && viewport.scale() > LEAST_SCALE;
        // Blank patches round the known map are held too, to notice the hexes that appear there.
        let over = |margin| -> Vec<PatchPos> {
            let wanted = area.inflate(margin).intersect(known.inflate(KEEP_MARGIN));
            if is_near { Block::over(wanted).collect() } else { Vec::new() }
        };
        let kept = if survey.cut { Vec::new() } else { over(KEEP_MARGIN) };
        for (_, patch) in patches.held.extract_if(|place, _| !kept.contains(place)) {
            patch.erase(&mut canvas);
        }
        patches.in_sight = over(MAKE_MARGIN);
        let distance = |place: &PatchPos| place.bounds().center().distance(area.center());
        patches.in_sight.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        patches.complete &= !patches.in_sight.is_empty();
        for (place, patch) in &mut patches.held {
            patch.set_in_sight(patches.in_sight.contains(place), &mut canvas.commands);
        }
        for &place in &patches.in_sight {
            patches.held.entry(place).or_insert_with(|| Patch::new(place));
        }
    }
    if !survey.changed.is_empty() {
        for (place, patch) in &mut patches.held {
            if chunks_near(*place).iter().any(|chunk| survey.changed.contains(chunk)) {
                patch.outdate(!motion.inks_in());
            }
        }
    }
}

/// A hex is drawn to suit its neighbours, which may lie in other chunks.
fn chunks_near(place: PatchPos) -> [ChunkPos; 4] {
    place.corners().map(ChunkPos::of)
}

pub fn read(world: &mut World, walkers: &mut QueryState<(&Party, &Walk)>) {
    let Patches { held, in_sight, complete } = world.resource::<Patches>();
    if in_sight.iter().all(|place| !held[place].wants_reading()) && *complete != in_sight.is_empty()
    {
        return;
    }
    world.resource_scope(|world, mut patches: Mut<Patches>| {
        let Patches { held, in_sight, complete } = &mut *patches;
        let (survey, studio) = (world.resource::<Survey>(), world.resource::<Studio>());
        let budget = if survey.cut { CUT_BUDGET } else { FRAME_BUDGET };
        let deadline = Instant::now() + budget.max(world.resource::<Motion>().spare_time());
        let delay = |hex| {
            let waits =
                walkers.iter_manual(world).filter_map(|(party, walk)| walk.wait_for(party, hex));
            waits.reduce(f32::min).unwrap_or(0.0)
        };
        let chart = shown::chart(world);
        // The patch that has waited longest goes first, or a chart that changes in every frame
        // would starve those at the window's edge.
        let mut wanting: Vec<_> =
            in_sight.iter().filter(|place| held[place].wants_reading()).collect();
        wanting.sort_by_key(|place| held[place].read_at);
        let mut wanting = wanting.into_iter();
        for place in wanting.by_ref() {
            let known = chunks_near(*place).into_iter().any(|chunk| survey.knows(chunk));
            let patch = held.get_mut(place).expect("every patch in sight is held");
            patch.read(chart.as_deref().filter(|_| known), &studio.art, delay);
            if Instant::now() > deadline {
                break;
            }
        }
        *complete |= in_sight.iter().all(|place| held[place].read_at.is_some());
    });
    world.resource_mut::<Motion>().keep_awake();
}

pub fn draw(
    mut patches: ResMut<Patches>,
    (studio, viewport, survey): (Res<Studio>, Res<Viewport>, Res<Survey>),
    mut motion: ResMut<Motion>,
    mut canvas: Canvas,
) {
    let Patches { held, in_sight, .. } = &mut *patches;
    let detail = Detail::new(&viewport, survey.through_lens);
    let deadline = Instant::now() + FRAME_BUDGET.max(motion.spare_time());
    for place in in_sight.iter() {
        let patch = held.get_mut(place).expect("every patch in sight is held");
        let moved = patch.animate(&mut motion);
        if moved || (!patch.was_drawn_for(detail) && Instant::now() < deadline) {
            patch.draw(&mut canvas, &studio, detail);
            motion.keep_awake();
        }
    }
}
