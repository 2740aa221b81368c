//! How much of the art suits a zoom. From further off, rivers and coasts are drawn bolder, and
//! small symbols fade away before they turn into specks.

use bevy::prelude::*;

use super::Viewport;
use super::space::{ART_UNITS, stepped};
use crate::art::{Depth, Form, Shape, Stamp};

/// Lines keep to the art's own widths down to this scale of the viewport.
const TRUE_WIDTH_SCALE: f32 = 24.0;
const LEAST_RIPPLED_SCALE: f32 = 14.0;
/// Symbols fade between these widths, in pixels.
const SPECK: f32 = 3.0;
const LEGIBLE: f32 = 10.0;
/// Points of a line that are fewer pixels apart add nothing to its shape.
const LEAST_SEGMENT: f32 = 2.5;
/// A lens's colours must show through the symbols.
const OPACITY_OVER_LENS: f32 = 0.3;

/// It changes in steps, so that patches drawn at different moments match.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Detail {
    pub scale: f32,
    pub through_lens: bool,
}

impl Detail {
    pub fn new(viewport: &Viewport, through_lens: bool) -> Self {
        Self { scale: stepped(viewport.scale()), through_lens }
    }

    pub fn opacity(self, stamp: &Stamp) -> f32 {
        let pixels = stamp.size.x * self.scale / ART_UNITS;
        let legibility = f32::inverse_lerp(SPECK, LEGIBLE, pixels).clamp(0.0, 1.0);
        legibility * if self.through_lens { OPACITY_OVER_LENS } else { 1.0 }
    }

    pub fn shape(self, shape: &Shape) -> Option<Shape> {
        if shape.depth == Depth::Ripples && self.scale < LEAST_RIPPLED_SCALE {
            return None;
        }
        let Form::Ribbon(points) = &shape.form else { return Some(shape.clone()) };
        let boldness = (TRUE_WIDTH_SCALE / self.scale).max(1.0);
        let growth = boldness.powf(match shape.depth {
            Depth::Banks => 0.7,
            _ => 0.5,
        });
        let least = LEAST_SEGMENT * ART_UNITS / self.scale;
        let mut kept: Vec<(Vec2, f32)> = Vec::with_capacity(points.len());
        for (index, &(at, half_width)) in points.iter().enumerate() {
            let is_far = kept.last().is_none_or(|(last, _)| last.distance(at) >= least);
            // The line's direction at each end is what joins it to the next hex's.
            if is_far || index == 1 || index + 2 >= points.len() {
                kept.push((at, half_width * growth));
            }
        }
        Some(Shape { form: Form::Ribbon(kept), ..*shape })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Rgba;

    #[test]
    fn a_far_river_is_bolder_and_simpler_and_ends_where_it_did() {
        let points: Vec<_> = (0..=16).map(|step| (Vec2::X * 5.0 * step as f32, 2.0)).collect();
        let form = Form::Ribbon(points.clone());
        let river = Shape { hex: default(), depth: Depth::River, colour: Rgba::WHITE, form };
        assert_eq!(Detail { scale: 46.0, ..default() }.shape(&river), Some(river.clone()));
        let far = Detail { scale: 6.0, ..default() }.shape(&river).map(|shape| shape.form);
        let Some(Form::Ribbon(far)) = far else { panic!("a river is always drawn") };
        assert!(far.len() < 9 && far[0].1 > 3.0);
        assert_eq!((far[0].0, far[far.len() - 1].0), (points[0].0, points[16].0));
    }
}
