//! Real dice, thrown at the table and typed in.

use bevy::prelude::*;
use hexx::Hex;
use thiserror::Error;

use super::method::errand;
use crate::rules::Rules;
use crate::terrain::{Purpose, TypedDice};
use crate::ui::atlas::focus;
use crate::ui::kit::*;

/// What has been typed for each of the seven dice. The next roll uses it up.
#[derive(Resource, Default)]
pub struct OwnDice([String; 7]);

#[derive(Debug, PartialEq, Error)]
#[error("“{0}” is not the face of a die. Type a number, or leave the box empty.")]
pub struct NotAFace(String);

impl OwnDice {
    pub fn read(&self) -> Result<TypedDice, NotAFace> {
        let mut typed = TypedDice::default();
        for (face, text) in typed.iter_mut().zip(self.0.iter().map(|text| text.trim())) {
            if !text.is_empty() {
                *face = Some(text.parse().map_err(|_| NotAFace(text.to_owned()))?);
            }
        }
        // A real d10 shows its ten as a nought.
        let d10 = &mut typed[Purpose::SourceD10 as usize];
        *d10 = d10.map(|face| if face == 0 { 10 } else { face });
        Ok(typed)
    }
}

pub fn form(world: &World, hex: Hex, is_filled: bool) -> El {
    let (rules, typed) = (world.resource::<Rules>(), world.resource::<OwnDice>());
    let boxes = Purpose::ALL.into_iter().enumerate().filter_map(|(index, purpose)| {
        let keep = move |world: &mut World, text| world.resource_mut::<OwnDice>().0[index] = text;
        let name = row().gap(6.0).child(small(errand(purpose)).grow());
        let dice = aside(purpose.dice(rules)?).one_line();
        Some(name.child(dice).child(field(&typed.0[index], keep).width(42.0)))
    });
    (column().gap(3.0))
        .child(aside(
            "Type what you threw, then click a blank hex. An empty box is thrown for you.",
        ))
        .children(boxes)
        .child(roll_button(hex, is_filled))
}

pub fn roll_button(hex: Hex, is_filled: bool) -> El {
    let label = if is_filled { "Roll this hex again" } else { "Roll this hex" };
    button(label, move |world| focus::roll(world, hex))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_as_people_type_them() {
        let typed = |texts: [&str; 7]| OwnDice(texts.map(str::to_owned)).read();
        let faces = [Some(7), Some(10), None, Some(3), None, None, Some(20)];
        assert_eq!(typed([" 7 ", "0", "", "03", " ", "", "20"]), Ok(faces));
        assert_eq!(typed(["", "", "six", "", "", "", ""]), Err(NotAFace("six".to_owned())));
    }
}
