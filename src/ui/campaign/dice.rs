//! Dice, tumbling or at rest.

use bevy::prelude::*;

use crate::campaign::{Report, Roll};
use crate::ui::kit::theme::{BAD, GOOD, INK};
use crate::ui::kit::*;

/// The rolls of an entry that are worth watching: all but the hazards that did not happen.
pub fn telling(report: &Report) -> impl Iterator<Item = Roll> {
    report.rolls.iter().copied().filter(|roll| roll.came_about() || !roll.purpose.is_hazard())
}

/// A die of this many sides, with a number on it.
pub fn die(sides: u32, face: impl ToString, size: f32) -> El {
    let shape = if [10, 12, 20].contains(&sides) { sides } else { 6 };
    let face = text(if size > 50.0 { Face::Strong } else { Face::SmallStrong }, face);
    let number = column().cover().centred().child(face.one_line().ink(INK));
    El::default().width(size).height(size).child(icon(&format!("d{shape}"), size)).child(number)
}

/// `tumble` runs from 1 down to 0. The faces that flash by are no rolls: they follow from it.
fn tumbling(digit: u8, write: fn(u8) -> String, size: f32, tumble: f32, spin: f32) -> El {
    let left = tumble * tumble;
    let passing = (f32::from(digit) + 7.0 * (left * 9.0).ceil()) as u8;
    let hop = -0.3 * size * tumble * (left * 12.0).sin().abs();
    die(10, write(passing), size).transformed(UiTransform {
        translation: Val2::px(-0.6 * size * left, hop),
        rotation: Rot2::radians(spin * left),
        ..default()
    })
}

/// A d100 as its two dice, and what they mean.
pub fn large(roll: Roll, tumble: f32) -> El {
    let tens = tumbling(roll.face / 10, |digit| format!("{}0", digit % 10), 58.0, tumble, -9.0);
    let units = tumbling(roll.face % 10, |digit| (digit % 10).to_string(), 58.0, tumble, -13.0);
    let verdict = if roll.went_well() { "Success" } else { "Failure" };
    let words = column()
        .child(small(format!("{} or less on a d100", roll.chance.0)).faded())
        .child(judged(strong(format!("Rolled {}: {verdict}", roll.face)), roll, tumble));
    row().gap(6.0).rigid().centred().child(tens).child(units).child(words.pad(8.0, 0.0))
}

pub fn compact(roll: Roll, tumble: f32) -> El {
    let face = if tumble > 0.0 { roll.face % 50 } else { roll.face };
    let die = tumbling(face, |face| face.to_string(), 38.0, tumble, -9.0);
    let words = format!("{}, on {} or less", roll.purpose.name(), roll.chance.0);
    let verdict = text(Face::SmallStrong, if roll.came_about() { "Yes" } else { "No" });
    let words = column().grow().child(small(words).faded()).child(judged(verdict, roll, tumble));
    row().gap(6.0).child(die).child(words)
}

fn judged(verdict: El, roll: Roll, tumble: f32) -> El {
    verdict.ink(if roll.went_well() { GOOD } else { BAD }).hidden(tumble > 0.0)
}
