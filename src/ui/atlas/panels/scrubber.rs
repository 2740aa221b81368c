//! The track that winds the map back and forth under the pointer.

use bevy::prelude::*;

use crate::terrain::Map;
use crate::ui::atlas::playback;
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
pub fn track(shown: usize, all: usize) -> El {
    let along = percent(
        100.0 * ((shown - 1).max(usize::from(all == 1)) as f32 / (all.max(2) - 1) as f32).sqrt(),
    );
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
            let later = (Map::of(world).filled().len() - 1) as f64;
            playback::wind(world, 1 + (along * along * later).round() as usize);
            redraw(world);
        });
    }
}
