//! Names never collide.

use std::collections::HashMap;

use headwaters::art::{Art, Palette, centre};
use headwaters::rules::Rules;
use headwaters::terrain::{LabelKind, Region};

use super::fixture::Sample;

#[test]
fn no_two_names_share_ink_and_every_port_is_named() {
    const CELL: f32 = 4.0;
    let art = Art::new(&Rules::base(), Palette::Natural);
    for (seed, scale) in (0..6).zip([1.0, 1.0, 1.4, 2.0, 3.0, 6.0]) {
        let sample = Sample::rolled(Rules::base(), seed, Some("continent"), Region::Everywhere);
        let names = art.letter(&sample.labels, &sample.markers, scale);
        let mut inked = HashMap::new();
        for name in &names {
            let picture = name.picture(CELL.recip());
            let solid = (0..).zip(picture.rgba.chunks(4)).filter(|(_, pixel)| pixel[3] > 220);
            for (index, _) in solid {
                let [x, y] = [index % picture.width, index / picture.width].map(|n| n as i32);
                let cell =
                    (name.bounds.min / CELL).round().as_ivec2() + bevy::math::IVec2::new(x, y);
                let other = inked.insert(cell, name.label);
                assert_eq!(other, None, "seed {seed}: {}", sample.labels[name.label].text);
            }
            let label = &sample.labels[name.label];
            let gaps = label.hexes.iter().map(|&hex| centre(hex).distance(name.bounds.center()));
            assert!(gaps.fold(f32::MAX, f32::min) < name.bounds.width() + 100.0 * scale);
        }
        let ports = (0..).zip(&sample.labels).filter(|(_, label)| label.kind == LabelKind::Port);
        for (index, port) in ports {
            assert!(names.iter().any(|name| name.label == index), "{} at {scale}", port.text);
        }
    }
}
