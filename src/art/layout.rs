//! Where hexes lie on the page, in map units, with y pointing down.

use bevy::math::Vec2;
use hexx::Hex;

/// From corner to corner.
pub const HEX_WIDTH: f32 = 100.0;
/// From flat to flat.
pub const HEX_HEIGHT: f32 = 86.602_54;
pub const COLUMN_PITCH: f32 = HEX_WIDTH * 0.75;

pub fn centre(hex: Hex) -> Vec2 {
    let (q, r) = (hex.x as f32, hex.y as f32);
    Vec2::new(q * COLUMN_PITCH, (r + q / 2.0) * HEX_HEIGHT)
}

pub fn hex_at(point: Vec2) -> Hex {
    let q = point.x / COLUMN_PITCH;
    Hex::round([q, point.y / HEX_HEIGHT - q / 2.0])
}

/// Clockwise from the eastern corner.
pub fn corners(hex: Hex) -> [Vec2; 6] {
    let (x, y) = (HEX_WIDTH / 4.0, HEX_HEIGHT / 2.0);
    [(2.0 * x, 0.0), (x, y), (-x, y), (-2.0 * x, 0.0), (-x, -y), (x, -y)]
        .map(|corner| centre(hex) + Vec2::from(corner))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_just_inside_the_corners_belong_to_the_hex() {
        for hex in Hex::new(-3, 7).range(9) {
            for corner in corners(hex) {
                assert_eq!(hex_at(corner.lerp(centre(hex), 0.02)), hex);
            }
        }
    }
}
