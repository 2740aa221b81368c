//! Tiled's own renderer draws our TMX.

use std::fs;
use std::process::Command;

use headwaters::art::{Art, Palette};
use headwaters::rules::WaterRole;
use tempfile::TempDir;

use super::fixture::{Image, Sample};
use crate::program::succeeds;

#[test]
#[ignore = "needs Tiled's tmxrasterizer"]
fn tool_tmxrasterizer_draws_each_hex_in_its_place() {
    const WIDTH: f32 = 48.0;
    const HEIGHT: f32 = 42.0;
    let (mut sample, folder) = (Sample::strip(), TempDir::new().unwrap());
    sample.options.hex_size = Some(HEIGHT as u32);
    let [tmx, png] = ["a \"map\" & more.tmx", "drawn.png"].map(|name| folder.path().join(name));
    sample.with_export(|export| export.save(&tmx, &|_| ())).unwrap();
    let mut tiled = Command::new("tmxrasterizer");
    tiled.env("QT_QPA_PLATFORM", "offscreen");
    succeeds(
        tiled.args(["--show-layer", "vegetation", "--show-layer", "water"]).args([&tmx, &png]),
    );
    let image = Image::read(&fs::read(png).unwrap());

    let (rules, art) = (&sample.rules, Art::new(&sample.rules, Palette::Natural));
    let left = sample.tiles.keys().map(|hex| hex.x).min().unwrap();
    let top = sample.tiles.keys().map(|hex| hex.y * 2 + hex.x).min().unwrap();
    let mut washes: Vec<_> = rules.vegetation().kinds.iter().map(|kind| kind.color).collect();
    washes.push(art.colours.shallows.rgb());
    for (hex, tile) in &sample.tiles {
        let x = ((hex.x - left) as f32 * 0.75 + 0.5) * WIDTH;
        let y = (hex.y * 2 + hex.x - top + 1) as f32 * HEIGHT / 2.0;
        let expected = match rules.water()[tile.water].role {
            WaterRole::Lake => art.colours.shallows.rgb(),
            _ => rules.vegetation()[tile.vegetation].color,
        };
        // Out to three pixels from its sides, no other hex's wash shows.
        let inside = (-18..18).flat_map(|dx| (-18..18).map(move |dy| (dx as f32, dy as f32)));
        let inside = inside.filter(|(dx, dy)| dx.hypot(*dy) < 18.0);
        let pixels = inside
            .map(|(dx, dy)| image.pixels[(y + dy) as usize * image.width + (x + dx) as usize]);
        let found: Vec<_> = pixels.filter(|pixel| washes.contains(pixel)).collect();
        assert!(!found.is_empty() && found.iter().all(|&wash| wash == expected), "{hex:?}");
    }
}
