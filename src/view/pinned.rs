//! Interface nodes that stay over a hex.

use bevy::prelude::*;
use hexx::Hex;

use super::Viewport;

/// Keeps a node centred on the hex as the map moves.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Node, Pickable::IGNORE)]
pub struct Pinned(pub Hex);

pub(super) fn place(
    mut nodes: Query<(Ref<Pinned>, &mut Node, &mut UiTransform)>,
    (viewport, ui_scale): (Res<Viewport>, Res<UiScale>),
) {
    for (pinned, mut node, mut transform) in &mut nodes {
        if pinned.is_changed() || viewport.is_changed() || ui_scale.is_changed() {
            let at = viewport.pixel_of(pinned.0) / ui_scale.0;
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(at.x), px(at.y));
            transform.translation = Val2::percent(-50, -50);
        }
    }
}
