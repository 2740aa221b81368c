//! A picture as SVG. Letters are outlines, so that it looks the same without our font.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::io::{self, Write};

use bevy::math::{UVec2, Vec2};
use resvg::tiny_skia::{Path, PathSegment, Point};

use super::Plate;
use super::marks::{Mark, NUMBERS};
use crate::art::{Art, Rgba, SymbolId, fonts};
use crate::export::Progress;
use crate::export::escape::xml;

impl Plate<'_> {
    pub fn svg(&self, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
        let (art, UVec2 { x: width, y: height }) = (&self.art, self.page.pixels());
        let Vec2 { x, y } = self.page.sheet.min;
        let Vec2 { x: across, y: down } =
            self.page.pixels().as_vec2() / self.page.pixels_per_unit();
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#
        )?;
        write!(out, r#" xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
        writeln!(out, r#" viewBox="{x} {y} {across} {down}">"#)?;
        writeln!(out, "<title>{}</title>", xml(self.places.options.title()))?;
        let paper = art.colours.paper;
        writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="{across}" height="{down}" fill="{paper}"/>"#
        )?;

        let land = self.land(&self.chart(), self.page.sheet);
        let groups = [("land", &land), ("names", &self.names), ("furniture", &self.furniture)];
        let symbols = groups.iter().flat_map(|group| group.1).filter_map(|mark| match mark {
            Mark::Stamp(stamp) => Some(stamp.symbol),
            _ => None,
        });
        writeln!(out, "<defs>")?;
        for symbol in symbols.collect::<BTreeSet<_>>() {
            writeln!(out, "{}", symbol_markup(art, symbol))?;
        }
        writeln!(out, "</defs>")?;
        progress(0.5);
        for (id, marks) in groups {
            write!(out, r#"<g id="{id}" font-family="{}, serif""#, fonts::FAMILY)?;
            writeln!(out, r#" stroke-linecap="round" stroke-linejoin="round">"#)?;
            marks.iter().try_for_each(|mark| writeln!(out, "{}", element(art, mark)))?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }
}

/// What the elements of [`write_inline`] refer to.
pub fn symbol_markup(art: &Art, symbol: SymbolId) -> String {
    art.symbol(symbol).markup(&format!("s_{}", symbol.0))
}

/// Elements on one line, for a document that something else writes.
pub fn write_inline(art: &Art, marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    marks.iter().try_for_each(|mark| write!(out, "{}", element(art, mark)))
}

fn element(art: &Art, mark: &Mark) -> impl Display {
    fmt::from_fn(move |f| match mark {
        Mark::Fill(path, colour) => write!(f, "<path{}{}/>", paint("fill", *colour), data(path)),
        Mark::Stroke(path, colour, width) => {
            write!(f, r#"<path fill="none"{}{}/>"#, stroke(*colour, *width), data(path))
        }
        Mark::Stamp(stamp) => {
            let turn = Vec2::from_angle(stamp.turn) * stamp.size.y / art.symbol(stamp.symbol).size;
            let [a, b, c] = [turn.x, turn.y, -turn.y].map(hundredths);
            let (id, [x, y]) = (stamp.symbol.0, stamp.at.to_array().map(tenths));
            write!(f, r##"<use xlink:href="#s_{id}" color="{}""##, stamp.tint)?;
            write!(f, r#" transform="matrix({a} {b} {c} {a} {x} {y})"/>"#)
        }
        Mark::Text { text, outline, colour, halo } => {
            write!(f, "<path{}", paint("fill", *colour))?;
            if let Some((halo, width)) = *halo {
                write!(f, r#"{} paint-order="stroke""#, stroke(halo, width))?;
            }
            write!(f, "{}><title>{}</title></path>", data(outline), xml(text))
        }
        Mark::Number(number, at) => {
            let (size, colours) = (NUMBERS.size, &art.colours);
            let (x, y) = (tenths(at.x), tenths(at.y + size * 0.28));
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle""#)?;
            let (ink, halo) = (paint("fill", colours.ink), stroke(colours.paper, size * 0.25));
            write!(f, r#"{ink}{halo} paint-order="stroke">{number}</text>"#)
        }
    })
}

fn paint(property: &str, colour: Rgba) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, r#" {property}="{colour}""#)?;
        match colour.0[3] {
            u8::MAX => Ok(()),
            _ => write!(f, r#" {property}-opacity="{}""#, hundredths(colour.opacity())),
        }
    })
}

fn stroke(colour: Rgba, width: f32) -> String {
    format!(r#"{} stroke-width="{}""#, paint("stroke", colour), hundredths(width))
}

fn data(path: &Path) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(" d=\"")?;
        for segment in path.segments() {
            let (command, points): (_, &[Point]) = match segment {
                PathSegment::MoveTo(to) => ("M", &[to]),
                PathSegment::LineTo(to) => ("L", &[to]),
                PathSegment::QuadTo(by, to) => ("Q", &[by, to]),
                PathSegment::CubicTo(first, second, to) => ("C", &[first, second, to]),
                PathSegment::Close => ("Z", &[]),
            };
            f.write_str(command)?;
            for (index, point) in points.iter().enumerate() {
                let space = if index == 0 { "" } else { " " };
                write!(f, "{space}{} {}", tenths(point.x), tenths(point.y))?;
            }
        }
        f.write_str("\"")
    })
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0 + 0.0
}

fn hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0 + 0.0
}
