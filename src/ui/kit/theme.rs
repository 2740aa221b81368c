//! Colours and type: brown ink on parchment, in one serif family.

use bevy::prelude::*;
use bevy::text::{FontFeatureTag, LetterSpacing, LineHeight};

use crate::art::fonts;

pub const PAPER: Color = Color::srgb_u8(0xf8, 0xf1, 0xde);
/// Buttons, fields and the troughs of meters.
pub const VELLUM: Color = Color::srgb_u8(0xee, 0xe2, 0xc4);
/// Whatever is under the pointer.
pub const LIT: Color = Color::srgb_u8(0xff, 0xfb, 0xf0);
pub const RULE: Color = Color::srgb_u8(0xa8, 0x93, 0x6e);
pub const INK: Color = Color::srgb_u8(0x33, 0x26, 0x1a);
pub const FADED: Color = Color::srgb_u8(0x69, 0x57, 0x40);
/// The next thing to do.
pub const ACCENT: Color = Color::srgb_u8(0x24, 0x4a, 0x5c);
pub const ACCENT_LIT: Color = Color::srgb_u8(0x31, 0x62, 0x78);
pub const GOOD: Color = Color::srgb_u8(0x24, 0x5e, 0x45);
pub const BAD: Color = Color::srgb_u8(0x9c, 0x2c, 0x17);
pub const GILT: Color = Color::srgb_u8(0xc2, 0x8a, 0x1e);
pub const SHADOW: Color = Color::srgba(0.2, 0.13, 0.05, 0.45);
pub const SCRIM: Color = Color::srgba(0.16, 0.11, 0.05, 0.42);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The name of the game.
    Display,
    Title,
    /// Small capitals over a part of a panel.
    Heading,
    /// A number to be read at a glance.
    Figure,
    Body,
    Strong,
    Italic,
    Small,
    SmallStrong,
    SmallItalic,
}

#[derive(Resource)]
pub(super) struct Fonts {
    regular: Handle<Font>,
    italic: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        let [regular, italic, bold] =
            [fonts::Face::Regular, fonts::Face::Italic, fonts::Face::Bold].map(|it| add(it.font()));
        Self { regular, italic, bold }
    }
}

impl Fonts {
    pub fn set_in(&self, face: Face) -> (TextFont, LetterSpacing, LineHeight) {
        let (font, size, spacing) = match face {
            Face::Display => (&self.regular, 62.0, 3.0),
            Face::Title => (&self.regular, 28.0, 0.0),
            Face::Heading => (&self.bold, 16.0, 0.8),
            Face::Figure => (&self.bold, 28.0, 0.0),
            Face::Body => (&self.regular, 18.0, 0.0),
            Face::Strong => (&self.bold, 18.0, 0.0),
            Face::Italic => (&self.italic, 18.0, 0.0),
            Face::Small => (&self.regular, 16.0, 0.0),
            Face::SmallStrong => (&self.bold, 16.0, 0.0),
            Face::SmallItalic => (&self.italic, 16.0, 0.0),
        };
        let mut font = TextFont::from_font_size(size).with_font(font.clone());
        if matches!(face, Face::Display | Face::Heading) {
            font.font_features = [FontFeatureTag::SMALL_CAPS].into();
        }
        let leading = if size > 20.0 { 1.1 } else { 1.2 };
        (font, LetterSpacing::Px(spacing), LineHeight::Px(f32::round(size * leading)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_stands_out_from_every_ground_that_it_is_used_on() {
        let contrast = |a: Color, b: Color| {
            let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
            a.max(b) / a.min(b)
        };
        let on_paper = [INK, FADED, ACCENT, GOOD, BAD].map(|ink| (ink, vec![PAPER, VELLUM, LIT]));
        let reversed = (PAPER, vec![ACCENT, ACCENT_LIT, INK, FADED, GOOD, BAD]);
        for (ink, grounds) in on_paper.into_iter().chain([reversed]) {
            for ground in grounds {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
