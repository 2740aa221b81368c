//! The map from far off, or through a lens: sheets with one pixel a hex.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use hexx::Hex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::patches::Patches;
use super::shown::{self, Survey};
use super::space::{self, Block, Depth};
use super::{Motion, Studio, Viewport, texture};
use crate::art::Picture;
use crate::terrain::ChunkPos;

const SIDE: i32 = 128;
type SheetPos = Block<SIDE>;

const FRAME_BUDGET: Duration = Duration::from_millis(5);
const CUT_BUDGET: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "sheet.wgsl");
    app.add_plugins(Material2dPlugin::<SheetMaterial>::default()).init_resource::<Sheets>();
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct SheetMaterial {
    #[texture(0)]
    #[sampler(1)]
    picture: Handle<Image>,
}

impl Material2d for SheetMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://headwaters/view/sheet.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

struct Sheet {
    picture: Picture,
    entity: Option<Entity>,
}

#[derive(Resource, Default)]
pub struct Sheets {
    held: FxHashMap<SheetPos, Sheet>,
    /// The chunks to read again, oldest first, and the same as a set.
    queue: VecDeque<ChunkPos>,
    queued: FxHashSet<ChunkPos>,
    undrawn: FxHashSet<SheetPos>,
    visible: bool,
}

pub fn choose(
    mut commands: Commands,
    mut sheets: ResMut<Sheets>,
    (survey, patches): (Res<Survey>, Res<Patches>),
) {
    let sheets = &mut *sheets;
    if survey.cut {
        for entity in std::mem::take(sheets).held.into_values().filter_map(|sheet| sheet.entity) {
            commands.entity(entity).despawn();
        }
    }
    sheets.queue.extend(survey.changed.iter().filter(|&&chunk| sheets.queued.insert(chunk)));
    let visible = survey.through_lens || !patches.cover_the_window();
    if std::mem::replace(&mut sheets.visible, visible) != visible {
        let visibility = if visible { Visibility::Inherited } else { Visibility::Hidden };
        for entity in sheets.held.values().filter_map(|sheet| sheet.entity) {
            commands.entity(entity).insert(visibility);
        }
    }
}

pub fn read(world: &mut World) {
    let sheets = world.resource::<Sheets>();
    if !sheets.visible || sheets.queue.is_empty() {
        return;
    }
    world.resource_scope(|world, mut sheets: Mut<Sheets>| {
        let (chart, lens) = (shown::chart(world), shown::lens(world));
        let art = &world.resource::<Studio>().art;
        let colour = |hex: Hex| match (&lens, &chart) {
            (Some(lens), _) => lens(hex).map(|[red, green, blue]| [red, green, blue, u8::MAX]),
            (None, Some(chart)) => Some(art.far_colour(&chart.tile(hex)?, chart.finish(hex)).0),
            (None, None) => None,
        };
        let cut = world.resource::<Survey>().cut;
        if cut {
            let middle = space::hex_at(world.resource::<Viewport>().area().center());
            let distance = |chunk: &ChunkPos| Block::from(*chunk).origin().distance_to(middle);
            sheets.queue.make_contiguous().sort_by_key(distance);
        }
        let budget = if cut { CUT_BUDGET } else { FRAME_BUDGET };
        let deadline = Instant::now() + budget.max(world.resource::<Motion>().spare_time());
        while Instant::now() < deadline
            && let Some(chunk) = sheets.queue.pop_front()
        {
            sheets.queued.remove(&chunk);
            let place = SheetPos::of(Block::from(chunk).origin());
            sheets.undrawn.insert(place);
            let pixels = &mut sheets.held.entry(place).or_insert_with(blank_sheet).picture.rgba;
            for hex in chunk.hexes() {
                pixels[place.slot(hex) * 4..][..4]
                    .copy_from_slice(&colour(hex).unwrap_or_default());
            }
        }
    });
    world.resource_mut::<Motion>().keep_awake();
}

fn blank_sheet() -> Sheet {
    let side = SIDE as u32;
    let rgba = vec![0; (side * side * 4) as usize];
    Sheet { picture: Picture { width: side, height: side, rgba }, entity: None }
}

pub fn draw(
    mut commands: Commands,
    mut sheets: ResMut<Sheets>,
    (mut images, mut meshes): (ResMut<Assets<Image>>, ResMut<Assets<Mesh>>),
    mut materials: ResMut<Assets<SheetMaterial>>,
) {
    let Sheets { held, undrawn, .. } = &mut *sheets;
    for place in undrawn.drain() {
        let sheet = held.get_mut(&place).expect("a sheet is held once it has been read");
        let entity = *sheet.entity.get_or_insert_with(|| {
            let at = space::centre(place.origin()).extend(Depth::Sheet.z());
            commands
                .spawn((Mesh2d(meshes.add(outline(place))), Transform::from_translation(at)))
                .id()
        });
        // A new image, because Bevy updates only the first mip level of one that it already has.
        let picture = images.add(texture::ink(sheet.picture.clone(), u32::MAX));
        commands.entity(entity).insert(MeshMaterial2d(materials.add(SheetMaterial { picture })));
    }
}

fn outline(place: SheetPos) -> Mesh {
    let corners = place.corners().map(|corner| corner - place.origin());
    let positions = corners.map(|corner| space::centre(corner).extend(0.0));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners.map(Hex::to_array_f32).to_vec())
        .with_inserted_indices(Indices::U16(vec![0, 1, 2, 0, 2, 3]))
}
