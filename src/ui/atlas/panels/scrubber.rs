//! The track that winds the map back and forth under the pointer.

use bevy::prelude::*;

use crate::terrain::Map;
use crate::ui::atlas::playback;
use crate::ui::atlas::playhead::{self, Playhead};
use crate::ui::kit::theme::{ACCENT, INK, LIT, RULE, VELLUM};
use crate::ui::kit::*;

const KNOB: f32 = 16.0;

#[derive(Component, Default)]
struct Track;

pub fn plugin(app: &mut App) {
    app.add_observer(scrub::<Press>).add_observer(scrub::<Drag>);
}

/// The track follows the map's width, not its area, or the first thousand hexes of a million would
/// share one pixel.
pub fn track(world: &World) -> El {
    let (first, added) = span(world);
    let shown = world.resource::<Playhead>().shown() - first;
    let along =
        percent(if added == 0 { 100.0 } else { 100.0 * (shown as f32 / added as f32).sqrt() });
    let passed = El::default().fill(ACCENT).round(2.0).style(|node| node.width = along);
    let groove = El::default().height(6.0).grow().fill(VELLUM).border(RULE).round(3.0);
    let knob = El::default().width(KNOB).height(KNOB).round(KNOB / 2.0).fill(LIT).border(INK);
    let knob = knob.style(|node| {
        (node.position_type, node.left) = (PositionType::Absolute, along);
        node.margin.left = px(-KNOB / 2.0);
    });
    let track = row().height(22.0).solid().with(Track::default);
    let track = track.style(|node| node.margin.left = px(KNOB / 2.0));
    track.child(groove.child(passed)).child(knob)
}

fn scrub<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    tracks: Query<(), With<Track>>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let (node, x) = (event.entity, event.pointer_location.position.x * window.scale_factor());
    if tracks.contains(node) {
        commands.queue(move |world: &mut World| {
            let Some(track) = rect_of(world, node) else { return };
            let along = f64::from(((x - track.min.x) / track.width()).clamp(0.0, 1.0));
            let (first, added) = span(world);
            playback::wind(world, first + (along * along * added as f64).round() as usize);
            redraw(world);
        });
    }
}

/// The hexes that the map began with, and those added since.
fn span(world: &World) -> (usize, usize) {
    let (map, first) = (Map::of(world), playhead::fewest(Map::of(world)));
    (first, map.filled().len() - first)
}
