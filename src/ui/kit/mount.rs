//! Makes Bevy's nodes match a tree of elements, changing only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;

use super::control::Control;
use super::element::{Body, El, Paint};
use super::keyboard::Modal;
use super::theme::{self, Face, Fonts};
use super::tooltip::Tip;
use super::{field, pictures};

/// A node is used again only for an element of the same identity.
#[derive(Component, Clone, PartialEq)]
struct Identity {
    body: Discriminant<Body>,
    key: Option<String>,
    is_control: bool,
    attachments: usize,
}

impl Identity {
    fn of(el: &El) -> Self {
        Self {
            body: discriminant(&el.body),
            key: el.key.clone(),
            is_control: el.control.is_some(),
            attachments: el.attachments.len(),
        }
    }
}

/// What was last asked for. Systems that move a node are overruled only when that changes.
#[derive(Component, PartialEq)]
struct Asked<T: Send + Sync + 'static>(T);

pub(super) fn mount(world: &mut World, node: Entity, el: El) {
    mount_in_ink(world, node, el, theme::INK);
}

fn mount_in_ink(world: &mut World, id: Entity, el: El, inherited: Color) {
    let ink = el.paint.ink.or(el.control.as_ref().map(Control::ink)).unwrap_or(inherited);
    let mut node = world.entity_mut(id);
    if !node.contains::<Identity>() {
        node.insert(Identity::of(&el));
        if el.control.is_some() {
            node.insert(Outline::new(px(0), px(0), Color::NONE));
        }
        el.attachments.iter().for_each(|attach| attach(&mut node));
    }
    if is_news(&mut node, &el.node) {
        node.insert(el.node);
    }
    if is_news(&mut node, &el.paint) {
        node.insert(painted(el.paint));
    }
    node.insert((el.keys, Tip(el.tip)));
    if let Some(control) = el.control {
        node.insert(control);
    }
    match el.body {
        Body::Box => {}
        Body::Modal => _ = node.insert_if_new(Modal),
        Body::Picture(path, width) => pictures::mount(world, id, path, width),
        Body::Text(words, face, layout) => {
            if is_news(&mut node, &(words.clone(), layout.justify, layout.linebreak)) {
                node.insert((Text(words), layout));
            }
            set_type(&mut node, face, ink);
        }
        Body::Field(field) => {
            set_type(&mut node, Face::Body, theme::INK);
            field::mount(world, id, field);
        }
    }
    mount_children(world, id, el.children, ink);
}

fn is_news<T>(node: &mut EntityWorldMut, wanted: &T) -> bool
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let is_news = node.get::<Asked<T>>().is_none_or(|asked| asked.0 != *wanted);
    if is_news {
        node.insert(Asked(wanted.clone()));
    }
    is_news
}

fn painted(paint: Paint) -> impl Bundle {
    (
        BackgroundColor(paint.fill.unwrap_or(Color::NONE)),
        BorderColor::all(paint.border.unwrap_or(Color::NONE)),
        paint.transform,
        if paint.hidden { Visibility::Hidden } else { Visibility::Inherited },
        if paint.takes_pointer { Pickable::default() } else { Pickable::IGNORE },
    )
}

fn set_type(node: &mut EntityWorldMut, face: Face, ink: Color) {
    if is_news(node, &(face, ink)) {
        let font = node.resource::<Fonts>().set_in(face);
        // Blending in linear light starves dark letters, so they are struck twice.
        let again = if ink.luminance() < 0.5 { ink } else { Color::NONE };
        node.insert((font, TextColor(ink), TextShadow { offset: Vec2::ZERO, color: again }));
    }
}

fn mount_children(world: &mut World, parent: Entity, wanted: Vec<El>, ink: Color) {
    let mut spare = world.get::<Children>(parent).map_or(Vec::new(), |children| children.to_vec());
    // Children that an attachment made are its own affair.
    spare.retain(|&child| world.get::<Identity>(child).is_some());
    let mut order = Vec::with_capacity(wanted.len());
    for el in wanted {
        let identity = Identity::of(&el);
        let same = spare.iter().position(|&child| world.get(child) == Some(&identity));
        let child = same.map_or_else(|| world.spawn(ChildOf(parent)).id(), |at| spare.remove(at));
        mount_in_ink(world, child, el, ink);
        order.push(child);
    }
    for child in spare {
        world.despawn(child);
    }
    if !order.is_empty()
        && let Some(mut children) = world.get_mut::<Children>(parent)
        && !children.ends_with(&order)
    {
        children.sort_by_cached_key(|child| order.iter().position(|own| own == child));
    }
}

#[cfg(test)]
mod tests {
    use super::super::{column, row};
    use super::*;

    #[test]
    fn nodes_are_kept_by_key_and_put_in_order() {
        let mut world = World::new();
        let root = world.spawn_empty().id();
        let mut show = |keys: &[&str]| {
            mount(&mut world, root, column().children(keys.iter().map(|key| row().key(key))));
            world.get::<Children>(root).unwrap().to_vec()
        };
        let before = show(&["a", "b", "c"]);
        let after = show(&["c", "d", "a"]);
        assert_eq!((after.len(), after[0], after[2]), (3, before[2], before[0]));
        assert!(world.get_entity(before[1]).is_err());
    }
}
