//! Lenses, which colour the map by one thing at a time.

use bevy::prelude::*;
use hexx::Hex;

use super::playhead::ChartSoFar;
use crate::art::{Art, Rgba};
use crate::rules::{KindId, Layer, Rules, Slot, WaterRole};
use crate::terrain::{self, Chart, Map, hex_key};
use crate::view::{Studio, Tint};

/// Land further than this from any river is in no basin.
const BASIN_REACH: u32 = 6;
const UNTINTED: Rgba = Rgba([232, 226, 210, 255]);
/// From the lowest to the highest. It darkens all the way, so it reads in grey too.
const HEIGHTS: [Rgba; 4] = [
    Rgba([222, 238, 214, 255]),
    Rgba([226, 208, 140, 255]),
    Rgba([202, 146, 86, 255]),
    Rgba([138, 84, 66, 255]),
];

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Off,
    Layer(Slot),
    Basin,
    Lineage,
}

impl Lens {
    pub fn all(rules: &Rules) -> Vec<(Self, &str)> {
        let layers = rules.shown_layers();
        std::iter::once((Self::Off, "None"))
            .chain(layers.map(|layer| (Self::Layer(layer.slot), layer.name.as_str())))
            .chain([(Self::Basin, "Basins"), (Self::Lineage, "Lineage")])
            .collect()
    }

    /// Where the shares chart is not its key.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Off | Self::Layer(_) => None,
            Self::Basin => {
                Some("Rivers that join share a colour, and so does the land nearest them.")
            }
            Self::Lineage => {
                Some("A hex takes nearly its source’s colour. Click one to trace its line.")
            }
        }
    }
}

/// The hue of each filled hex, oldest first, as far as the lineage lens has needed them.
#[derive(Resource, Default)]
pub struct Lineage(Vec<f32>);

impl Lineage {
    /// Branches part widely near the seed hex and drift slowly further out.
    pub fn catch_up(&mut self, world: &World) {
        let map = Map::of(world);
        for &hex in &map.filled()[self.0.len()..] {
            let source = terrain::source(world, hex).and_then(|source| map.ordinal(source));
            let inherited = source.and_then(|source| self.0.get(source as usize));
            let drift = 7.0 + 150.0 / (self.0.len() as f32 + 1.0).powf(0.4);
            let noise = scatter(hex_key(hex)) * 2.0 - 1.0;
            self.0.push(inherited.map_or(noise * 180.0, |hue| hue + noise * drift));
        }
    }
}

/// A kind's colour through its layer's lens, and in the shares chart.
pub fn kind_colour(art: &Art, layer: &Layer, kind: KindId) -> Rgba {
    match layer.slot {
        Slot::ELEVATION => {
            layer.rank(kind).and_then(|rank| Rgba::along(&HEIGHTS, rank)).unwrap_or(UNTINTED)
        }
        Slot::WATER if layer[kind].role == WaterRole::Dry => UNTINTED,
        Slot::VEGETATION => art.kind_colour(&layer[kind]),
        _ => layer[kind].color.into(),
    }
}

pub fn tint(world: &World) -> Option<Tint<'_>> {
    let (chart, map) = (ChartSoFar::of(world), Map::of(world));
    let art = &world.get_resource::<Studio>()?.art;
    let land: Tint = match *world.resource::<Lens>() {
        Lens::Off => return None,
        Lens::Layer(slot) => {
            let layer = world.resource::<Rules>().layer(slot);
            let kinds = (0..=u8::MAX).take(layer.kinds.len()).map(KindId);
            let colours: Vec<_> = kinds.map(|kind| kind_colour(art, layer, kind).rgb()).collect();
            Box::new(move |hex| Some(colours[usize::from(chart.tile(hex)?.kinds()[slot].0)]))
        }
        Lens::Basin => Box::new(|hex| Some(basin_colour(map, hex))),
        Lens::Lineage => {
            let hues = &world.resource::<Lineage>().0;
            Box::new(|hex| Some(pastel(*hues.get(map.ordinal(hex)? as usize)?, 0.8)))
        }
    };
    Some(Box::new(move |hex| {
        let colour =
            || if map.is_land(hex) { land(hex) } else { Some(art.colours.open_water.rgb()) };
        chart.shows(hex).then(colour)?
    }))
}

fn basin_colour(map: &Map, hex: Hex) -> [u8; 3] {
    let mut rings = (0..=BASIN_REACH).flat_map(|radius| hex.ring(radius));
    let nearest = map.river(hex).or_else(|| rings.find_map(|near| map.river(near)));
    nearest.map_or(UNTINTED.rgb(), |river| {
        let lightness = 0.74 + 0.14 * scatter(river.basin.into());
        let darkened = if map.river(hex).is_some() { 0.1 } else { 0.0 };
        // The golden angle keeps basins that were rolled one after another far apart in hue.
        pastel(river.basin as f32 * 137.508, lightness - darkened)
    })
}

fn pastel(hue: f32, lightness: f32) -> [u8; 3] {
    Srgba::from(Oklcha::lch(lightness, 0.075, hue.rem_euclid(360.0))).to_u8_array_no_alpha()
}

/// From 0 to 1.
fn scatter(key: u64) -> f32 {
    crate::tables::pick(&mut crate::tables::keyed_rng(&[key]), 1 << 16) as f32 / 65536.0
}
