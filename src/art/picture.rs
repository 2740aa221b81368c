//! Pixels, and the reading of SVG into them.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::rules::Ruleset;

/// sRGB, with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// The next mip level. Colours are weighted by alpha, so that edges gain no fringe.
    pub fn halved(&self) -> Self {
        let (width, height) = ((self.width / 2).max(1), (self.height / 2).max(1));
        let mut rgba = Vec::with_capacity((width * height * 4) as usize);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x * 2, y * 2))) {
            let mut sums = [0_u32; 4];
            for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let (x, y) = ((x + dx).min(self.width - 1), (y + dy).min(self.height - 1));
                let pixel = &self.rgba[(y * self.width + x) as usize * 4..][..4];
                // The 1 lets wholly clear pixels keep their colour.
                let weight = u32::from(pixel[3]) + 1;
                for channel in 0..3 {
                    sums[channel] += u32::from(pixel[channel]) * weight;
                }
                sums[3] += weight;
            }
            let [red, green, blue, weight] = sums;
            let mean = [red / weight, green / weight, blue / weight, (weight - 2) / 4];
            rgba.extend(mean.map(|channel| channel as u8));
        }
        Self { width, height, rgba }
    }
}

impl From<Pixmap> for Picture {
    fn from(pixmap: Pixmap) -> Self {
        // A texture filter blends clear pixels into their neighbours, and white tints least wrongly.
        let mut rgba = vec![255; pixmap.data().len()];
        for (straight, pixel) in rgba.chunks_exact_mut(4).zip(pixmap.pixels()) {
            straight[3] = pixel.alpha();
            if pixel.alpha() > 0 {
                let colour = pixel.demultiply();
                straight[..3].copy_from_slice(&[colour.red(), colour.green(), colour.blue()]);
            }
        }
        Self { width: pixmap.width(), height: pixmap.height(), rgba }
    }
}

/// A clear pixmap of at least one pixel.
pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("callers keep pictures to a sane size")
}

/// Options under which an SVG file can refer to nothing outside itself.
pub(super) fn sealed(style_sheet: Option<String>) -> usvg::Options<'static> {
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    usvg::Options { image_href_resolver, style_sheet, ..usvg::Options::default() }
}

/// Any SVG asset, such as `art/goods/canoe.svg`, drawn `width` pixels wide.
pub fn illustration(rules: &Ruleset, path: &str, width: u32) -> Option<Picture> {
    render_illustration(rules, path, width).map(Picture::from)
}

pub fn render_illustration(rules: &Ruleset, path: &str, width: u32) -> Option<Pixmap> {
    const TALLEST: f32 = 4.0;
    let tree =
        usvg::Tree::from_str(str::from_utf8(rules.asset(path)?).ok()?, &sealed(None)).ok()?;
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).min(width as f32 * TALLEST);
    let mut pixmap = blank(width, height.round() as u32);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_pixels_do_not_stain_the_next_mip_level() {
        let rgba = [[200, 0, 0, 255], [0, 0, 200, 0], [0, 0, 200, 0], [0, 0, 200, 0]].concat();
        let half = Picture { width: 2, height: 2, rgba }.halved();
        assert_eq!(half.rgba, [197, 0, 2, 64]);
    }
}
