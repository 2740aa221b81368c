//! A line of text that can be typed in. Its value lives with whoever draws it.

use std::sync::Arc;

use bevy::ecs::event::EntityEvent;
use bevy::input_focus::FocusGained;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit, TextEditChange, apply_text_edits};

use super::element::{Body, El};
use super::theme::*;
use super::{keyboard, redraw};

const LONGEST_TEXT: usize = 200;

type OnEdit = Arc<dyn Fn(&mut World, String) + Send + Sync>;

#[derive(Component, Clone)]
pub(super) struct Field {
    value: String,
    on_edit: OnEdit,
}

/// `on_edit` is called with the whole text after each change. Enter leaves the field, and then
/// does whatever `on_key` gave it to do.
pub fn field(value: &str, on_edit: impl Fn(&mut World, String) + Send + Sync + 'static) -> El {
    let body = Body::Field(Field { value: value.to_owned(), on_edit: Arc::new(on_edit) });
    let cursor = TextCursorStyle {
        color: INK,
        selection_color: GILT.with_alpha(0.35),
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    El { body, ..default() }
        .with(move || (cursor, TextLayout::no_wrap()))
        .pad(8.0, 4.0)
        .fill(LIT)
        .border(RULE)
        .round(2.0)
        .solid()
}

pub(super) fn mount(world: &mut World, node: Entity, field: Field) {
    let is_focused = keyboard::focused(world) == Some(node);
    let mut node = world.entity_mut(node);
    match node.get_mut::<EditableText>() {
        Some(text) if is_focused || text.value() == field.value.as_str() => {}
        Some(mut text) => text.editor_mut().set_text(&field.value),
        None => {
            let mut text = EditableText::new(&field.value);
            text.max_characters = Some(LONGEST_TEXT);
            // A caret that blinked would keep the window awake.
            text.cursor_blink_period = std::time::Duration::from_secs(86_400);
            text.cursor_width = 0.08;
            node.insert(text);
        }
    }
    node.insert(field);
}

/// Bevy's `SelectAllOnFocus` acts a frame after a tap, and so would select the first letter typed.
pub(super) fn select_all(focus: On<FocusGained>, mut texts: Query<&mut EditableText>) {
    if let Ok(mut text) = texts.get_mut(focus.event_target()) {
        text.queue_edit(TextEdit::SelectAll);
    }
}

pub(super) fn pass_on_edit(edit: On<TextEditChange>, mut commands: Commands) {
    let node = edit.event_target();
    commands.queue(move |world: &mut World| {
        let Some((field, text)) = world.get::<Field>(node).zip(world.get::<EditableText>(node))
        else {
            return;
        };
        let typed = text.value().to_string();
        if typed != field.value {
            field.on_edit.clone()(world, typed);
            redraw(world);
        }
    });
}

/// Takes in keys typed earlier in this frame, which Bevy would leave until its end.
pub(super) fn catch_up(world: &mut World) {
    world.run_system_cached(apply_text_edits).expect("Bevy's text plugin is in every window");
}
