//! What can be pressed, and how it looks under the pointer and the focus.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::window::{CursorIcon, PrimaryWindow, SystemCursorIcon};

use super::element::Action;
use super::theme::*;
use super::{Stale, keyboard, redraw};

#[derive(Component, Clone)]
pub struct Control {
    action: Action,
    pub(super) emphasis: Emphasis,
    pub enabled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Primary,
    /// The one in force, among several.
    Chosen,
    /// No box, until it is pointed at.
    Quiet,
    /// Looks off, and is pressed only to hear why.
    Refused,
    /// Does nothing, and takes the focus only to show its tip.
    Explained,
}

/// The node under the pointer.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Pointed(pub Option<Entity>);

impl Control {
    pub(super) fn new(action: Action) -> Self {
        Self { action, emphasis: Emphasis::Plain, enabled: true }
    }

    pub(super) fn ink(&self) -> Color {
        match self.emphasis {
            _ if !self.enabled => FADED,
            Emphasis::Primary | Emphasis::Chosen => PAPER,
            Emphasis::Refused => FADED,
            Emphasis::Plain | Emphasis::Quiet | Emphasis::Explained => INK,
        }
    }

    fn fill_and_border(&self, lit: bool) -> (Color, Color) {
        const OFF: (Color, Color) = (PAPER, VELLUM);
        match (self.emphasis, lit) {
            (Emphasis::Quiet, _) if !self.enabled => (Color::NONE, Color::NONE),
            (Emphasis::Explained, _) => (Color::NONE, Color::NONE),
            _ if !self.enabled => OFF,
            (Emphasis::Refused, _) => OFF,
            (Emphasis::Primary, false) => (ACCENT, ACCENT),
            (Emphasis::Primary, true) => (ACCENT_LIT, ACCENT),
            (Emphasis::Chosen, _) => (FADED, FADED),
            (Emphasis::Plain, false) => (VELLUM, RULE),
            (Emphasis::Quiet, false) => (Color::NONE, Color::NONE),
            (Emphasis::Plain | Emphasis::Quiet, true) => (LIT, INK),
        }
    }
}

pub(super) fn press(world: &mut World, node: Entity) {
    if let Some(control) = world.get::<Control>(node).filter(|control| control.enabled) {
        act(world, &control.action.clone());
    }
}

pub(super) fn act(world: &mut World, action: &Action) {
    action(world);
    redraw(world);
}

pub(super) fn click(click: On<Pointer<Click>>, mut commands: Commands) {
    let node = click.entity;
    if click.button == PointerButton::Primary && node == click.original_event_target() {
        commands.queue(move |world: &mut World| {
            keyboard::yield_to_pointer(world, node);
            press(world, node);
        });
    }
}

pub(super) fn point(
    (hits, nodes): (Res<HoverMap>, Query<Option<&Control>, With<Node>>),
    window: Single<Entity, With<PrimaryWindow>>,
    (mut pointed, stale): (ResMut<Pointed>, Res<Stale>),
    mut commands: Commands,
) {
    let mut hit = hits.values().flat_map(|hits| hits.keys().copied());
    let node = hit.find(|&node| nodes.contains(node));
    if pointed.set_if_neq(Pointed(node)) || stale.0 {
        let control = node.and_then(|node| nodes.get(node).ok().flatten());
        let icon = match control.filter(|control| control.enabled).map(|control| control.emphasis) {
            None | Some(Emphasis::Refused | Emphasis::Explained) => SystemCursorIcon::Default,
            Some(_) => SystemCursorIcon::Pointer,
        };
        commands.entity(*window).insert(CursorIcon::System(icon));
    }
}

pub(super) fn paint(
    mut controls: Query<(Entity, &Control, &mut BackgroundColor, &mut BorderColor, &mut Outline)>,
    (pointed, focus, by_keys): (Res<Pointed>, Res<InputFocus>, Res<InputFocusVisible>),
) {
    for (node, control, mut background, mut border, mut outline) in &mut controls {
        let is_focused = by_keys.0 && focus.get() == Some(node);
        let (fill, edge) = control.fill_and_border(is_focused || pointed.0 == Some(node));
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
        outline.set_if_neq(Outline::new(px(2), px(0), if is_focused { GILT } else { Color::NONE }));
    }
}
