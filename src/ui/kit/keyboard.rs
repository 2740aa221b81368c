//! The focus, and what each key does.
//!
//! Tab walks the controls in order and the arrows by place. While no control has the focus, the
//! arrows and Enter are free for the map.

use std::sync::Arc;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui_widgets::ScrollIntoView;

use super::control::{self, Control};
use super::element::Action;
use super::field::{self, Field};
use super::{Stage, present, rect_of, redraw, scroll};

type AnyKey = Arc<dyn Fn(&mut World, KeyCode) + Send + Sync>;

#[derive(Component, Clone, Default)]
pub(super) struct Keys {
    pub hotkeys: Vec<KeyCode>,
    pub actions: Vec<(KeyCode, Action)>,
    pub any: Option<AnyKey>,
    pub first_focus: bool,
}

#[derive(Component)]
pub(super) struct Modal;

/// Marks a control that has been given its first focus.
#[derive(Component)]
struct Greeted;

pub fn focused(world: &World) -> Option<Entity> {
    world.resource::<InputFocus>().get().filter(|&node| takes_focus(world, node))
}

pub fn is_typing(world: &World) -> bool {
    focused(world).is_some_and(|node| world.get::<Field>(node).is_some())
}

/// The nodes of the foremost dialog, or else of the whole screen, in reading order.
pub fn reachable(world: &World) -> Vec<Entity> {
    let all = tree(world, world.resource::<Stage>().root);
    let dialog = all.iter().rfind(|&&node| world.get::<Modal>(node).is_some());
    dialog.map(|&dialog| tree(world, dialog)).unwrap_or(all)
}

fn tree(world: &World, root: Entity) -> Vec<Entity> {
    let (mut nodes, mut open) = (Vec::new(), vec![root]);
    while let Some(node) = open.pop() {
        nodes.push(node);
        open.extend(world.get::<Children>(node).into_iter().flat_map(|all| all.iter().rev()));
    }
    nodes
}

fn takes_focus(world: &World, node: Entity) -> bool {
    world.get::<Control>(node).is_some() || world.get::<Field>(node).is_some()
}

fn focus(world: &mut World, node: Option<Entity>) {
    let mut focus = world.resource_mut::<InputFocus>();
    match node {
        Some(node) => focus.set(node, FocusCause::Navigated),
        None => focus.clear(),
    }
}

pub(super) fn keep_focus_in_reach(world: &mut World) {
    let nodes = reachable(world);
    let is_first = |&node: &Entity| world.get::<Keys>(node).is_some_and(|keys| keys.first_focus);
    let first = nodes.iter().copied().find(is_first);
    let is_new = first.is_some_and(|first| world.get::<Greeted>(first).is_none());
    let is_lost = world.resource::<InputFocus>().get().is_some_and(|node| !nodes.contains(&node));
    if is_new || is_lost {
        focus(world, first);
    }
    if let Some(first) = first {
        world.entity_mut(first).insert(Greeted);
    }
}

pub(super) fn yield_to_pointer(world: &mut World, clicked: Entity) {
    world.resource_mut::<InputFocusVisible>().0 = false;
    if world.get::<Field>(clicked).is_none() {
        let is_first = |&node: &Entity| world.get::<Greeted>(node).is_some();
        focus(world, reachable(world).into_iter().find(is_first));
        redraw(world);
    }
}

pub(super) fn listen(world: &mut World, mut read: Local<MessageCursor<KeyboardInput>>) {
    let presses: Vec<_> = (read.read(world.resource()))
        .filter(|input| input.state.is_pressed())
        .map(|input| (input.key_code, input.repeat))
        .collect();
    for (key, is_repeat) in presses {
        // A key held down must not answer an event that has only just appeared.
        if !is_repeat || is_typing(world) || heading(key).is_some() || key == KeyCode::Tab {
            present(world);
            obey(world, key);
            redraw(world);
        }
    }
}

fn obey(world: &mut World, key: KeyCode) {
    let nodes = reachable(world);
    if let Some(any) = nodes.iter().find_map(|&node| world.get::<Keys>(node)?.any.clone()) {
        return any(world, key);
    }
    let key = if key == KeyCode::NumpadEnter { KeyCode::Enter } else { key };
    let held = world.resource::<ButtonInput<KeyCode>>();
    let backwards = held.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let stops: Vec<_> = nodes.iter().copied().filter(|&node| takes_focus(world, node)).collect();
    match (focused(world), key) {
        (from, KeyCode::Tab) => go_to(world, next_in_order(&stops, from, backwards)),
        (Some(from), KeyCode::Enter | KeyCode::Escape) if is_typing(world) => {
            field::catch_up(world);
            go_to(world, next_in_order(&stops, Some(from), false));
            let is_dialog = world.get::<Modal>(nodes[0]).is_some();
            if !trigger(world, &[from], key) && key == KeyCode::Escape && is_dialog {
                trigger(world, &nodes, key);
            }
        }
        (Some(_), _) if is_typing(world) && heading(key).is_none_or(|way| way.y == 0.0) => {}
        (Some(node), KeyCode::Enter | KeyCode::Space) => control::press(world, node),
        (_, KeyCode::PageUp) if scroll::turn_page(world, &nodes, -1.0) => {}
        (_, KeyCode::PageDown) if scroll::turn_page(world, &nodes, 1.0) => {}
        (Some(from), _) if let Some(way) = heading(key) => {
            go_to(world, nearest(world, &stops, from, way).or(Some(from)));
        }
        (Some(_), KeyCode::Escape) if !has_first_focus(world, &nodes) => focus(world, None),
        (from, _) => {
            let idle = |&&node: &&Entity| world.get::<Field>(node).is_none();
            let listeners: Vec<_> = nodes.iter().filter(idle).copied().collect();
            if !trigger(world, &listeners, key) && from.is_none() && heading(key).is_some() {
                go_to(world, stops.first().copied());
            }
        }
    }
}

/// A menu or a dialog always has a control in focus. Over the map, Escape lets go of it.
fn has_first_focus(world: &World, nodes: &[Entity]) -> bool {
    let marks =
        |&node: &Entity| world.get::<Greeted>(node).is_some() || world.get::<Modal>(node).is_some();
    nodes.iter().any(marks)
}

/// Says whether any of these nodes had a use for the key.
fn trigger(world: &mut World, nodes: &[Entity], key: KeyCode) -> bool {
    for &node in nodes.iter().rev() {
        let Some(keys) = world.get::<Keys>(node) else { continue };
        if let Some((_, action)) = keys.actions.iter().find(|(own, _)| *own == key) {
            control::act(world, &action.clone());
            return true;
        }
        if keys.hotkeys.contains(&key) {
            control::press(world, node);
            return true;
        }
    }
    false
}

fn go_to(world: &mut World, node: Option<Entity>) {
    world.resource_mut::<InputFocusVisible>().0 = true;
    focus(world, node);
    if let Some(entity) = node {
        world.trigger(ScrollIntoView { entity });
    }
}

fn next_in_order(stops: &[Entity], from: Option<Entity>, backwards: bool) -> Option<Entity> {
    let next = match (stops.iter().position(|&stop| Some(stop) == from), backwards) {
        (Some(at), true) if at > 0 => at - 1,
        (_, true) => stops.len().checked_sub(1)?,
        (Some(at), false) => (at + 1) % stops.len(),
        (None, false) => 0,
    };
    stops.get(next).copied()
}

fn heading(key: KeyCode) -> Option<Vec2> {
    match key {
        KeyCode::ArrowUp => Some(Vec2::NEG_Y),
        KeyCode::ArrowDown => Some(Vec2::Y),
        KeyCode::ArrowLeft => Some(Vec2::NEG_X),
        KeyCode::ArrowRight => Some(Vec2::X),
        _ => None,
    }
}

/// The nearest stop that lies wholly that way, with those in line before those to one side.
fn nearest(world: &World, stops: &[Entity], from: Entity, way: Vec2) -> Option<Entity> {
    let from = rect_of(world, from)?;
    let cost = |&stop: &Entity| {
        let to = rect_of(world, stop)?;
        let offset = to.center() - from.center();
        let gap = offset.abs() - (to.size() + from.size()) / 2.0;
        let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
        let cost = ahead + 4.0 * aside + offset.length() / 100.0;
        (offset.dot(way) > 0.0 && ahead > -2.0).then_some((cost, stop))
    };
    stops.iter().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop)
}
