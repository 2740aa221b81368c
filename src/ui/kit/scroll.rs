//! Lists that are longer than their room.

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

use super::theme::{RULE, VELLUM};
use super::{El, column};

/// Room for the ring round a control that has the focus.
const MARGIN: f32 = 2.0;

/// Becomes the scroll bar of its first sibling.
#[derive(Component)]
#[component(on_add = attach)]
struct Bar;

/// As tall as `content` where there is room, and scrolled where there is not.
pub fn scroll(content: El) -> El {
    let area = column()
        .flexible()
        .pad(MARGIN, MARGIN)
        .style(|node| node.overflow = Overflow::scroll_y())
        .with(|| ScrollArea)
        .solid()
        .child(content.rigid());
    let bar = El::default().fill(VELLUM).round(3.0).solid().with(|| Bar).style(|node| {
        node.position_type = PositionType::Absolute;
        (node.right, node.top, node.bottom, node.width) = (px(-7), px(0), px(0), px(6));
    });
    let frame = El::default().key("scroll").child(area).child(bar);
    frame.style(|node| (node.min_height, node.margin) = (px(0), UiRect::all(px(-MARGIN))))
}

fn attach(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let siblings = world.get::<ChildOf>(entity).and_then(|of| world.get::<Children>(of.parent()));
    if let Some(&area) = siblings.and_then(|siblings| siblings.first()) {
        let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(3)), ..default() };
        let bar = (Scrollbar::new(area, ControlOrientation::Vertical, 24.0), Visibility::Hidden);
        world.commands().entity(entity).insert(bar).with_child((thumb, BackgroundColor(RULE)));
    }
}

/// The logical pixels that do not fit.
fn excess(area: &ComputedNode) -> f32 {
    (area.content_size().y - area.size().y) * area.inverse_scale_factor
}

pub(super) fn hide_idle_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
) {
    for (bar, mut visibility) in &mut bars {
        let is_needed = areas.get(bar.target).is_ok_and(|area| excess(area) > 1.5);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// Scrolls each of these nodes that can be, and says whether any could.
pub(super) fn turn_page(world: &mut World, nodes: &[Entity], pages: f32) -> bool {
    let mut areas =
        world.query_filtered::<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>();
    let mut areas = areas.iter_many_mut(world, nodes);
    let mut turned = false;
    while let Some((area, mut position)) = areas.fetch_next() {
        let page = 0.8 * area.size().y * area.inverse_scale_factor;
        position.y = (position.y + pages * page).min(excess(area)).max(0.0);
        turned |= excess(area) > 0.0;
    }
    turned
}
