//! The art of the rules in play, made ready for the graphics card.

use std::hash::BuildHasher;

use bevy::prelude::*;
use rustc_hash::FxBuildHasher;

use super::quill::Ink;
use super::{MapSettings, Shown, texture};
use crate::art::{self, Art, Palette, Rgba};
use crate::rules::Rules;

const SYMBOL_PIXELS_A_UNIT: f32 = 2.0;
/// Further levels would bleed between neighbours on the sheet of symbols.
const SYMBOL_LEVELS: u32 = 5;
const GROUND_PIXELS: u32 = 256;
const GRAIN_PIXELS: u32 = 512;

#[derive(Resource)]
pub struct Studio {
    pub art: Art,
    pub(super) rules: Rules,
    pub(super) textures: Textures,
}

/// Slow to make, so kept for as long as the art's files stay the same.
#[derive(Clone)]
pub(super) struct Textures {
    made_from: (u64, Palette),
    pub ground: Handle<Image>,
    pub plain: Handle<Ink>,
    pub symbols: Handle<Ink>,
    pub frames: Vec<Rect>,
    pub grain: Option<Handle<Ink>>,
}

pub fn colour(Rgba([red, green, blue, alpha]): Rgba) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

pub(super) fn furnish(
    mut commands: Commands,
    (rules, settings, studio): (Res<Rules>, Res<MapSettings>, Option<Res<Studio>>),
    (mut images, mut inks): (ResMut<Assets<Image>>, ResMut<Assets<Ink>>),
    mut shown: ResMut<Shown>,
) {
    let old = studio.as_ref().map(|studio| &studio.textures);
    let same_rules = studio.as_ref().is_some_and(|studio| studio.rules.is(&rules));
    if same_rules && old.is_some_and(|old| old.made_from.1 == settings.palette) {
        return;
    }
    let art = Art::new(&rules, settings.palette);
    let files = rules.assets_under("art/");
    let made_from = (FxBuildHasher.hash_one(files), settings.palette);
    let textures = old.filter(|old| old.made_from == made_from).cloned().unwrap_or_else(|| {
        let ground = images.add(texture::tiles(art.ground_tiles(GROUND_PIXELS)));
        let plain = inks.add(Ink::default());
        let mut ink = |image| inks.add(Ink { picture: Some(images.add(image)) });
        let sheet = art.sheet(SYMBOL_PIXELS_A_UNIT);
        let symbols = ink(texture::ink(sheet.picture, SYMBOL_LEVELS));
        let grain = art::illustration(&rules, "art/map/paper.svg", GRAIN_PIXELS)
            .map(|grain| ink(texture::repeating(texture::ink(grain, 1))));
        Textures { made_from, ground, plain, symbols, frames: sheet.frames, grain }
    });
    commands.insert_resource(Studio { art, rules: rules.clone(), textures });
    shown.redraw();
}
