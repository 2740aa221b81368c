//! The map can be read without its colours.

use std::collections::HashSet;

use headwaters::art::{Art, Palette, Rgba, centre};
use headwaters::rules::Rules;
use headwaters::terrain::Finish;
use hexx::Hex;

use super::fixture::Sample;

/// As WCAG defines it.
fn contrast(colours: [Rgba; 2]) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = colours.map(|colour| {
        let [red, green, blue] = colour.rgb().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn each_pair_of_elevation_and_vegetation_has_symbols_of_its_own_and_no_two_hexes_match() {
    let rules = Rules::base();
    let art = Art::new(&rules, Palette::Natural);
    let mut seen = Vec::new();
    for elevation in &rules.elevation().kinds {
        for vegetation in &rules.vegetation().kinds {
            let sample = Sample::of(Hex::ZERO.range(4), &elevation.id, &vegetation.id);
            let (mut symbols, mut layouts) = (HashSet::new(), HashSet::new());
            for &hex in sample.tiles.keys() {
                let stamps = art.draw(&sample, [hex]).stamps;
                symbols.extend(stamps.iter().map(|stamp| stamp.symbol));
                let tints: HashSet<_> = stamps.iter().map(|stamp| stamp.tint).collect();
                assert!(tints.len() >= 2, "{} {} shows only one", elevation.id, vegetation.id);
                let places = stamps.iter().map(|stamp| (stamp.at - centre(hex)).as_ivec2());
                assert!(layouts.insert(places.collect::<Vec<_>>()));
            }
            assert!(!seen.contains(&symbols), "{} {}", elevation.id, vegetation.id);
            seen.push(symbols);
        }
    }
    assert_eq!(seen.len(), 25);
}

#[test]
fn vegetation_is_told_apart_in_greyscale_and_names_stand_out_on_all_of_it() {
    let rules = Rules::base();
    for palette in [Palette::Natural, Palette::ColourBlind] {
        let art = Art::new(&rules, palette);
        let kinds = rules.vegetation().in_play().iter().map(|&kind| &rules.vegetation()[kind]);
        let washes: Vec<_> = kinds.map(|kind| art.kind_colour(kind)).collect();
        let colours = &art.colours;
        for pair in washes.windows(2) {
            assert!(contrast([pair[0], pair[1]]) > 1.1, "{palette:?}: {pair:?}");
        }
        for under in washes.into_iter().chain([colours.open_water, colours.shallows]) {
            let halo = under.mixed(colours.paper, art.halo().opacity());
            for ink in [colours.ink, colours.water_names, colours.route] {
                assert!(contrast([ink, halo]) >= 4.5, "{palette:?}: {ink} on {under}");
            }
        }
    }
}

#[test]
fn a_sketch_is_paler_than_an_engraving() {
    let mut sample = Sample::of(Hex::ZERO.range(2), "mountains", "forest");
    (sample.options.bare, sample.options.hex_size) = (true, Some(60));
    let mut dark_pixels = |finish| {
        sample.finish = finish;
        sample.png().pixels.iter().filter(|pixel| pixel[1] < 100).count()
    };
    assert!(dark_pixels(Finish::Sketch) * 4 < dark_pixels(Finish::Engraving));
}
