//! The note beside whatever is pointed at, or has the keyboard's focus.

use std::sync::Arc;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::ui_widgets::popover::{Popover, PopoverAlign, PopoverPlacement, PopoverSide};

use super::control::Pointed;
use super::{El, keep_awake, keyboard, mount, note, rect_of};

#[derive(Component)]
pub(super) struct Tip(pub Option<Arc<El>>);

#[derive(Resource)]
pub(super) struct Tooltip {
    root: Entity,
    shown: Option<(Arc<El>, Rect)>,
}

impl FromWorld for Tooltip {
    fn from_world(world: &mut World) -> Self {
        Self { root: world.spawn((Node::default(), GlobalZIndex(1))).id(), shown: None }
    }
}

pub(super) fn show(world: &mut World) {
    let by_keys = keyboard::focused(world).filter(|_| world.resource::<InputFocusVisible>().0);
    let tip_of = |node| {
        let scale = world.get::<ComputedNode>(node)?.inverse_scale_factor;
        let Rect { min, max } = rect_of(world, node).filter(|rect| !rect.is_empty())?;
        Some((world.get::<Tip>(node)?.0.clone()?, Rect { min: min * scale, max: max * scale }))
    };
    let wanted = by_keys.into_iter().chain(world.resource::<Pointed>().0).find_map(tip_of);
    let mut tooltip = world.resource_mut::<Tooltip>();
    let identity = |(tip, rect): &(Arc<El>, Rect)| (Arc::as_ptr(tip), *rect);
    if wanted.as_ref().map(identity) == tooltip.shown.as_ref().map(identity) {
        return;
    }
    tooltip.shown.clone_from(&wanted);
    let root = tooltip.root;
    let anchored = wanted.map(|(tip, rect)| anchor(rect).child(bubble(El::clone(&tip))));
    mount::mount(world, root, El::default().cover().children(anchored));
    keep_awake(world);
}

fn anchor(rect: Rect) -> El {
    El::default().width(rect.width()).height(rect.height()).style(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    })
}

fn bubble(tip: El) -> El {
    floating(note(tip).width(270.0), true)
}

/// Lies just above or below its parent, or wherever else keeps it in the window.
pub fn floating(content: El, prefers_above: bool) -> El {
    let popover = move || {
        let mut sides =
            [PopoverSide::Top, PopoverSide::Bottom, PopoverSide::Right, PopoverSide::Left];
        sides.swap(0, usize::from(!prefers_above));
        let aligns = [PopoverAlign::Center, PopoverAlign::Start, PopoverAlign::End];
        let place = |side| aligns.map(|align| PopoverPlacement { side, align, gap: 6.0 });
        Popover { positions: sides.into_iter().flat_map(place).collect(), window_margin: 4.0 }
    };
    content
        .key(prefers_above)
        .with(popover)
        .style(|node| node.position_type = PositionType::Absolute)
}
