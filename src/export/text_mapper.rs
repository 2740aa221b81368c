//! A map for Text Mapper: a line a hex, a line a river, and the drawings of their types.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use hexx::Hex;

use super::gazetteer::{Gazetteer, anchor};
use super::grid::Number;
use super::{Progress, escape, picture};
use crate::art::{Art, HEX_WIDTH, Rgba, Specimen, Subject};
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
                write!(out, " {}", types.words(subject, places, &art))?;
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

/// A word for each wash and each drawing on the map. Text Mapper puts rivers between the two.
#[derive(Default)]
struct Types {
    words: BTreeMap<Subject, String>,
    washes: Vec<(String, Rgba)>,
    drawings: Vec<(String, Specimen)>,
    taken: BTreeSet<String>,
}

impl Types {
    fn words(&mut self, subject: Subject, places: &Gazetteer, art: &Art) -> &str {
        self.words.entry(subject).or_insert_with(|| {
            let (id, mut specimen) = (subject.id(places.rules), art.specimen(subject, 1));
            let word = unused(id, &mut self.taken);
            let Some(wash) = specimen.wash.take() else {
                self.drawings.push((word.clone(), specimen));
                return word;
            };
            self.washes.push((word.clone(), wash));
            let symbols = unused(&format!("{word}-art"), &mut self.taken);
            self.drawings.push((symbols.clone(), specimen));
            format!("{word} {symbols}")
        })
    }
}

/// As like `id` as Text Mapper allows.
fn unused(id: &str, taken: &mut BTreeSet<String>) -> String {
    let mut word = id.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    if !word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        word.insert_str(0, "kind-");
    }
    let is_ours = |word: &str| word == "default" || RIVERS.iter().any(|river| river.1 == word);
    while is_ours(&word) || !taken.insert(word.clone()) {
        word.push_str("-hex");
    }
    word
}

fn definitions(art: &Art, types: &Types, out: &mut dyn Write) -> io::Result<()> {
    let colours = &art.colours;
    let (ink, paper) = (colours.ink, colours.paper);
    writeln!(out, r#"default attributes fill="none" stroke="{ink}" stroke-opacity=".3""#)?;
    writeln!(out, r#"text font-size="16pt" dy="10px" fill="{ink}" opacity=".6""#)?;
    writeln!(out, r#"label font-size="22pt" font-family="serif" fill="{ink}""#)?;
    writeln!(out, r#"glow stroke="{paper}" stroke-width="5pt""#)?;
    for (_, name, width) in RIVERS {
        let stroke = format!(
            r#"stroke="{}" stroke-width="{width}""#,
            colours.water_ink.mixed(colours.shallows, 0.5)
        );
        writeln!(out, r#"{name} path attributes {stroke} fill="none" stroke-linecap="round""#)?;
    }
    for (name, wash) in &types.washes {
        writeln!(out, r#"{name} attributes fill="{wash}""#)?;
    }
    let mut symbols = BTreeSet::new();
    for (name, specimen) in &types.drawings {
        symbols.extend(specimen.drawing.stamps.iter().map(|stamp| stamp.symbol));
        write!(out, r#"{name} xml <g transform="scale({})">"#, WIDTH / HEX_WIDTH)?;
        picture::write_inline(art, &picture::specimen_marks(specimen, 0.0), out)?;
        writeln!(out, "</g>")?;
    }
    symbols.into_iter().try_for_each(|id| writeln!(out, "{}", picture::symbol_markup(art, id)))
}
