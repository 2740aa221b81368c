//! What a known hex means to a party: its tags, forage, water and sickliness.

use super::Outlook;
use crate::campaign::{Days, Known, Percent};
use crate::rules::content::{Role, Stat};
use crate::rules::{Going, Kind, WaterRole};
use crate::terrain::{RiverFeature, Tile};

impl<'w> Outlook<'w> {
    /// The hex's kind in each layer.
    pub fn kinds(&self, tile: &Tile) -> impl Iterator<Item = &'w Kind> + use<'w> {
        let rules = self.rules;
        let extras = rules.extra_layers().zip(tile.extras);
        let layers = [
            (rules.elevation(), tile.elevation),
            (rules.vegetation(), tile.vegetation),
            (rules.water(), tile.water),
        ];
        layers.into_iter().chain(extras).map(|(layer, kind)| &layer[kind])
    }

    pub fn water_role(&self, tile: &Tile) -> WaterRole {
        self.rules.water()[tile.water].role
    }

    /// One of the hex's [`Going`] figures, summed over its layers.
    pub fn going(&self, tile: &Tile, figure: impl Fn(&Going) -> i16) -> i32 {
        self.kinds(tile).map(|kind| i32::from(figure(&kind.going))).sum()
    }

    pub fn has_tag(&self, known: &Known, tag: &str) -> bool {
        let feature = known.tile.reach.and_then(|reach| reach.feature);
        match (tag, feature) {
            ("coast", _) if known.beside_sea => true,
            ("cataract", Some(RiverFeature::Cataract))
            | ("waterfall", Some(RiverFeature::Waterfall(_)))
            | ("gorge", Some(RiverFeature::Gorge))
            | ("ford", Some(RiverFeature::Ford)) => true,
            _ => self.kinds(&known.tile).any(|kind| kind.tags.iter().any(|own| own == tag)),
        }
    }

    pub fn is_thirsty(&self, known: &Known) -> bool {
        self.season().1.thirsty_tags.iter().any(|tag| self.has_tag(known, tag))
            && !self.has_tag(known, &self.content().food.water_tag)
            && self.society.port_at(known.tile.hex).is_none()
    }

    /// The share of its rations that the party gathers in a hex, or may expect in a blank one.
    pub fn forage(&self, known: Option<&Known>) -> Percent {
        self.forage_at_pace(known, 0)
    }

    pub(super) fn forage_at_pace(&self, known: Option<&Known>, pace: i8) -> Percent {
        let food = &self.content().food;
        let land = known.map_or(food.usual_forage.into(), |known| {
            self.going(&known.tile, |going| going.forage) - self.wear(known)
        });
        let share = land
            + i32::from(self.season().1.forage)
            + i32::from(pace)
            + self.party().stat(Stat::Foraging);
        Percent::of(share.min(food.most_forage.into()))
    }

    pub(super) fn wear(&self, known: &Known) -> i32 {
        i32::from(known.worn) * i32::from(self.content().food.wear)
    }

    /// The food that the party takes from its stores over `days`.
    pub fn rations(&self, days: Days, forage: Percent) -> u32 {
        let whole = u64::from(self.party().people) * u64::from(days.0);
        (whole * u64::from(100 - forage.0)).div_ceil(100).min(u32::MAX.into()) as u32
    }

    /// How long the food will last in usual country.
    pub fn food_lasts(&self) -> Days {
        let a_hundred_days = self.rations(Days(100), self.forage(None)).max(1);
        Days::of(i64::from(self.party().count(Role::Food)) * 100 / i64::from(a_hundred_days))
    }

    /// How many rings of hexes the party sees from a hex.
    pub fn sight(&self, tile: &Tile) -> u8 {
        let furthest = self.content().travel.furthest_sight.into();
        (1 + self.going(tile, |going| going.sight)).min(furthest).max(1) as u8
    }
}
