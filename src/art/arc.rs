//! The gentle curve that a name is lettered on.

use bevy::math::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub middle: Vec2,
    /// The way the text reads, which is never leftwards.
    pub heading: Vec2,
    /// The reciprocal of its radius; positive where its ends droop.
    pub curvature: f32,
}

impl Arc {
    pub fn level(middle: Vec2) -> Self {
        Self { middle, heading: Vec2::X, curvature: 0.0 }
    }

    /// The least-squares parabola along the long axis of some points, kept slack enough to read.
    pub fn through(points: &[Vec2], length: f32) -> Self {
        const GREATEST_TURN: f32 = 0.9;
        let count = points.len() as f32;
        let mean = points.iter().sum::<Vec2>() / count;
        // Squaring as complex numbers doubles angles, so that opposite offsets add up.
        let spread: Vec2 = points.iter().map(|&at| (at - mean).rotate(at - mean)).sum();
        let scatter: f32 = points.iter().map(|&at| at.distance_squared(mean)).sum();
        if spread.length() <= scatter * 0.25 {
            return Self::level(mean);
        }
        let heading = Vec2::from_angle(spread.to_angle() / 2.0);
        let square = |at: Vec2| (at - mean).dot(heading).powi(2);
        let mean_square = points.iter().map(|&at| square(at)).sum::<f32>() / count;
        let (mut covariance, mut variance) = (0.0, 1.0);
        for &at in points {
            covariance += (square(at) - mean_square) * (at - mean).dot(heading.perp());
            variance += (square(at) - mean_square).powi(2);
        }
        let limit = GREATEST_TURN / length.max(1.0);
        let curvature = (2.0 * covariance / variance).clamp(-limit, limit);
        Self { middle: mean - heading.perp() * curvature * mean_square / 2.0, heading, curvature }
    }

    /// Moved to below the text, or above it for a negative distance.
    pub fn shifted(self, distance: f32) -> Self {
        Self { middle: self.middle + self.heading.perp() * distance, ..self }
    }

    /// The point and the heading at a distance from the middle.
    pub fn at(self, distance: f32) -> (Vec2, Vec2) {
        let turn = self.curvature * distance;
        let chord = Vec2::from_angle(turn / 2.0) * distance * (1.0 - turn * turn / 24.0);
        (self.middle + self.heading.rotate(chord), self.heading.rotate(Vec2::from_angle(turn)))
    }

    /// How far below the arc a point lies.
    pub fn offset_of(self, point: Vec2) -> f32 {
        let from_middle = point - self.middle;
        let along = from_middle.dot(self.heading);
        from_middle.dot(self.heading.perp()) - self.curvature * along * along / 2.0
    }
}
