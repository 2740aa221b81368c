//! Letters the names on a map: each beside or along its subject, and none touching another.

use bevy::math::{Rect, Vec2};
use resvg::tiny_skia::{Path, Transform};

use super::fonts::{Face, Type};
use super::picture::blank;
use super::placing::{Circles, MARKER_RADIUS, candidates, footprint, waypoints};
use super::{Art, Picture, Rgba, centre, pen};
use crate::terrain::{Label, LabelKind, Marker};

/// A longer name is cut short on the map.
const LONGEST: usize = 48;

#[derive(Clone, Debug)]
pub struct Lettering {
    /// Its index among the labels.
    pub label: usize,
    pub bounds: Rect,
    pub outline: Path,
    pub colour: Rgba,
    /// A stroke under the letters, which keeps them legible over woods and hills.
    pub halo: Rgba,
    pub halo_width: f32,
    /// Broad faint strokes along the whole name, which quieten the land behind it.
    pub veils: Vec<(Path, Rgba, f32)>,
}

impl Lettering {
    /// Covers `bounds`.
    pub fn picture(&self, pixels_per_unit: f32) -> Picture {
        let pixels = (self.bounds.size() * pixels_per_unit).ceil();
        let mut pixmap = blank(pixels.x as u32, pixels.y as u32);
        let scale = pixels / self.bounds.size();
        let transform = Transform::from_scale(scale.x, scale.y)
            .pre_translate(-self.bounds.min.x, -self.bounds.min.y);
        for (spine, colour, width) in &self.veils {
            pen::stroke(&mut pixmap, spine, *colour, *width, transform);
        }
        pen::stroke(&mut pixmap, &self.outline, self.halo, self.halo_width, transform);
        pen::fill(&mut pixmap, &self.outline, self.colour, transform);
        pixmap.into()
    }
}

impl Art {
    /// At a `scale` above 1 the letters are larger, and the names of small things are left out.
    pub fn letter(&self, labels: &[Label], markers: &[Marker], scale: f32) -> Vec<Lettering> {
        let everywhere = Rect { min: Vec2::MIN, max: Vec2::MAX };
        self.letter_within(everywhere, labels, markers, scale)
    }

    /// A name with no clear place inside `frame` is left out.
    pub fn letter_within(
        &self,
        frame: Rect,
        labels: &[Label],
        markers: &[Marker],
        scale: f32,
    ) -> Vec<Lettering> {
        let (mut taken, mut sights) = (Circles::new(scale), Circles::new(scale));
        markers.iter().for_each(|marker| taken.add((centre(marker.hex), MARKER_RADIUS * scale)));
        for label in labels {
            let (points, radius) = match label.kind {
                LabelKind::River => (waypoints(&label.hexes), 12.0),
                LabelKind::Lake | LabelKind::Peak | LabelKind::Falls => {
                    (label.hexes.iter().copied().map(centre).collect(), MARKER_RADIUS)
                }
                _ => continue,
            };
            points.into_iter().for_each(|at| sights.add((at, radius)));
        }
        let mut order: Vec<_> = labels.iter().enumerate().collect();
        order.retain(|(_, label)| is_worth_naming(label, scale));
        order.sort_by_key(|(_, label)| (rank(label.kind), usize::MAX - label.hexes.len()));

        let place = |(index, label): (usize, &Label)| {
            let (text, style, colour) = self.style(label, scale);
            let width = style.width(&text);
            let mut places = Vec::new();
            for (arc, cost) in candidates(label, width, style.size, scale) {
                let circles = footprint(arc, width, style.size);
                let is_clear = |circle: &(Vec2, f32)| {
                    frame.inflate(-circle.1).contains(circle.0) && !taken.touches(circle)
                };
                if circles.iter().all(is_clear) {
                    // A lake's name belongs on its water.
                    let penalty = if label.kind == LabelKind::Lake { 0.05 } else { 0.4 };
                    let hiding = circles.iter().filter(|circle| sights.touches(circle)).count();
                    places.push((cost + hiding as f32 * penalty, arc, circles));
                }
            }
            let (_, arc, footprint) = places.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
            let outline = style.along(&text, |distance| arc.at(distance))?;
            footprint.iter().for_each(|&circle| taken.add(circle));
            let (ink, halo_width) = (outline.bounds(), style.size * 0.2);
            let bounds = Rect::new(ink.left(), ink.top(), ink.right(), ink.bottom());
            let (bounds, halo) = (bounds.inflate(style.size * 0.8), self.halo());
            let spine = pen::lines([footprint.iter().map(|circle| circle.0)])?;
            let veil = self.colours.paper.faded(veiling(label.kind));
            let veils = [1.5, 1.25, 1.0].map(|width| (spine.clone(), veil, width * style.size));
            let veils = veils.into_iter().filter(|veil| veil.1.opacity() > 0.0).collect();
            Some(Lettering { label: index, bounds, outline, colour, halo, halo_width, veils })
        };
        order.into_iter().filter_map(place).collect()
    }

    pub fn halo(&self) -> Rgba {
        self.colours.paper.faded(0.82)
    }

    /// As on old surveys: water in italic, land upright, and regions in spaced capitals.
    fn style(&self, label: &Label, scale: f32) -> (String, Type, Rgba) {
        let colours = &self.colours;
        let extent = (label.hexes.len() as f32 / 30.0).min(1.0);
        let (face, size, tracking, colour) = match label.kind {
            LabelKind::River => (Face::Italic, 23.0 + 9.0 * extent, 0.07, colours.water_names),
            LabelKind::Lake => (Face::Italic, 22.0 + 12.0 * extent, 0.04, colours.water_names),
            LabelKind::Falls => (Face::Italic, 19.0, 0.02, colours.water_names),
            LabelKind::Range => (Face::Bold, 20.0 + 7.0 * extent, 0.24, colours.ink),
            LabelKind::Peak => (Face::Regular, 20.0, 0.02, colours.ink),
            LabelKind::Port => (Face::Bold, 27.0, 0.03, colours.ink),
            LabelKind::Place => (Face::Regular, 23.0, 0.02, colours.ink),
            LabelKind::Nation => (Face::Regular, 29.0, 0.4, colours.route),
        };
        let mut text: String = label.text.chars().take(LONGEST).collect();
        if text.len() < label.text.len() {
            text.push('…');
        }
        if matches!(label.kind, LabelKind::Range | LabelKind::Nation) {
            text = text.to_uppercase();
        }
        (text, Type { face, size: size * scale, tracking }, colour)
    }
}

/// The opacity of each veil: most over the hatching of mountains, and none over water.
fn veiling(kind: LabelKind) -> f32 {
    match kind {
        LabelKind::Range | LabelKind::Peak => 0.27,
        LabelKind::River | LabelKind::Falls | LabelKind::Place | LabelKind::Nation => 0.15,
        LabelKind::Port => 0.1,
        LabelKind::Lake => 0.0,
    }
}

/// The first to be placed get the best places.
fn rank(kind: LabelKind) -> Option<usize> {
    use LabelKind::*;
    [Port, Place, River, Lake, Range, Peak, Falls, Nation].iter().position(|&other| other == kind)
}

fn is_worth_naming(label: &Label, scale: f32) -> bool {
    let least_hexes = match label.kind {
        LabelKind::Port => 1.0,
        LabelKind::Place => scale / 3.0,
        LabelKind::Peak | LabelKind::Falls | LabelKind::Lake => scale * scale / 2.3,
        LabelKind::River | LabelKind::Range | LabelKind::Nation => 5.0 * (scale - 1.0),
    };
    label.hexes.len() as f32 >= least_hexes.max(1.0)
}
