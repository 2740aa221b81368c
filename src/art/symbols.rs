//! The map's symbols, read from SVG. A file holds one motif, as a row of square variants.

use std::collections::BTreeMap;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use super::picture::{blank, sealed};
use super::{HEX_WIDTH, Rgba};
use crate::rules::Ruleset;
use crate::terrain::Finish;

/// What `currentColor` is read as: white to the eye, so that multiplying tints it.
const TINTABLE: &str = "#fffffe";
const MOST_VARIANTS: usize = 16;
const LARGEST: f32 = 1.5 * HEX_WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(pub usize);

/// One variant of a motif, in one finish.
pub struct Symbol {
    tree: usvg::Tree,
    /// Its place in the row.
    cell: usize,
    /// The side of its square, in map units.
    pub size: f32,
}

impl Symbol {
    /// Draws it into the square from (0, 0) to (1, 1), as moved by `transform`.
    pub fn render(&self, transform: Transform, pixmap: &mut Pixmap) {
        let scale = self.tree.size().height().recip();
        let transform = transform.pre_translate(-(self.cell as f32), 0.0).pre_scale(scale, scale);
        resvg::render(&self.tree, transform, &mut pixmap.as_mut());
    }

    pub fn raster(&self, pixels: u32) -> Pixmap {
        let mut pixmap = blank(pixels, pixels);
        self.render(Transform::from_scale(pixels as f32, pixels as f32), &mut pixmap);
        pixmap
    }

    /// An SVG group that draws it at its own size about the origin. Only the parsed drawing is
    /// written, so none of a mod's scripts or links reach an export.
    pub fn markup(&self, id: &str) -> String {
        let options = usvg::WriteOptions {
            id_prefix: Some(format!("{id}-")),
            coordinates_precision: 2,
            indent: usvg::Indent::None,
            ..usvg::WriteOptions::default()
        };
        let document = self.tree.to_string(&options).replace(TINTABLE, "currentColor");
        let inside = document.split_once('>').and_then(|(_, rest)| rest.strip_suffix("</svg>"));
        let (x, y) = (-self.size * (self.cell as f32 + 0.5), -self.size / 2.0);
        let scale = self.size / self.tree.size().height();
        let drawing = with_plain_values(inside.unwrap_or_default());
        format!(r#"<g id="{id}" transform="translate({x} {y}) scale({scale})">{drawing}</g>"#)
    }
}

/// usvg escapes only the quotes in an attribute, and an id may hold anything.
fn with_plain_values(markup: &str) -> String {
    let mut is_quoted = false;
    let plain = |letter: char| {
        is_quoted ^= letter == '"';
        if is_quoted && ("&<>".contains(letter) || letter.is_control()) { '_' } else { letter }
    };
    markup.chars().map(plain).collect()
}

/// A file's variants, and what the `data-` attributes of its root say about using them.
#[derive(Clone, Debug)]
pub struct Motif {
    engraved: Vec<SymbolId>,
    sketched: Vec<SymbolId>,
    pub size: f32,
    /// How many stand in a hex with room for them.
    pub count: usize,
    /// The radius that each keeps clear of others.
    pub room: f32,
    /// It stands in for elevations with no art, this far up their range, from 0 to 1.
    pub height: Option<f32>,
    /// It stands in for kinds with no art that have these tags.
    pub tags: Vec<String>,
}

impl Motif {
    /// Never empty.
    pub fn variants(&self, finish: Finish) -> &[SymbolId] {
        match finish {
            Finish::Engraving => &self.engraved,
            Finish::Sketch => &self.sketched,
        }
    }
}

#[derive(Default)]
pub struct Symbols {
    pub all: Vec<Symbol>,
    /// By file name, without its extension.
    pub terrain: BTreeMap<String, Motif>,
    pub signs: BTreeMap<String, Motif>,
}

impl Symbols {
    /// Leaves out files that are not SVG: `headwaters check` reports those.
    pub fn read(rules: &Ruleset, pencil: Rgba) -> Self {
        let mut symbols = Self::default();
        symbols.terrain = symbols.read_folder(rules, "art/terrain/", pencil);
        symbols.signs = symbols.read_folder(rules, "art/signs/", pencil);
        symbols
    }

    fn read_folder(
        &mut self,
        rules: &Ruleset,
        folder: &str,
        pencil: Rgba,
    ) -> BTreeMap<String, Motif> {
        let motifs = rules.assets_under(folder).into_iter().filter_map(|(path, bytes)| {
            let name = path.strip_prefix(folder)?.strip_suffix(".svg")?;
            Some((name.to_owned(), self.read_motif(str::from_utf8(bytes).ok()?, pencil)?))
        });
        motifs.collect()
    }

    fn read_motif(&mut self, text: &str, pencil: Rgba) -> Option<Motif> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text, options).ok()?;
        let root = document.root_element();
        let number =
            |name: &str| root.attribute(name)?.parse().ok().filter(|n: &f32| n.is_finite());
        let has = |name: &str, value: &str| {
            document.descendants().any(|node| node.attribute(name) == Some(value))
        };
        let variants = (1..=MOST_VARIANTS).take_while(|n| has("id", &format!("variant-{n}")));
        let variants = variants.count().max(1);

        let mut read = |finish: &str| -> Option<Vec<SymbolId>> {
            let read_variant = |cell| {
                let style = format!(
                    "svg {{ color: {TINTABLE} }} [id|=variant] {{ display: none }}
                     #variant-{} {{ display: inline }} {finish}",
                    cell + 1
                );
                let tree = usvg::Tree::from_xmltree(&document, &sealed(Some(style))).ok()?;
                let size = tree.size().height().clamp(1.0, LARGEST);
                self.all.push(Symbol { tree, cell, size });
                Some(SymbolId(self.all.len() - 1))
            };
            (0..variants).map(read_variant).collect()
        };
        let engraved = read("")?;
        let sketched = if has("class", "ink") {
            read(&format!(".shade {{ display: none }} .ink {{ stroke: {pencil} }}"))?
        } else {
            engraved.clone()
        };
        let size = self.all[engraved[0].0].size;
        let tags = root.attribute("data-tags").unwrap_or_default().split_whitespace();
        Some(Motif {
            engraved,
            sketched,
            size,
            count: number("data-count").unwrap_or(HEX_WIDTH / size).max(1.0) as usize,
            room: number("data-room").unwrap_or(size * 0.35),
            height: number("data-height"),
            tags: tags.map(str::to_owned).collect(),
        })
    }
}
