//! One patch of the near map: two tilemaps, for washes and the grid, and two meshes of ink.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use hexx::Hex;

use super::detail::Detail;
use super::ground::TileLayer;
use super::inking::Inking;
use super::patches::PatchPos;
use super::quill::{Canvas, Figure, Quill};
use super::space::Depth;
use super::studio::colour;
use super::{Motion, Studio};
use crate::art::{Art, Drawing, Ground};
use crate::rules::WaterRole;
use crate::terrain::{Chart, Finish, Tile};

/// From further off the grid is too fine to see.
const LEAST_GRID_SCALE: f32 = 12.0;
/// Makes up for blending in linear light, which thins dark lines.
const GRID_COVER: f32 = 2.3;

type Cell = Option<(Tile, Finish)>;

pub struct Patch {
    place: PatchPos,
    stale: bool,
    /// Whether what has changed since the last reading is to be shown without animation.
    abrupt: bool,
    pub read_at: Option<Instant>,
    in_sight: bool,
    /// What was last read, with a border one hex wide.
    cells: Vec<Cell>,
    ground: Vec<Option<Ground>>,
    drawing: Drawing,
    inking: Inking,
    undrawn: bool,
    drawn_for: Detail,
    washes: TileLayer,
    grid: TileLayer,
    shapes: Figure,
    stamps: Figure,
}

impl Patch {
    pub fn new(place: PatchPos) -> Self {
        Self {
            place,
            stale: true,
            abrupt: true,
            read_at: None,
            in_sight: true,
            cells: vec![None; place.with_border(1).count()],
            ground: Vec::new(),
            drawing: default(),
            inking: default(),
            undrawn: false,
            drawn_for: default(),
            washes: default(),
            grid: default(),
            shapes: default(),
            stamps: default(),
        }
    }

    pub fn outdate(&mut self, abruptly: bool) {
        self.stale = true;
        self.abrupt |= abruptly || !self.in_sight;
    }

    /// The old drawing stays until its lost hexes have faded.
    pub fn wants_reading(&self) -> bool {
        self.stale && !self.inking.is_fading()
    }

    /// `delay` gives the seconds that a new hex waits before it is inked in.
    pub fn read(&mut self, chart: Option<&dyn Chart>, art: &Art, delay: impl Fn(Hex) -> f32) {
        let cell = |hex| Some((chart?.tile(hex)?, chart?.finish(hex)));
        let cells: Vec<Cell> = self.place.with_border(1).map(cell).collect();
        self.read_at = Some(Instant::now());
        let faded = self.inking.forget_faded();
        self.undrawn |= faded;
        if !std::mem::take(&mut self.abrupt) {
            let changes: Vec<_> = (self.place.with_border(1).zip(self.cells.iter().zip(&cells)))
                .filter(|(hex, (old, new))| old != new && PatchPos::of(*hex) == self.place)
                .map(|(hex, (old, new))| (hex, old.is_some(), new.is_some()))
                .collect();
            if !faded && changes.iter().any(|&(_, _, known)| !known) {
                let lost = changes.iter().filter(|&&(_, _, known)| !known);
                return lost.for_each(|&(hex, ..)| self.inking.fade(hex));
            }
            for (hex, was_known, _) in changes.into_iter().filter(|&(_, _, known)| known) {
                if was_known {
                    self.inking.go_over(hex)
                } else {
                    self.inking.ink_in(hex, delay(hex))
                }
            }
        }
        self.stale = false;
        if cells != self.cells {
            self.cells = cells;
            self.ground = self.place.hexes().map(|hex| art.ground(chart?, hex)).collect();
            self.drawing =
                chart.map(|chart| art.draw(chart, self.place.hexes())).unwrap_or_default();
            self.undrawn = true;
        }
    }

    /// Whether the patch now differs from what is on screen.
    pub fn animate(&mut self, motion: &mut Motion) -> bool {
        if !self.inking.is_still() {
            self.inking.advance(motion.play());
            self.undrawn = true;
        }
        self.undrawn
    }

    pub fn was_drawn_for(&self, detail: Detail) -> bool {
        self.drawn_for == detail || self.ground.is_empty()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, studio: &Studio, detail: Detail) {
        let Studio { art, textures, rules } = studio;
        let (place, inking) = (self.place, &self.inking);
        if !detail.through_lens {
            let washes = place.hexes().zip(&self.ground).map(|(hex, ground)| {
                let tint = colour(ground.as_ref()?.tint);
                Some((ground.as_ref()?.tile, tint.with_alpha(tint.alpha() * inking.wash(hex))))
            });
            self.washes.lay(&mut canvas.commands, (place, Depth::Wash, &textures.ground), washes);
        }
        let own =
            place.with_border(1).zip(&self.cells).filter(|(hex, _)| PatchPos::of(*hex) == place);
        let grid = own.map(|(hex, cell)| {
            let is_land = rules.water()[cell.as_ref()?.0.water].role != WaterRole::Sea;
            (is_land && detail.scale >= LEAST_GRID_SCALE)
                .then(|| (art.grid_tile(), Color::BLACK.with_alpha(GRID_COVER * inking.ink(hex))))
        });
        self.grid.lay(&mut canvas.commands, (place, Depth::Grid, &textures.ground), grid);

        let (mut shapes, mut stamps) = (Quill::at_scale(detail.scale), Quill::default());
        for shape in self.drawing.shapes.iter().filter_map(|shape| detail.shape(shape)) {
            shapes.shape(&shape, inking.ink(shape.hex));
        }
        for stamp in &self.drawing.stamps {
            stamps.stamp(stamp, &textures.frames, inking.ink(stamp.hex) * detail.opacity(stamp));
        }
        let z = |depth: Depth| depth.z() + place.nearness();
        canvas.draw(&mut self.shapes, shapes, &textures.plain, z(Depth::Shapes));
        canvas.draw(&mut self.stamps, stamps, &textures.symbols, z(Depth::Stamps));
        (self.undrawn, self.drawn_for) = (false, detail);
    }

    pub fn set_in_sight(&mut self, in_sight: bool, commands: &mut Commands) {
        if std::mem::replace(&mut self.in_sight, in_sight) == in_sight {
            return;
        }
        let visibility = if in_sight { Visibility::Inherited } else { Visibility::Hidden };
        let parts =
            [self.washes.entity(), self.grid.entity(), self.shapes.entity(), self.stamps.entity()];
        for entity in parts.into_iter().flatten() {
            commands.entity(entity).insert(visibility);
        }
    }

    pub fn erase(mut self, canvas: &mut Canvas) {
        self.washes.clear(&mut canvas.commands);
        self.grid.clear(&mut canvas.commands);
        canvas.erase(&mut self.shapes);
        canvas.erase(&mut self.stamps);
    }
}
