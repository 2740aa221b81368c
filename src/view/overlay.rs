//! Marks over the map: the route planned, outlines round hexes, and the rings of a discovery.

use std::f32::consts::TAU;

use bevy::prelude::*;
use hexx::Hex;

use super::quill::{Canvas, Figure, Quill};
use super::space::{ART_UNITS, Depth};
use super::{Hovered, Motion, Studio, Viewport};
use crate::art::{self, Form, Rgba, Shape};

const FLOURISH_SECONDS: f32 = 1.4;
/// The logical pixels between two dots, at the least.
const DOT_SPACING: f32 = 9.0;

/// The route being considered, from the party's own hex onward. Empty for none.
#[derive(Resource, Default, PartialEq)]
pub struct Route(pub Vec<Hex>);

#[derive(Resource, Default, PartialEq)]
pub struct Selected(pub Option<Hex>);

/// Hexes to outline, such as those that a party can reach.
#[derive(Resource, Default, PartialEq)]
pub struct Outlines(pub Vec<(Hex, Color)>);

/// Rings spread from the hex, to give a discovery its moment.
#[derive(Message, Clone, Copy)]
pub struct Flourish(pub Hex);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Route>()
        .init_resource::<Selected>()
        .init_resource::<Outlines>()
        .add_message::<Flourish>();
}

pub(super) fn draw(
    (route, selected, outlines, hovered): (Res<Route>, Res<Selected>, Res<Outlines>, Res<Hovered>),
    (studio, viewport): (Res<Studio>, Res<Viewport>),
    (mut flourishes, mut motion): (MessageReader<Flourish>, ResMut<Motion>),
    mut canvas: Canvas,
    mut figure: Local<Figure>,
    mut ripples: Local<Vec<(Hex, f32)>>,
) {
    ripples.extend(flourishes.read().map(|flourish| (flourish.0, 0.0)));
    let marks = route.is_changed() || selected.is_changed() || outlines.is_changed();
    let style = hovered.is_changed() || viewport.is_changed() || studio.is_changed();
    if !marks && !style && ripples.is_empty() {
        return;
    }
    let (scale, colours) = (viewport.scale(), &studio.art.colours);
    let pixel = ART_UNITS / scale;
    let mut quill = Quill::at_scale(scale);
    for &(hex, colour) in &outlines.0 {
        outline(&mut quill, hex, Rgba(colour.to_srgba().to_u8_array()), pixel, 1.0);
    }
    if let Some(hex) = hovered.0 {
        outline(&mut quill, hex, colours.paper, 2.0 * pixel, 0.55);
        outline(&mut quill, hex, colours.ink, 0.8 * pixel, 0.8);
    }
    if let Some(hex) = selected.0 {
        outline(&mut quill, hex, colours.paper, 2.8 * pixel, 0.8);
        outline(&mut quill, hex, colours.route, 1.4 * pixel, 1.0);
    }
    if let [_, .., goal] = route.0[..] {
        let points: Vec<_> = route.0.iter().copied().map(art::centre).collect();
        dotted(&mut quill, &points, colours.paper, 1.6, scale);
        dotted(&mut quill, &points, colours.route, 1.0, scale);
        ring(&mut quill, goal, 7.0 * pixel, colours.paper, 2.8 * pixel, 1.0);
        ring(&mut quill, goal, 7.0 * pixel, colours.route, 1.3 * pixel, 1.0);
    }
    ripples.retain_mut(|(hex, age)| {
        *age += motion.play() / FLOURISH_SECONDS;
        for spread in [*age, *age - 0.15, *age - 0.3].map(|age| age / 0.7) {
            if (0.0..1.0).contains(&spread) {
                let radius = (20.0 + 70.0 * spread.sqrt()) * pixel;
                ring(&mut quill, *hex, radius, colours.route, 1.4 * pixel, 1.0 - spread);
            }
        }
        *age < 1.0
    });
    canvas.draw(&mut figure, quill, &studio.textures.plain, Depth::Overlay.z());
    motion.keep_awake();
}

/// Dots along a line with its corners rounded. They keep their size on screen.
pub(super) fn dotted(quill: &mut Quill, points: &[Vec2], colour: Rgba, weight: f32, scale: f32) {
    let pixel = ART_UNITS / scale;
    let radius = weight * (1.2 + scale / 36.0).min(3.0) * pixel;
    let dots = (art::HEX_HEIGHT / pixel / DOT_SPACING).clamp(1.0, 6.0) as usize;
    let point = |index: usize| points[index.min(points.len() - 1)];
    for index in 0..points.len() {
        let corner = point(index);
        let before = corner.midpoint(point(index.saturating_sub(1)));
        let after = corner.midpoint(point(index + 1));
        // The two ends are half legs, and straight.
        let is_end = index == 0 || index + 1 == points.len();
        let share = (before.distance(corner) + corner.distance(after)) / art::HEX_HEIGHT;
        let count = (dots as f32 * share).round() as usize;
        let bend = if is_end { before.midpoint(after) } else { corner };
        for along in (0..count).map(|dot| (dot as f32 + 0.5) / count as f32) {
            let at = before.lerp(bend, along).lerp(bend.lerp(after, along), along);
            quill.dot(at, radius, colour);
        }
    }
}

fn outline(quill: &mut Quill, hex: Hex, colour: Rgba, half_width: f32, opacity: f32) {
    let corners = art::corners(hex).map(|corner| corner.lerp(art::centre(hex), 0.04));
    for (index, &corner) in corners.iter().enumerate() {
        let side = [corner, corners[(index + 1) % corners.len()]];
        let form = Form::Ribbon(side.map(|point| (point, half_width)).to_vec());
        quill.shape(&Shape { hex, depth: art::Depth::Ripples, colour, form }, opacity);
    }
}

fn ring(quill: &mut Quill, hex: Hex, radius: f32, colour: Rgba, half_width: f32, opacity: f32) {
    const SIDES: u16 = 40;
    let outward =
        (0..=SIDES).map(|side| Vec2::from_angle(f32::from(side) * TAU / f32::from(SIDES)));
    let points = outward.map(|outward| (art::centre(hex) + outward * radius, half_width));
    quill.shape(
        &Shape { hex, depth: art::Depth::Ripples, colour, form: Form::Ribbon(points.collect()) },
        opacity,
    );
}
