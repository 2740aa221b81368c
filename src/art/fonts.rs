//! The one serif family, and the outlines of its letters.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use bevy::math::Vec2;
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use resvg::usvg::{self, fontdb};
use rustc_hash::FxHashMap;

use crate::rules::RuleFiles;

pub const FAMILY: &str = "Linux Libertine O";

/// The size at which outlines are kept.
const EM: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Italic,
    Bold,
}

impl Face {
    pub fn font(self) -> &'static [u8] {
        let path = match self {
            Self::Regular => "fonts/LinLibertine_R.otf",
            Self::Italic => "fonts/LinLibertine_RI.otf",
            Self::Bold => "fonts/LinLibertine_RB.otf",
        };
        RuleFiles::built_in(path).expect("the fonts are among the assets")
    }
}

#[derive(Default)]
struct Glyph {
    outline: Option<Path>,
    advance: f32,
}

fn glyph(face: Face, letter: char) -> Arc<Glyph> {
    type Glyphs = FxHashMap<(Face, char), Arc<Glyph>>;
    static GLYPHS: LazyLock<Mutex<Glyphs>> = LazyLock::new(Mutex::default);
    let mut glyphs = GLYPHS.lock().unwrap_or_else(PoisonError::into_inner);
    let cut = || Arc::new(cut_glyph(face, letter).unwrap_or_default());
    glyphs.entry((face, letter)).or_insert_with(cut).clone()
}

fn cut_glyph(face: Face, letter: char) -> Option<Glyph> {
    if letter.is_whitespace() || letter.is_control() {
        return Some(Glyph { outline: None, advance: EM * 0.28 });
    }
    let mut options = usvg::Options { font_family: FAMILY.to_owned(), ..Default::default() };
    options.fontdb_mut().load_font_source(fontdb::Source::Binary(Arc::new(face.font())));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-size="{EM}">&#{};</text></svg>"#,
        u32::from(letter)
    );
    let tree = usvg::Tree::from_str(&svg, &options).ok()?;
    let usvg::Node::Text(text) = tree.root().children().first()? else { return None };
    let usvg::Node::Path(path) = text.flattened().children().first()? else { return None };
    Some(Glyph { outline: Some(path.data().clone()), advance: text.bounding_box().width() })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    /// Extra space between letters, as a share of the size.
    pub tracking: f32,
}

impl Type {
    pub fn width(self, text: &str) -> f32 {
        let advances = text.chars().map(|letter| self.advance(&glyph(self.face, letter)));
        (advances.sum::<f32>() - self.tracking * self.size).max(0.0)
    }

    fn advance(self, glyph: &Glyph) -> f32 {
        (glyph.advance / EM + self.tracking) * self.size
    }

    /// A level line of text, centred on `at`.
    pub fn line(self, text: &str, at: Vec2) -> Option<Path> {
        self.along(text, |distance| (at + Vec2::X * distance, Vec2::X))
    }

    /// Text centred on a line, which gives its point and heading at a distance from its middle.
    pub fn along(self, text: &str, line: impl Fn(f32) -> (Vec2, Vec2)) -> Option<Path> {
        const MIDLINE: f32 = 0.28 * EM;
        let mut path = PathBuilder::new();
        let mut distance = -self.width(text) / 2.0;
        for glyph in text.chars().map(|letter| glyph(self.face, letter)) {
            let (at, heading) = line(distance + glyph.advance / EM * self.size / 2.0);
            let Vec2 { x, y } = heading * self.size / EM;
            let transform = Transform::from_row(x, y, -y, x, at.x, at.y)
                .pre_translate(-glyph.advance / 2.0, MIDLINE);
            if let Some(outline) = glyph.outline.clone().and_then(|path| path.transform(transform))
            {
                path.push_path(&outline);
            }
            distance += self.advance(&glyph);
        }
        path.finish()
    }
}
