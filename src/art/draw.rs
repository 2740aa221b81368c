//! Draws hexes: their water, then all that stands on their land.

use bevy::math::Vec2;
use hexx::Hex;

use super::around::Around;
use super::motifs::Choice;
use super::river::{Course, heading};
use super::scatter::Scatter;
use super::shore::Wetness;
use super::{Art, Drawing, Rgba, Stamp, centre};
use crate::rules::WaterRole;
use crate::terrain::{Chart, Finish, Marker, MarkerKind, RiverFeature, Tile};

impl Art {
    /// Each hex's drawing depends only on it and its neighbours. Blank hexes draw nothing.
    pub fn draw(&self, chart: &dyn Chart, hexes: impl IntoIterator<Item = Hex>) -> Drawing {
        let (mut drawing, mut foremost) = (Drawing::default(), Vec::new());
        for around in hexes.into_iter().filter_map(|hex| Around::of(chart, hex)) {
            self.draw_hex(&around, &mut drawing, &mut foremost);
        }
        drawing.sort();
        drawing.stamps.append(&mut foremost);
        drawing
    }

    /// No neighbour's mountains may hide what goes in `foremost`.
    fn draw_hex(&self, around: &Around, drawing: &mut Drawing, foremost: &mut Vec<Stamp>) {
        let tile = &around.tile;
        let wetness = Wetness::of(self, around);
        if let Some(wetness) = &wetness {
            self.draw_shore(around, wetness, &mut drawing.shapes);
        }
        let courses = self.courses(tile);
        for course in &courses {
            self.draw_course(tile.hex, around.finish, course, &mut drawing.shapes);
        }

        let afloat = self.is_open_water(tile);
        let mut scatter =
            Scatter::new(tile.hex, around.finish, wetness.as_ref().filter(|_| !afloat));
        courses.iter().for_each(|course| scatter.avoid(course));
        for neighbour in around.tiles().skip(1) {
            self.courses(neighbour).iter().for_each(|course| scatter.avoid(course));
        }
        let feature = tile.reach.and_then(|reach| reach.feature).zip(courses.first());
        let feature =
            feature.and_then(|(it, main)| self.feature(tile.hex, around.finish, it, main));
        if let Some(stamp) = feature.filter(|_| !afloat) {
            scatter.reserve(stamp.at, stamp.size.x * 0.45);
            foremost.push(stamp);
        }
        if self.role(tile) != WaterRole::Sea {
            self.strew_extras(tile, &mut scatter);
            foremost.append(&mut scatter.stamps);
        }
        if !afloat {
            self.strew_land(around, &mut scatter);
        } else if let Some(choice) = self.water.choices.get(tile.water) {
            scatter.strew(choice, choice.motif.count, self.colours.open_water);
        }
        drawing.stamps.append(&mut scatter.stamps);
    }

    fn strew_extras(&self, tile: &Tile, scatter: &mut Scatter) {
        for (look, &kind) in self.extras.iter().zip(&tile.extras) {
            if let Some(choice) = look.choices.get(kind) {
                let tint = if choice.coloured { look.colour(kind) } else { self.colours.paper };
                scatter.strew(choice, choice.motif.count, tint);
            }
        }
    }

    /// The rarest things choose their places first.
    fn strew_land(&self, around: &Around, scatter: &mut Scatter) {
        let tile = &around.tile;
        let wash = self.land_colour(tile, around.finish);
        let lit = wash.mixed(self.colours.paper, 0.6);
        let summit = tile.peak.and(self.symbols.signs.get("peak")).map(Choice::of);
        if let Some(summit) = &summit {
            scatter.strew(summit, 1, self.snow().mixed(lit, 0.35));
        }
        if let Some(relief) = self.elevation.choices.get(tile.elevation) {
            scatter.strew(relief, relief.motif.count - usize::from(summit.is_some()), lit);
        }
        if let Some(water) = self.water.choices.get(tile.water) {
            scatter.strew(water, water.motif.count, Rgba::WHITE);
        }
        if let Some(plants) = self.vegetation.choices.get(tile.vegetation) {
            scatter.strew(plants, plants.motif.count, wash);
        }
    }

    pub(super) fn snow(&self) -> Rgba {
        self.colours.paper.mixed(Rgba::WHITE, 0.45)
    }

    /// Drawn as for a river that flows to the east, then turned to suit.
    pub(super) fn feature(
        &self,
        hex: Hex,
        finish: Finish,
        feature: RiverFeature,
        main: &Course,
    ) -> Option<Stamp> {
        let middle = main.len() / 2;
        let (at, half_width) = main[middle];
        let stamp = self.sign(feature_sign(feature), hex, finish)?;
        let size = stamp.size * (0.85 + half_width * 0.075);
        Some(Stamp { at, size, turn: heading(main, middle).to_angle(), ..stamp })
    }

    /// The file of that name in `art/signs/`, in the middle of a hex.
    pub fn sign(&self, name: &str, hex: Hex, finish: Finish) -> Option<Stamp> {
        let motif = self.symbols.signs.get(name)?;
        let (symbol, size) = (motif.variants(finish)[0], Vec2::splat(motif.size));
        Some(Stamp { hex, symbol, at: centre(hex), size, turn: 0.0, tint: Rgba::WHITE })
    }

    /// Goes over the hexes' own stamps.
    pub fn marker(&self, marker: Marker) -> Stamp {
        self.sign_or_nothing(marker_sign(marker.kind), marker.hex)
    }

    /// Enlarged to go with names lettered at `scale`.
    pub fn marker_at(&self, marker: Marker, scale: f32) -> Stamp {
        let stamp = self.marker(marker);
        Stamp { size: stamp.size * scale, ..stamp }
    }

    /// A party's flag, in the colour of its explorer's seat.
    pub fn token(&self, hex: Hex, seat: usize) -> Stamp {
        let tint = self.colours.explorers[seat % self.colours.explorers.len()];
        Stamp { tint, ..self.sign_or_nothing("party", hex) }
    }

    fn sign_or_nothing(&self, name: &str, hex: Hex) -> Stamp {
        let (symbol, size) = (super::SymbolId(0), Vec2::ZERO);
        let nothing = Stamp { hex, symbol, at: centre(hex), size, turn: 0.0, tint: Rgba::WHITE };
        self.sign(name, hex, Finish::Engraving).unwrap_or(nothing)
    }
}

pub fn feature_sign(feature: RiverFeature) -> &'static str {
    match feature {
        RiverFeature::Cataract => "cataract",
        RiverFeature::Waterfall(_) => "waterfall",
        RiverFeature::Gorge => "gorge",
        RiverFeature::Ford => "ford",
    }
}

pub fn marker_sign(kind: MarkerKind) -> &'static str {
    match kind {
        MarkerKind::Port => "port",
        MarkerKind::Village => "village",
        MarkerKind::Cache => "cache",
        MarkerKind::Camp => "camp",
        MarkerKind::Ruin => "ruin",
        MarkerKind::Wonder => "wonder",
        MarkerKind::Source => "source",
        MarkerKind::Rumour => "rumour",
    }
}
