//! A map for Text Mapper: a line a hex, a line a river, and the drawings of their types.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use hexx::Hex;

use super::gazetteer::{Gazetteer, anchor};
use super::grid::Number;
use super::{Progress, escape, picture};
use crate::art::{Art, HEX_WIDTH, Subject};
use crate::rules::Slot;
use crate::terrain::{Direction, Reach, Width};

/// Of a hex in Text Mapper, from corner to corner.
const WIDTH: f32 = 200.0;
const RIVERS: [(Width, &str, u8); 3] =
    [(Width::Stream, "stream", 6), (Width::River, "river", 12), (Width::Great, "great-river", 22)];

pub fn write(places: &Gazetteer, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    let art = places.art();
    let mut types = Types::default();
    writeln!(out, "# {}", escape::text_mapper(places.options.title()))?;
    for tile in places.tiles_with(progress) {
        write!(out, "{}", coordinate(places, tile.hex))?;
        let signs = places.markers_at(tile.hex).iter().copied().map(Subject::Marker);
        for subject in art.subjects(&tile).into_iter().chain(signs) {
            if !matches!(subject, Subject::River(_) | Subject::Feature(..)) {
                write!(out, " {}", types.name(subject, places))?;
            }
        }
        let here = places.labels_at(tile.hex).filter(|label| anchor(label) == Some(tile.hex));
        let names: Vec<_> = here.map(|label| label.text.as_str()).collect();
        if !names.is_empty() {
            write!(out, " \"{}\"", escape::text_mapper(&names.join(", ")))?;
        }
        writeln!(out)?;
    }
    for (width, name, _) in RIVERS {
        for run in runs(places, width) {
            let hexes: Vec<_> = run.into_iter().map(|hex| coordinate(places, hex)).collect();
            writeln!(out, "{} {name}", hexes.join("-"))?;
        }
    }
    definitions(&art, &types, out)
}

fn coordinate(places: &Gazetteer, hex: Hex) -> String {
    // A river may run one hex off the map, so a map of 99 needs the long form too.
    let Number { column, row, .. } = places.grid.number(hex);
    match places.grid.columns.max(places.grid.rows) {
        ..99 => format!("{column:02}{row:02}"),
        _ => format!("{column:02}.{row:02}.00"),
    }
}

/// The lines that water of one width follows, downstream. Each step is in exactly one.
fn runs(places: &Gazetteer, width: Width) -> impl Iterator<Item = Vec<Hex>> {
    let reach = move |hex| places.chart.tile(hex)?.reach.filter(|it: &Reach| it.width == width);
    let next = move |hex| Some(reach(hex)?.flows_to?.of(hex));
    let feeder = move |hex| {
        Direction::ALL.into_iter().map(|side| side.of(hex)).find(|&from| next(from) == Some(hex))
    };
    let heads =
        places.hexes.iter().filter(move |&&hex| next(hex).is_some() && feeder(hex).is_none());
    heads.map(move |&head| {
        let mut run = vec![head];
        let mut from = head;
        while let Some(to) = next(from) {
            run.push(to);
            if feeder(to) != Some(from) {
                break;
            }
            from = to;
        }
        run
    })
}

/// A word for each thing on the map, which no other has.
#[derive(Default)]
struct Types {
    names: BTreeMap<Subject, String>,
    taken: BTreeSet<String>,
}

impl Types {
    fn name(&mut self, subject: Subject, places: &Gazetteer) -> &str {
        self.names.entry(subject).or_insert_with(|| {
            let id = subject.id(places.rules).to_lowercase();
            let mut name = id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
            if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
                name.insert_str(0, "kind-");
            }
            let is_ours = |name: &str| name == "default" || RIVERS.iter().any(|it| it.1 == name);
            while is_ours(&name) || !self.taken.insert(name.clone()) {
                name.push_str("-hex");
            }
            name
        })
    }
}

fn definitions(art: &Art, types: &Types, out: &mut dyn Write) -> io::Result<()> {
    let colours = &art.colours;
    let (ink, paper) = (colours.ink, colours.paper);
    writeln!(out, r#"default attributes fill="none" stroke="{ink}" stroke-opacity=".3""#)?;
    writeln!(out, r#"text font-size="16pt" dy="10px" fill="{ink}" opacity=".6""#)?;
    writeln!(out, r#"label font-size="22pt" font-family="serif" fill="{ink}""#)?;
    writeln!(out, r#"glow stroke="{paper}" stroke-width="5pt""#)?;
    for (_, name, width) in RIVERS {
        let stroke = format!(r#"stroke="{}" stroke-width="{width}""#, colours.water_ink);
        writeln!(out, r#"{name} path attributes {stroke} fill="none" stroke-linecap="round""#)?;
    }
    let mut symbols = BTreeSet::new();
    for (&subject, name) in &types.names {
        let specimen = art.specimen(subject, 0);
        symbols.extend(specimen.drawing.stamps.iter().map(|stamp| stamp.symbol));
        let is_ground = matches!(subject, Subject::Kind(Slot::VEGETATION | Slot::WATER, _));
        let wash = specimen.wash.filter(|_| is_ground);
        if let (Some(wash), true) = (wash, specimen.drawing.stamps.is_empty()) {
            writeln!(out, r#"{name} attributes fill="{wash}""#)?;
            continue;
        }
        // A type with attributes goes under the rivers, but cannot have a drawing of its own.
        write!(out, r#"{name} xml <g transform="scale({})">"#, WIDTH / HEX_WIDTH)?;
        picture::write_inline(art, &picture::specimen_marks(&specimen, 0.0), out)?;
        writeln!(out, "</g>")?;
    }
    symbols.into_iter().try_for_each(|id| writeln!(out, "{}", picture::symbol_markup(art, id)))
}
