//! What part of the map is in the window, and the ways to move it.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use hexx::Hex;

use super::motion::Motion;
use super::shown::Survey;
use super::space;

/// Logical pixels from a hex's centre to its corner.
const USUAL_SCALE: f32 = 46.0;
const NEAREST_SCALE: f32 = 120.0;
const FURTHEST_SCALE: f32 = 0.05;
const PAN_PIXELS_A_SECOND: f32 = 800.0;
const DOUBLINGS_A_SECOND: f32 = 2.0;
/// The share of the way to its goal that the camera still has to go after a second.
const GLIDE_LEFT: f32 = 0.0005;

/// Asks the camera to move. It glides there, or jumps when the chart has just been cut to.
#[derive(Message, Clone, Debug)]
pub enum Look {
    At(Hex),
    /// Centres the hex, at the zoom that suits play.
    CloseAt(Hex),
    /// Moves no further than it takes to keep the hex well inside the window.
    Keep(Hex),
    Frame(Vec<Hex>),
    /// Frames every known hex.
    Everything,
}

/// Keys held down: whoever owns the key bindings sets this in each frame that they are.
#[derive(Resource, Default, PartialEq)]
pub struct Steering {
    /// x to the east and y to the north, each from -1 to 1.
    pub pan: Vec2,
    /// 1 to zoom in and -1 to zoom out.
    pub zoom: f32,
}

/// The logical pixels that panels cover on each side. The camera centres on what is left.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

/// The part of the map in the window. It counts as changed only when it moves.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    centre: Vec2,
    scale: f32,
    size: Vec2,
    /// The interface's own scale, which the usual zoom, names and markers keep up with.
    magnification: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            scale: USUAL_SCALE,
            size: Vec2::new(1280.0, 720.0),
            magnification: 1.0,
        }
    }
}

impl Viewport {
    /// Logical pixels from a hex's centre to its corner.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// What the scale looks like beside the interface.
    pub fn apparent_scale(&self) -> f32 {
        self.scale / self.magnification
    }

    fn usual_scale(&self) -> f32 {
        NEAREST_SCALE.min(USUAL_SCALE * self.magnification)
    }

    /// The hex's centre, in logical pixels from the window's top left.
    pub fn pixel_of(&self, hex: Hex) -> Vec2 {
        space::flipped(space::centre(hex) - self.centre) * self.scale + self.size / 2.0
    }

    pub fn hex_at(&self, pixel: Vec2) -> Hex {
        space::hex_at(self.point_at(pixel))
    }

    pub(super) fn point_at(&self, pixel: Vec2) -> Vec2 {
        self.centre + space::flipped(pixel - self.size / 2.0) / self.scale
    }

    pub(super) fn area(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size / self.scale)
    }

    /// Puts `point` of the map at `pixel` of the window.
    fn pin(&mut self, point: Vec2, pixel: Vec2) {
        self.centre += point - self.point_at(pixel);
    }

    fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        let point = self.point_at(pixel);
        self.scale = (self.scale * factor).clamp(FURTHEST_SCALE, NEAREST_SCALE);
        self.pin(point, pixel);
    }

    fn uncovered(&self, insets: Insets) -> Rect {
        let far = self.size - Vec2::new(insets.right, insets.bottom);
        Rect::from_corners(Vec2::new(insets.left, insets.top), far)
    }

    fn frame(&mut self, area: Rect, within: Rect) {
        let fit = (within.size() * 0.94 / area.inflate(1.5).size()).min_element();
        self.scale = fit.clamp(FURTHEST_SCALE, self.usual_scale());
        self.pin(area.center(), within.center());
    }

    fn obey(&mut self, look: &Look, within: Rect, known: Option<Rect>) {
        match look {
            Look::At(hex) => self.pin(space::centre(*hex), within.center()),
            Look::CloseAt(hex) => {
                self.scale = self.usual_scale();
                self.pin(space::centre(*hex), within.center());
            }
            Look::Keep(hex) => {
                let inner = Rect::from_center_size(within.center(), within.size() * 0.45);
                self.pin(space::centre(*hex), self.pixel_of(*hex).clamp(inner.min, inner.max));
            }
            Look::Frame(hexes) => {
                if let Some(area) = space::bounds(hexes.iter().copied()) {
                    self.frame(area, within);
                }
            }
            Look::Everything => self.frame(known.unwrap_or_default(), within),
        }
    }

    /// Mixes the sizes of the two areas, so that a point that both hold in one place stays there.
    fn toward(self, goal: Self, share: f32) -> Self {
        let scale = self.scale.recip().lerp(goal.scale.recip(), share).recip();
        let next = Self { centre: self.centre.lerp(goal.centre, share), scale, ..goal };
        let pixels_off = next.centre.distance(goal.centre) * scale
            + (scale / goal.scale - 1.0).abs() * goal.size.x;
        if pixels_off < 1.0 { goal } else { next }
    }
}

/// Where the camera is gliding to.
#[derive(Resource, Default)]
pub(super) struct Goal(Viewport);

impl Goal {
    /// Moves the map with the pointer, at once.
    pub fn drag(&mut self, viewport: &mut Viewport, pixels: Vec2) {
        viewport.centre -= space::flipped(pixels) / viewport.scale;
        self.0 = *viewport;
    }

    pub fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        self.0.zoom_about(pixel, factor);
    }

    /// Zooms out no further than it takes to see the known map with a wide margin.
    fn stay_near(&mut self, known: Rect, before: Viewport) {
        let least = (self.0.size / known.inflate(30.0).size()).min_element() / 1.5;
        let scale = least.min(before.scale);
        if self.0.scale < scale {
            self.0 = Viewport { scale, centre: before.centre, ..self.0 };
        }
    }
}

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

pub(super) fn aim(
    mut looks: MessageReader<Look>,
    mut steering: ResMut<Steering>,
    mut goal: ResMut<Goal>,
    mut motion: ResMut<Motion>,
    (insets, survey, viewport): (Res<Insets>, Res<Survey>, Res<Viewport>),
    (window, ui_scale): (Single<&Window, With<PrimaryWindow>>, Res<UiScale>),
) {
    goal.0.size = window.size().max(Vec2::ONE);
    let grown = ui_scale.0 / std::mem::replace(&mut goal.0.magnification, ui_scale.0);
    goal.0.scale = NEAREST_SCALE.min(goal.0.scale * grown);
    let within = goal.0.uncovered(*insets);
    let held = std::mem::take(&mut *steering);
    if held != Steering::default() {
        let step = held.pan * PAN_PIXELS_A_SECOND * motion.step() / goal.0.scale;
        goal.0.centre += step;
        goal.zoom_about(within.center(), (held.zoom * DOUBLINGS_A_SECOND * motion.step()).exp2());
        motion.keep_awake();
    }
    goal.stay_near(survey.bounds.unwrap_or_default(), *viewport);
    for look in looks.read() {
        goal.0.obey(look, within, survey.bounds);
    }
}

pub(super) fn glide(
    (goal, survey): (Res<Goal>, Res<Survey>),
    mut viewport: ResMut<Viewport>,
    mut motion: ResMut<Motion>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let share =
        if motion.is_off() || survey.cut { 1.0 } else { 1.0 - GLIDE_LEFT.powf(motion.step()) };
    let next = viewport.toward(goal.0, share);
    viewport.set_if_neq(next);
    if viewport.is_changed() {
        motion.keep_awake();
        let (mut transform, mut projection) = camera.into_inner();
        transform.translation = viewport.centre.extend(0.0);
        if let Projection::Orthographic(projection) = &mut *projection {
            projection.scale = viewport.scale.recip();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANELS: Insets = Insets { left: 300.0, right: 0.0, top: 40.0, bottom: 0.0 };

    #[test]
    fn north_is_up_and_a_hex_is_found_under_its_own_pixel() {
        let viewport = Viewport::default();
        assert!(viewport.pixel_of(Hex::new(0, -1)).y < viewport.pixel_of(Hex::ZERO).y);
        for hex in Hex::new(-700, 90).range(3) {
            assert_eq!(viewport.hex_at(viewport.pixel_of(hex) + Vec2::splat(20.0)), hex);
        }
    }

    #[test]
    fn framed_hexes_lie_clear_of_the_panels() {
        let mut viewport = Viewport::default();
        let within = viewport.uncovered(PANELS);
        let hexes = vec![Hex::new(-40, 3), Hex::new(25, -60), Hex::new(7, 31)];
        viewport.obey(&Look::Frame(hexes.clone()), within, None);
        assert!(hexes.iter().all(|&hex| within.contains(viewport.pixel_of(hex))));
    }

    #[test]
    fn the_point_under_the_pointer_stays_there_all_through_a_zoom() {
        let (start, pointer) = (Viewport::default(), Vec2::new(1000.0, 100.0));
        let mut goal = start;
        goal.zoom_about(pointer, 0.25);
        for share in [0.2, 0.7, 1.0] {
            let point = start.toward(goal, share).point_at(pointer);
            assert!(point.distance(start.point_at(pointer)) < 1e-3);
        }
    }
}
