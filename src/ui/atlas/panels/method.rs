//! The method, as it fell for one hex: seven dice, the source, and the table cell that each hit.

use bevy::prelude::*;
use hexx::Hex;

use super::stretched;
use crate::rules::Rules;
use crate::tables::{Roll, Table};
use crate::terrain::{Die, Provenance, Purpose};
use crate::ui::atlas::focus;
use crate::ui::campaign::dice;
use crate::ui::kit::theme::{ACCENT, GILT, INK, LIT, PAPER, VELLUM};
use crate::ui::kit::*;

/// Of a longer table, only the cells round the one that was hit are shown.
const MOST_CELLS: usize = 8;
const DIE_SIZE: f32 = 40.0;

pub fn rolls(world: &World, hex: Hex) -> El {
    let Some(made) = focus::provenance(world, hex) else { return column() };
    let rules = world.resource::<Rules>();
    let dice = row().justify(JustifyContent::SpaceBetween).children(made.dice.iter().map(die));
    (column().gap(6.0).child(dice))
        .children(source(&made, hex))
        .children(made.rolls.iter().map(|roll| table_row(rules, roll)))
        .children(made.notes.iter().map(aside))
}

/// What a die is thrown for.
pub fn errand(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::SourceD12 => "Source, of 2, 3, 4 or 6 neighbours",
        Purpose::SourceD10 => "Source, of 5 neighbours",
        Purpose::Elevation => "Elevation",
        Purpose::Vegetation => "Vegetation",
        Purpose::Water => "Water",
        Purpose::Course => "A river’s course",
        Purpose::Feature => "A river’s feature",
    }
}

fn die(die: &Die) -> El {
    let face = match die.used {
        true => dice::die(die.dice.sides().unwrap_or_default().into(), die.face, DIE_SIZE),
        false => {
            column().width(DIE_SIZE).height(DIE_SIZE).centred().child(aside(die.face).one_line())
        }
    };
    let face = face.when(die.typed, |face| face.fill(GILT).round(DIE_SIZE / 2.0));
    let fate = if die.used { "" } else { ". Not needed here" };
    let hand = if die.typed { ". Your own die" } else { "" };
    (column().centred().child(face))
        .child(aside(&die.dice).one_line())
        .hint(format!("{}{hand}{fate}.", errand(die.purpose)))
}

fn source(made: &Provenance, hex: Hex) -> Option<El> {
    let chooser = made.dice.iter().take(2).find(|die| die.used);
    let how = chooser
        .map_or("only one neighbour".to_owned(), |die| format!("{} on the {}", die.face, die.dice));
    let cells = made.neighbours.iter().zip(1..).map(|(neighbour, number)| {
        let is_hit = made.source == Some(neighbour.side.of(hex));
        let faces = chooser.map(|_| small(format!("{}–{}", neighbour.faces.0, neighbour.faces.1)));
        (cell(is_hit).children(faces.map(El::one_line)).child(focus::numeral(number, false)))
            .hint(format!("The neighbour to the {}.", neighbour.side.name()))
    });
    (!made.neighbours.is_empty()).then(|| step("Source", how, cells))
}

fn table_row(rules: &Rules, roll: &Roll) -> El {
    let layer = rules.layers.iter().find(|layer| layer.table().name.name == roll.table);
    let purpose = Purpose::ALL.into_iter().find(|purpose| purpose.table() == roll.table);
    let name = layer.map(|it| it.name.as_str()).or(purpose.map(errand)).unwrap_or(&roll.table);
    let thrown = roll.dice.as_ref().map(|dice| format!("{} on the {dice}", roll.rolled));
    let has_choice = find_table(rules, roll).is_none_or(|table| table.columns.len() > 1);
    let from = has_choice.then(|| format!("from {}", roll.heading));
    let how = from.into_iter().chain(thrown).collect::<Vec<_>>().join(", ");

    let hit = (roll.faces.clone(), roll.result.clone());
    let mut cells =
        cells_of(rules, roll).filter(|cells| cells.contains(&hit)).unwrap_or(vec![hit.clone()]);
    let place = cells.iter().position(|cell| *cell == hit).unwrap_or(0);
    cells.drain(..place.saturating_sub(MOST_CELLS / 2).min(cells.len().saturating_sub(MOST_CELLS)));
    let cells = cells.into_iter().take(MOST_CELLS).map(|own| {
        let words = [own.0.replace(" to ", "–"), own.1.clone()];
        cell(own == hit).children(words.map(|words| small(words).one_line()))
    });
    step(name, how, cells)
}

fn find_table<'a>(rules: &'a Rules, roll: &Roll) -> Option<&'a Table> {
    let of_layers = rules.layers.iter().flat_map(|layer| layer.tables());
    let of_words = rules.words(&roll.table).map(|words| -> &Table { &words.table });
    of_layers.chain(of_words).find(|table| table.name.name == roll.table)
}

/// The faces and result of each cell in the row that was read, in the order of their faces.
fn cells_of(rules: &Rules, roll: &Roll) -> Option<Vec<(String, String)>> {
    let table = find_table(rules, roll)?;
    let column = table.columns.iter().position(|column| column.heading.text == roll.heading)?;
    let mut entries: Vec<_> = table.entries_of(column).iter().filter(|it| it.ways > 0).collect();
    entries.sort_by_key(|entry| entry.faces.totals().next());
    Some(entries.iter().map(|it| (it.faces.to_string(), it.result.text.clone())).collect())
}

fn step(name: &str, how: String, cells: impl Iterator<Item = El>) -> El {
    (column().gap(2.0).child(row().gap(8.0).wrap().child(heading(name)).child(aside(how))))
        .child(row().gap(2.0).wrap().align(AlignItems::Stretch).children(cells))
}

fn cell(is_hit: bool) -> El {
    let (fill, edge, ink) = if is_hit { (ACCENT, ACCENT, PAPER) } else { (LIT, VELLUM, INK) };
    stretched(column().centred().pad(3.0, 2.0).round(2.0).fill(fill).border(edge).ink(ink))
}
