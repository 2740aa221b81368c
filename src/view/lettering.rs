//! Names on the map, lettered anew at each step of zoom so that they stay sharp and apart.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::landmarks::Landmarks;
use super::quill::{Canvas, Figure, Ink, Quill, WHOLE};
use super::shown::Survey;
use super::space::{self, ART_UNITS, Depth};
use super::{Motion, Studio, Viewport, texture};
use crate::art::Lettering;

/// The scale of the viewport that the art's letters are sized for.
const NATURAL_SCALE: f32 = 32.0;
const FRAME_BUDGET: Duration = Duration::from_millis(3);
/// The widest texture that WebGL2 guarantees.
const WIDEST_PICTURE: f32 = 2048.0;

struct Name {
    text: String,
    lettering: Lettering,
    figure: Figure,
}

#[derive(Resource, Default)]
pub struct Names {
    placed: Vec<Name>,
    /// The scale of the viewport, to the nearest step, that they were placed for.
    scale: f32,
}

pub fn draw(
    mut names: ResMut<Names>,
    (landmarks, studio, viewport): (Res<Landmarks>, Res<Studio>, Res<Viewport>),
    (survey, mut motion): (Res<Survey>, ResMut<Motion>),
    (mut images, mut inks): (ResMut<Assets<Image>>, ResMut<Assets<Ink>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut canvas: Canvas,
) {
    let scale = space::stepped(viewport.apparent_scale());
    let zoomed = scale != names.scale && !viewport.is_changed();
    if landmarks.changed || zoomed {
        let reusable = scale == names.scale && !survey.cut;
        let mut old = std::mem::take(&mut names.placed);
        // Letters grow and shrink with the map, but more slowly.
        let distance = NATURAL_SCALE / scale;
        let size = distance.powf(if distance > 1.0 { 0.82 } else { 0.5 });
        for lettering in studio.art.letter(&landmarks.near_labels, &landmarks.near_markers, size) {
            let text = landmarks.near_labels[lettering.label].text.clone();
            let same = |name: &Name| name.text == text && name.lettering.bounds == lettering.bounds;
            let kept = old.iter().position(same).filter(|_| reusable);
            let figure = kept.map(|index| old.swap_remove(index).figure).unwrap_or_default();
            names.placed.push(Name { text, lettering, figure });
        }
        old.iter_mut().for_each(|name| canvas.erase(&mut name.figure));
        names.scale = scale;
    }

    let area = viewport.area();
    let area = Rect::from_corners(space::to_art(area.min), space::to_art(area.max));
    // Enough for the near end of this step of zoom.
    let density = 1.25 * names.scale * viewport.scale() / viewport.apparent_scale()
        * window.scale_factor()
        / ART_UNITS;
    let deadline = Instant::now() + FRAME_BUDGET;
    for Name { lettering, figure, .. } in &mut names.placed {
        if figure.entity().is_some() || !space::overlap(lettering.bounds, area) {
            continue;
        }
        let most = WIDEST_PICTURE / (lettering.bounds.size().max_element() + 1.0);
        let picture = images.add(texture::ink(lettering.picture(density.min(most)), 1));
        let mut quill = Quill::default();
        quill.picture(lettering.bounds, WHOLE);
        canvas.draw(figure, quill, &inks.add(Ink { picture: Some(picture) }), Depth::Names.z());
        motion.keep_awake();
        if Instant::now() > deadline {
            break;
        }
    }
}
