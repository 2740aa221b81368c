//! PNG, SVG and GIF: where hexes fall, and what the options change.

use headwaters::art::{Art, Ocean, Palette};
use headwaters::export::{Format, Options};
use headwaters::rules::Rules;
use headwaters::terrain::{Marker, MarkerKind, Region};
use hexx::Hex;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use tempfile::TempDir;

use super::fixture::{Image, Sample, at, middle, rectangle};

/// The number that follows `words`.
fn figure(settings: &str, words: &str) -> f64 {
    let rest = settings.split_once(words).unwrap().1;
    rest.split([' ', ',', '\n']).next().unwrap().trim_end_matches('.').parse().unwrap()
}

#[test]
fn the_far_corner_hex_is_where_the_grid_settings_put_it() {
    let (near, folder) = (Hex::new(-51, -7), TempDir::new().unwrap());
    // Only the corners matter, and a port's sign is a circle on the middle of its hex.
    let corners =
        rectangle(100, 100).filter(|&hex| hex.length().min(hex.distance_to(at(99, 99))) < 2);
    let mut sample = Sample::of(corners.map(|hex| hex + near), "plains", "barren");
    let port = |hex| Marker { hex, kind: MarkerKind::Port };
    for (size, bare) in [(23, true), (17, false)] {
        sample.options = Options { hex_size: Some(size), bare, ..Options::default() };
        sample.markers = vec![port(near)];
        let without = sample.png();
        sample.markers.push(port(near + at(99, 99)));
        let path = folder.path().join("map.png");
        let settings = sample.with_export(|it| it.save(&path, &|_| ())).unwrap().unwrap();
        let with = Image::read(&std::fs::read(path).unwrap());
        assert!(settings.starts_with(&format!("{} x {} ", with.width, with.height())));

        let (size, pitch) = (figure(&settings, "grid size "), figure(&settings, "in columns "));
        let x = figure(&settings, "centred at ");
        let y = figure(&settings, &format!("centred at {x:.2}, "));
        assert!((pitch - size * 3_f64.sqrt() / 2.0).abs() < 1e-4);
        // With no offset, the picture's corner is the corner of a high hex's box.
        let [pairs, rows] = [(x / pitch - 2.0 / 3.0) / 2.0, y / size - 0.5];
        assert!((pairs - pairs.round()).abs() < 1e-3 && (rows - rows.round()).abs() < 1e-3);

        let expected = [x + 99.0 * pitch, y + 99.5 * size];
        let found = middle(&with.differences(&without));
        let miss = (found[0] - expected[0]).hypot(found[1] - expected[1]);
        assert!(miss < 1.0, "{found:?} against {expected:?}");
    }
}

#[test]
fn the_svg_shows_what_the_png_does() {
    let mut sample = Sample::rolled(Rules::base(), 2, None, Region::Radius(5));
    sample.options.hex_size = Some(60);
    let png = sample.png();
    let tree = usvg::Tree::from_str(&sample.text(Format::Svg), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    assert_eq!((size.width() as usize, size.height() as usize), (png.width, png.height()));
    let mut svg = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Transform::identity(), &mut svg.as_mut());
    let pairs = svg.pixels().iter().zip(&png.pixels);
    let unlike = pairs.filter(|(svg, png)| svg.green().abs_diff(png[1]) > 70).count();
    assert!(unlike < png.pixels.len() / 100, "{unlike} of {} pixels", png.pixels.len());
}

#[test]
fn each_option_changes_the_picture() {
    let mut sample = Sample::of(Hex::ZERO.range(1), "hills", "forest");
    let usual = Options { hex_size: Some(30), ..Options::default() };
    let mut seen = Vec::new();
    for options in [
        Options { title: Some("Elsewhere".into()), ..usual.clone() },
        Options { numbers: true, ..usual.clone() },
        Options { no_grid: true, ..usual.clone() },
        Options { bare: true, ..usual.clone() },
        Options { palette: Palette::ColourBlind, ..usual.clone() },
        usual,
    ] {
        sample.options = options;
        let image = sample.png();
        assert!(!seen.contains(&image), "{:?}", sample.options);
        assert!(image == sample.png());
        seen.push(image);
    }
    assert_eq!((seen[3].width, seen[3].height()), (87, 105), "a bare picture is only its hexes");
}

#[test]
fn blank_hexes_offshore_are_sea_and_those_inland_stay_paper() {
    let (coast, bay) = (Hex::ZERO, Hex::new(12, -6));
    let mut sample = Sample::of(coast.range(6).chain(bay.range(5)), "plains", "dense");
    let sea = sample.rules.water().find("sea").unwrap();
    sample.tiles.retain(|hex, _| hex.distance_to(coast).min(hex.distance_to(bay)) > 2);
    sample.tiles.values_mut().filter(|it| it.hex.length() > 4).for_each(|it| it.water = sea);
    sample.options = Options { hex_size: Some(20), bare: true, ..Options::default() };
    let image = sample.png();
    let is_sea = |column: f32, row: f32| {
        let (x, y) = ((column + 2.0 / 3.0) * 17.32, (row + 0.5) * 20.0);
        let [red, _, blue] = image.pixels[y as usize * image.width + x as usize];
        blue > red
    };
    assert_eq!([is_sea(0.0, 0.0), is_sea(6.0, 6.0), is_sea(18.0, 6.0)], [true, false, true]);
}

#[test]
fn no_ocean_is_sought_between_hexes_that_lie_worlds_apart() {
    let mut sample = Sample::of([Hex::ZERO, Hex::new(90_000, -45_000)], "plains", "dense");
    let sea = sample.rules.water().find("sea").unwrap();
    sample.tiles.values_mut().for_each(|tile| tile.water = sea);
    assert!(Ocean::round(&sample, &Art::new(&sample.rules, Palette::Natural)).is_none());
}

#[test]
fn a_gif_gains_land_from_frame_to_frame() {
    let mut sample = Sample::of(Hex::ZERO.range(6), "plains", "dense");
    sample.options = Options { hex_size: Some(8), bare: true, ..Options::default() };
    let bytes = sample.files(Format::Gif).unwrap().remove(0).bytes;
    let mut gif = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let mut changed = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        changed.push(frame.buffer.iter().filter(|&&ink| Some(ink) != frame.transparent).count());
    }
    assert!(changed[1..].iter().filter(|&&pixels| pixels > 0).count() > 40, "{changed:?}");
    assert!(changed[1..].iter().all(|&pixels| pixels < changed[0] / 10));
}
