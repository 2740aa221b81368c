//! The art's pictures as textures, with the mip levels that keep them from shimmering.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureUsages, TextureViewDescriptor,
    TextureViewDimension,
};

use crate::art::Picture;

/// A picture for an `ImageNode`.
pub fn image_of(picture: Picture) -> Image {
    mipmapped(vec![picture], 1, TextureFormat::Rgba8UnormSrgb)
}

/// A texture for [`super::quill::Ink`]. It is premultiplied, so that edges filter without fringes.
pub(super) fn ink(picture: Picture, levels: u32) -> Image {
    let mut image = mipmapped(vec![picture], levels, TextureFormat::Rgba8Unorm);
    for pixel in image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = ((u16::from(*channel) * alpha + 127) / 255) as u8;
        }
    }
    image
}

pub(super) fn repeating(mut image: Image) -> Image {
    image.sampler.get_or_init_descriptor().set_address_mode(ImageAddressMode::MirrorRepeat);
    image
}

/// A tilemap's texture: an array with a layer a tile.
pub(super) fn tiles(mut tiles: Vec<Picture>) -> Image {
    // WebGL2 takes an array of one layer for a plain texture, and a multiple of six for cube maps.
    if tiles.len() == 1 || tiles.len().is_multiple_of(6) {
        tiles.push(tiles[0].clone());
    }
    let mut image = mipmapped(tiles, u32::MAX, TextureFormat::Rgba8UnormSrgb);
    // The tilemap crate looks for the image in the main world, and for this usage, in every frame.
    image.asset_usage = RenderAssetUsages::default();
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let dimension = Some(TextureViewDimension::D2Array);
    image.texture_view_descriptor = Some(TextureViewDescriptor { dimension, ..default() });
    image
}

fn mipmapped(layers: Vec<Picture>, levels: u32, format: TextureFormat) -> Image {
    let (width, height) = (layers[0].width, layers[0].height);
    // Only an even picture halves to the size that the next level must have.
    let levels = levels.min((width | height).trailing_zeros() + 1);
    let size = Extent3d { width, height, depth_or_array_layers: layers.len() as u32 };
    let usage = RenderAssetUsages::RENDER_WORLD;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let mut data = Vec::new();
    for mut picture in layers {
        data.extend(&picture.rgba);
        for _ in 1..levels {
            picture = picture.halved();
            data.extend(&picture.rgba);
        }
    }
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = levels;
    image.sampler = ImageSampler::linear();
    image
}
