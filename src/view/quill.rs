//! Turns the art's shapes and stamps into meshes.

use std::f32::consts::TAU;

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use hexx::Hex;

use super::space::{self, ART_UNITS};
use crate::art::{self, Rgba, Shape, Stamp};

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "ink.wgsl");
    app.add_plugins(Material2dPlugin::<Ink>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct Ink {
    #[texture(0)]
    #[sampler(1)]
    pub picture: Option<Handle<Image>>,
}

impl Material2d for Ink {
    fn fragment_shader() -> ShaderRef {
        "embedded://headwaters/view/ink.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// The whole of a texture.
pub const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// A mesh in the making. It takes points in the art's units.
#[derive(Default)]
pub struct Quill {
    /// How far edges are softened, in the art's units.
    feather: f32,
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Quill {
    /// Softens edges by one pixel at this scale of the viewport.
    pub fn at_scale(scale: f32) -> Self {
        Self { feather: ART_UNITS / scale, ..default() }
    }

    pub fn shape(&mut self, shape: &Shape, opacity: f32) {
        for (point, alpha) in shape.triangles(self.feather).flatten() {
            let index = self.vertex(point, Vec2::ZERO, shape.colour, alpha * opacity);
            self.indices.push(index);
        }
    }

    pub fn stamp(&mut self, stamp: &Stamp, frames: &[Rect], opacity: f32) {
        if opacity > 0.0 {
            self.quad(stamp.corners(), frames[stamp.symbol.0], stamp.tint, opacity);
        }
    }

    /// A part of the ink's texture, over `area`.
    pub fn picture(&mut self, area: Rect, frame: Rect) {
        self.quad(corners(area), frame, Rgba::WHITE, 1.0);
    }

    fn quad(&mut self, points: [Vec2; 4], frame: Rect, tint: Rgba, opacity: f32) {
        let uvs = corners(frame);
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| self.vertex(points[at], uvs[at], tint, opacity));
        self.indices.extend([a, b, c, a, c, d]);
    }

    pub fn hexagon(&mut self, hex: Hex, colour: Rgba) {
        let [a, b, c, d, e, f] =
            art::corners(hex).map(|at| self.vertex(at, Vec2::ZERO, colour, 1.0));
        self.indices.extend([a, b, c, c, d, e, e, f, a, a, c, e]);
    }

    pub fn dot(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        const SIDES: u32 = 8;
        let middle = self.vertex(centre, Vec2::ZERO, colour, 1.0);
        for side in 0..SIDES {
            let outward = Vec2::from_angle(side as f32 * TAU / SIDES as f32);
            let [inner, outer] = [(-0.5, 1.0), (0.5, 0.0)].map(|(edge, alpha)| {
                let reach = (radius + edge * self.feather).max(0.0);
                self.vertex(centre + outward * reach, Vec2::ZERO, colour, alpha)
            });
            let next = middle + 1 + 2 * ((side + 1) % SIDES);
            self.indices.extend([middle, inner, next, inner, outer, next, outer, next + 1, next]);
        }
    }

    fn vertex(&mut self, point: Vec2, uv: Vec2, colour: Rgba, opacity: f32) -> u32 {
        let [red, green, blue, alpha] = colour.0.map(|channel| f32::from(channel) / 255.0);
        self.positions.push(space::from_art(point).extend(0.0).into());
        self.uvs.push(uv.into());
        self.colours.push([red, green, blue, alpha * opacity]);
        self.positions.len() as u32 - 1
    }

    fn into_mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// Clockwise from the top left.
fn corners(area: Rect) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| area.min + area.size() * corner)
}

/// One drawn mesh, which has an entity only while it has triangles.
#[derive(Default)]
pub struct Figure(Option<Entity>);

impl Figure {
    pub fn entity(&self) -> Option<Entity> {
        self.0
    }
}

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    pub commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

impl Canvas<'_, '_> {
    pub fn draw(&mut self, figure: &mut Figure, quill: Quill, ink: &Handle<Ink>, z: f32) {
        if quill.indices.is_empty() {
            return self.erase(figure);
        }
        // The view keeps only what is in sight, so bounding boxes would be wasted work.
        let spawn =
            || self.commands.spawn((Transform::from_xyz(0.0, 0.0, z), NoFrustumCulling)).id();
        let entity = *figure.0.get_or_insert_with(spawn);
        let mesh = Mesh2d(self.meshes.add(quill.into_mesh()));
        self.commands.entity(entity).insert((mesh, MeshMaterial2d(ink.clone())));
    }

    pub fn erase(&mut self, figure: &mut Figure) {
        if let Some(entity) = figure.0.take() {
            self.commands.entity(entity).despawn();
        }
    }
}
