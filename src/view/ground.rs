//! One layer of one patch as a tilemap.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::patches::{PatchPos, SIDE};
use super::space::{self, ART_UNITS, Depth, HEX_SIZE};
use crate::art;

const SIZE: UVec2 = UVec2::splat(SIDE as u32);

/// A layer of the texture array, and its tint.
pub type Face = (u32, Color);

/// It has entities only for the hexes that show something.
#[derive(Default)]
pub struct TileLayer {
    tilemap: Option<Entity>,
    tiles: Vec<Option<(Entity, Face)>>,
}

impl TileLayer {
    pub fn entity(&self) -> Option<Entity> {
        self.tilemap
    }

    /// Touches only the tiles that differ. `faces` are in the order of the patch's hexes.
    pub fn lay(
        &mut self,
        commands: &mut Commands,
        (patch, depth, texture): (PatchPos, Depth, &Handle<Image>),
        faces: impl Iterator<Item = Option<Face>>,
    ) {
        self.tiles.resize((SIDE * SIDE) as usize, None);
        for ((slot, tile), face) in (0..).zip(&mut self.tiles).zip(faces) {
            match (*tile, face) {
                (Some((_, old)), Some(new)) if old == new => {}
                (Some((entity, _)), Some(new @ (index, tint))) => {
                    commands.entity(entity).insert((TileTextureIndex(index), TileColor(tint)));
                    *tile = Some((entity, new));
                }
                (None, Some(new @ (index, tint))) => {
                    let spawn = || commands.spawn(tilemap(patch, depth, texture)).id();
                    let tilemap_id = TilemapId(*self.tilemap.get_or_insert_with(spawn));
                    let entity = commands.spawn(TileBundle {
                        position: TilePos::new(slot % SIZE.x, slot / SIZE.x),
                        texture_index: TileTextureIndex(index),
                        color: TileColor(tint),
                        tilemap_id,
                        ..default()
                    });
                    *tile = Some((entity.id(), new));
                }
                (Some((entity, _)), None) => {
                    commands.entity(entity).despawn();
                    *tile = None;
                }
                (None, None) => {}
            }
        }
    }

    /// The tiles go in the same frame as their tilemap: an orphan would panic the renderer.
    pub fn clear(&mut self, commands: &mut Commands) {
        let tiles = self.tiles.drain(..).flatten().map(|(entity, _)| entity);
        for entity in tiles.chain(self.tilemap.take()) {
            commands.entity(entity).despawn();
        }
    }
}

fn tilemap(patch: PatchPos, depth: Depth, texture: &Handle<Image>) -> TilemapBundle {
    let place = space::centre(patch.origin()).extend(depth.z() + patch.nearness());
    TilemapBundle {
        map_type: TilemapType::Hexagon(HexCoordSystem::Column),
        // The tilemap's rows climb and ours descend. With a negative height, tile (x, y) is hex
        // (q, r), and tiles overlap from north to south as they do in the exports.
        grid_size: space::flipped(HEX_SIZE).into(),
        tile_size: Vec2::splat(art::GROUND_SIZE / ART_UNITS).into(),
        size: SIZE.into(),
        render_settings: TilemapRenderSettings { render_chunk_size: SIZE, y_sort: false },
        texture: TilemapTexture::TextureContainer(texture.clone()),
        transform: Transform::from_translation(place),
        ..default()
    }
}
