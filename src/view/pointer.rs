//! The mouse or a finger on the map. Whatever lands on a panel is the panel's.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use hexx::Hex;

use super::camera::{Goal, Viewport};

/// A press that moves fewer logical pixels than this is a click.
const SLOP: f32 = 6.0;
const ZOOM_A_NOTCH: f32 = 1.25;

/// The hex under the mouse, known or blank. None over a panel.
#[derive(Resource, Default, PartialEq)]
pub struct Hovered(pub Option<Hex>);

#[derive(Message, Clone, Copy, Debug)]
pub struct HexClicked {
    pub hex: Hex,
    pub button: PointerButton,
}

/// Sent when the player drags or zooms the map, so that whoever was aiming the camera can stop.
#[derive(Message)]
pub struct MapHandled;

/// Whether the press now held has become a drag.
#[derive(Resource, Default)]
struct Dragging(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hovered>()
        .init_resource::<Dragging>()
        .add_message::<HexClicked>()
        .add_message::<MapHandled>()
        .add_observer(press)
        .add_observer(drag)
        .add_observer(click)
        .add_observer(scroll);
}

/// The window is hit only where no node takes the pointer, but every node's events bubble to it.
fn on_map<E: std::fmt::Debug + Clone + Reflect>(event: &On<Pointer<E>>, window: Entity) -> bool {
    event.original_event_target() == window
}

type TheWindow<'w, 's> = Single<'w, 's, Entity, With<PrimaryWindow>>;

fn press(_: On<Pointer<Press>>, mut dragging: ResMut<Dragging>) {
    dragging.0 = false;
}

fn drag(
    event: On<Pointer<Drag>>,
    window: TheWindow,
    mut dragging: ResMut<Dragging>,
    (mut goal, mut viewport): (ResMut<Goal>, ResMut<Viewport>),
    mut handled: MessageWriter<MapHandled>,
) {
    if on_map(&event, *window) && (dragging.0 || event.distance.length() > SLOP) {
        goal.drag(&mut viewport, if dragging.0 { event.delta } else { event.distance });
        dragging.0 = true;
        handled.write(MapHandled);
    }
}

fn click(
    event: On<Pointer<Click>>,
    window: TheWindow,
    (dragging, viewport): (Res<Dragging>, Res<Viewport>),
    mut clicks: MessageWriter<HexClicked>,
) {
    if on_map(&event, *window) && !dragging.0 {
        let hex = viewport.hex_at(event.pointer_location.position);
        clicks.write(HexClicked { hex, button: event.button });
    }
}

fn scroll(
    event: On<Pointer<Scroll>>,
    window: TheWindow,
    mut goal: ResMut<Goal>,
    mut handled: MessageWriter<MapHandled>,
) {
    if on_map(&event, *window) {
        let notches = match event.unit {
            MouseScrollUnit::Line => event.y,
            MouseScrollUnit::Pixel => event.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
        };
        goal.zoom_about(event.pointer_location.position, ZOOM_A_NOTCH.powf(notches));
        handled.write(MapHandled);
    }
}

pub(super) fn hover(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (hits, viewport): (Res<HoverMap>, Res<Viewport>),
    mut hovered: ResMut<Hovered>,
) {
    let (entity, window) = *window;
    let on_map = hits.get(&PointerId::Mouse).is_some_and(|hits| hits.contains_key(&entity));
    let pixel = window.cursor_position().filter(|_| on_map);
    hovered.set_if_neq(Hovered(pixel.map(|pixel| viewport.hex_at(pixel))));
}
