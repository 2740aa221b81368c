//! SVG assets, drawn at the size at which they are shown.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use rustc_hash::FxHashMap;

use crate::rules::Rules;
use crate::{art, view};

#[derive(Resource, Default)]
pub(super) struct Pictures {
    made_from: Option<Rules>,
    by_path_and_width: FxHashMap<(String, u32), Option<Handle<Image>>>,
}

pub(super) fn mount(world: &mut World, node: Entity, path: String, width: f32) {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let density = windows.single(world).map_or(1.0, Window::scale_factor);
    let pixels = (width * density * world.resource::<UiScale>().0).round() as u32;
    let rules = world.resource::<Rules>().clone();
    let image = world.resource_scope(|world, mut pictures: Mut<Pictures>| {
        if pictures.made_from.as_ref().is_none_or(|old| !old.is(&rules)) {
            *pictures = Pictures { made_from: Some(rules.clone()), ..default() };
        }
        let draw = |(path, pixels): &(String, u32)| {
            let picture = art::illustration(&rules, path, *pixels)?;
            Some(world.resource_mut::<Assets<Image>>().add(view::image_of(picture)))
        };
        pictures.by_path_and_width.entry((path, pixels)).or_insert_with_key(draw).clone()
    });
    let wanted = image.map(ImageNode::new).unwrap_or_default();
    if world.get::<ImageNode>(node).is_none_or(|shown| shown.image != wanted.image) {
        world.entity_mut(node).insert(wanted);
    }
}
