//! The source of a hex, and the dice that made it.

use hexx::Hex;

use crate::tables::Roll;
use crate::terrain::{Die, Direction, Provenance, Purpose};
use crate::ui::campaign::dice::die;
use crate::ui::kit::*;

pub fn dice(hex: Hex, made: &Provenance) -> El {
    let is_of_a_die = |roll: &Roll| made.dice.iter().any(|die| die.purpose.table() == roll.table);
    let others = made.rolls.iter().filter(|roll| !is_of_a_die(roll));
    column()
        .gap(2.0)
        .child(rule())
        .children(made.dice.iter().map(|die| thrown(hex, made, die)))
        .children(others.map(|roll| small(cell(roll))))
        .children(made.notes.iter().map(aside))
}

fn thrown(hex: Hex, made: &Provenance, thrown: &Die) -> El {
    let name = match thrown.purpose {
        Purpose::SourceD12 | Purpose::SourceD10 => "Source hex",
        Purpose::Elevation => "Elevation",
        Purpose::Vegetation => "Vegetation",
        Purpose::Water => "Water",
        Purpose::Course => "River’s course",
        Purpose::Feature => "River’s feature",
    };
    let roll = made.rolls.iter().find(|roll| roll.table == thrown.purpose.table());
    let meaning = match (roll, thrown.purpose) {
        (Some(roll), _) => small(cell(roll)),
        (_, Purpose::SourceD12 | Purpose::SourceD10) if thrown.used => small(source(hex, made)),
        (_, Purpose::SourceD12) if made.neighbours.len() == 1 => small(source(hex, made)),
        _ => aside("Not needed"),
    };
    let dice = &thrown.dice;
    let sides = dice.sides().map_or(0, u32::from);
    let words =
        column().grow().child(text(Face::SmallStrong, format!("{name}, {dice}"))).child(meaning);
    row().gap(7.0).child(die(sides, thrown.face, 36.0)).child(words)
}

fn source(hex: Hex, made: &Provenance) -> String {
    let side = made.source.and_then(|source| Direction::between(hex, source));
    match (side, made.neighbours.len()) {
        (None, _) => "Since erased".to_owned(),
        (Some(side), 1) => format!("To the {}: the only one", side.name()),
        (Some(side), count) => format!("To the {}, one of {count}", side.name()),
    }
}

fn cell(Roll { heading, result, .. }: &Roll) -> String {
    if heading.is_empty() { result.clone() } else { format!("From {heading}: {result}") }
}
