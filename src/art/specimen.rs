//! One thing drawn by itself in one hex, for a legend or a tileset.

use bevy::math::Vec2;
use hexx::Hex;

use super::motifs::Choice;
use super::noise::Jitter;
use super::river::courses;
use super::scatter::Scatter;
use super::subject::Bed;
use super::{Art, Drawing, HEX_HEIGHT, HEX_WIDTH, Rgba, Stamp, Subject, centre};
use crate::rules::{KindId, Slot, WaterRole};
use crate::terrain::{Finish, Marker};

/// It is centred on the origin, and keeps inside the box of its hex.
#[derive(Clone, Debug, Default)]
pub struct Specimen {
    /// Fills the hex, under the drawing.
    pub wash: Option<Rgba>,
    pub drawing: Drawing,
}

impl Specimen {
    pub fn is_blank(&self) -> bool {
        self.wash.is_none() && self.drawing == Drawing::default()
    }
}

impl Art {
    /// Variant 0 is for showing alone: one symbol stands in the very middle.
    pub fn specimen(&self, subject: Subject, variant: u32) -> Specimen {
        let (hex, mut specimen) = (Hex::ZERO, Specimen::default());
        let drawing = &mut specimen.drawing;
        match subject {
            Subject::Kind(slot, kind) => return self.kind_specimen(slot, kind, variant),
            Subject::River(Bed(reach)) | Subject::Feature(_, Bed(reach)) => {
                let courses = courses(hex, reach, false, 0.0);
                courses.iter().for_each(|course| {
                    self.draw_course(hex, Finish::Engraving, course, &mut drawing.shapes)
                });
                drawing.shapes.sort_by_key(|shape| shape.depth);
                if let (Subject::Feature(feature, _), Some(main)) = (subject, courses.first()) {
                    drawing.stamps.extend(self.feature(hex, Finish::Engraving, feature, main));
                }
            }
            Subject::Peak => {
                let peak = self.sign("peak", hex, Finish::Engraving);
                drawing
                    .stamps
                    .extend(peak.map(|peak| confined(Stamp { tint: self.snow(), ..peak })));
            }
            Subject::Marker(kind) => drawing.stamps.push(self.marker_at(Marker { hex, kind }, 1.3)),
        }
        specimen
    }

    /// Which of `count` specimens to use for a hex.
    pub fn variant_at(&self, hex: Hex, count: u32) -> u32 {
        Jitter::new(hex, "specimen").index(count as usize) as u32
    }

    fn kind_specimen(&self, slot: Slot, kind: KindId, variant: u32) -> Specimen {
        let colours = &self.colours;
        let (look, wash) = match (slot, slot.extra()) {
            (_, Some(extra)) => (&self.extras[extra], None),
            (Slot::ELEVATION, _) => (&self.elevation, None),
            (Slot::VEGETATION, _) => (&self.vegetation, Some(self.vegetation.colour(kind))),
            _ => match self.roles[usize::from(kind.0)] {
                WaterRole::Lake => (&self.water, Some(colours.shallows)),
                WaterRole::Sea => (&self.water, Some(colours.open_water)),
                _ => (&self.water, None),
            },
        };
        let tint = |choice: &Choice| match choice.coloured {
            true => look.colour(kind),
            false if slot == Slot::WATER => wash.unwrap_or(Rgba::WHITE),
            false => wash.unwrap_or(colours.paper),
        };
        // Each variant is what some other hex would hold.
        let elsewhere = Hex::new(variant as i32, slot.index() as i32);
        let mut scatter = Scatter::new(elsewhere, Finish::Engraving, None);
        if let Some(choice) = look.choices.get(kind) {
            scatter.strew(choice, choice.motif.count, tint(choice));
        }
        let home = |it: Stamp| Stamp { hex: Hex::ZERO, at: it.at - centre(elsewhere), ..it };
        let mut drawing = Drawing::default();
        drawing.stamps.extend(scatter.stamps.into_iter().map(home).map(confined));
        if let (0, [only]) = (variant, &mut drawing.stamps[..]) {
            only.at = Vec2::ZERO;
        }
        drawing.sort();
        Specimen { wash, drawing }
    }
}

/// Moved, and made smaller if it must be, to stand well inside the hex at the origin.
fn confined(stamp: Stamp) -> Stamp {
    let size = stamp.size.min(Vec2::splat(HEX_WIDTH * 0.72));
    let room = (HEX_HEIGHT / 2.0 - size.x * 0.45).max(0.0);
    Stamp { at: stamp.at.clamp_length_max(room), size, ..stamp }
}
