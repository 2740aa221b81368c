//! The few things that a picture is made of, in map units.

use bevy::math::{Rect, Vec2};
use hexx::Hex;
use resvg::tiny_skia::{Path, Transform};
use rustc_hash::FxHashSet;

use crate::art::fonts::{Face, Type};
use crate::art::{
    Art, Form, GRID_WIDTH, Lettering, Rgba, Shape, Specimen, Stamp, chains, corners,
    cross_sections, pen,
};
use crate::export::grid::Number;
use crate::terrain::Direction;

pub const NUMBERS: Type = Type { face: Face::Regular, size: 13.0, tracking: 0.0 };

#[derive(Clone, Debug)]
pub enum Mark {
    Fill(Path, Rgba),
    Stroke(Path, Rgba, f32),
    Stamp(Stamp),
    /// The outline of `text`, over a halo of some colour and width.
    Text {
        text: String,
        outline: Path,
        colour: Rgba,
        halo: Option<(Rgba, f32)>,
    },
    Number(Number, Vec2),
}

impl Mark {
    pub fn name(text: &str, lettering: Lettering) -> impl Iterator<Item = Self> {
        let Lettering { outline, colour, halo, halo_width, veils, .. } = lettering;
        let veils =
            veils.into_iter().map(|(path, colour, width)| Self::Stroke(path, colour, width));
        let halo = Some((halo, halo_width));
        veils.chain([Self::Text { text: text.to_owned(), outline, colour, halo }])
    }

    /// A level line, centred on `at`, and made smaller if it is wider than `room`.
    pub fn line(text: &str, style: Type, at: Vec2, room: f32, colour: Rgba) -> Option<Self> {
        const LONGEST: usize = 200;
        let text: String = text.chars().take(LONGEST).collect();
        let size = style.size * (room / style.width(&text)).min(1.0);
        let outline = Type { size, ..style }.line(&text, at)?;
        Some(Self::Text { text, outline, colour, halo: None })
    }

    /// Enlarged about the origin, and then moved to `at`.
    pub fn placed(self, scale: f32, at: Vec2) -> Option<Self> {
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, at.x, at.y);
        Some(match self {
            Self::Fill(path, colour) => Self::Fill(path.transform(transform)?, colour),
            Self::Stroke(path, colour, width) => {
                Self::Stroke(path.transform(transform)?, colour, width * scale)
            }
            Self::Stamp(it) => {
                Self::Stamp(Stamp { at: at + it.at * scale, size: it.size * scale, ..it })
            }
            Self::Text { text, outline, colour, halo } => {
                let halo = halo.map(|(colour, width)| (colour, width * scale));
                Self::Text { text, outline: outline.transform(transform)?, colour, halo }
            }
            Self::Number(number, own) => Self::Number(number, at + own * scale),
        })
    }

    /// It paints nothing outside this.
    pub fn bounds(&self) -> Rect {
        let of = |path: &Path, outset: f32| {
            let ink = path.bounds();
            Rect::new(ink.left(), ink.top(), ink.right(), ink.bottom()).inflate(outset)
        };
        match self {
            Self::Fill(path, _) => of(path, 1.0),
            Self::Stroke(path, _, width) => of(path, *width),
            Self::Stamp(stamp) => Rect::from_center_size(stamp.at, stamp.size * 1.5),
            Self::Text { outline, halo, .. } => of(outline, halo.map_or(1.0, |halo| halo.1)),
            Self::Number(_, at) => Rect::from_center_size(*at, Vec2::splat(NUMBERS.size * 8.0)),
        }
    }
}

/// Shapes of one depth and colour become one path, so that no seam shows between hexes.
pub fn shapes(shapes: &[Shape]) -> impl Iterator<Item = Mark> {
    shapes.chunk_by(|a, b| (a.depth, a.colour) == (b.depth, b.colour)).filter_map(|alike| {
        let (mut edges, mut outlines) = (Vec::new(), Vec::new());
        for shape in alike {
            match &shape.form {
                Form::Patch(own) => edges.extend(own),
                Form::Ribbon(points) => {
                    let bank = |side: f32| {
                        cross_sections(points)
                            .map(move |(at, across, half)| at + across * half * side)
                    };
                    outlines.push(bank(-1.0).chain(bank(1.0).rev()).collect());
                }
            }
        }
        outlines.extend(chains(edges));
        Some(Mark::Fill(pen::polygons(outlines)?, alike[0].colour))
    })
}

/// Each side once: a hex draws its three lower sides, and those above that no other does.
pub fn grid(hexes: &[Hex], art: &Art) -> Option<Mark> {
    let all: FxHashSet<Hex> = hexes.iter().copied().collect();
    let mut lines = Vec::new();
    for &hex in hexes {
        let corners = corners(hex);
        lines.push(corners[..4].to_vec());
        for (from, side) in
            (3..).zip([Direction::NorthWest, Direction::North, Direction::NorthEast])
        {
            if !all.contains(&side.of(hex)) {
                lines.push(vec![corners[from], corners[(from + 1) % 6]]);
            }
        }
    }
    Some(Mark::Stroke(pen::lines(lines)?, art.grid_colour(), GRID_WIDTH))
}

/// Its wash is larger than a hex by the share `bleed`.
pub fn specimen_marks(specimen: &Specimen, bleed: f32) -> Vec<Mark> {
    let hex = pen::polygons([corners(Hex::ZERO).map(|corner| corner * (1.0 + bleed))]);
    let wash = hex.zip(specimen.wash).map(|(hex, colour)| Mark::Fill(hex, colour));
    let stamps = specimen.drawing.stamps.iter().copied().map(Mark::Stamp);
    wash.into_iter().chain(shapes(&specimen.drawing.shapes)).chain(stamps).collect()
}
