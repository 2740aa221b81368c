//! The parts that screens are put together from.

use bevy::prelude::*;

use super::element::{Body, El, column, row, text};
pub use super::field::field;
pub use super::scroll::scroll;
use super::theme::*;
use crate::rules::Ruleset;

/// The gap between panels, and between a panel and the window's edge.
pub const GUTTER: f32 = 10.0;

pub fn title(words: impl ToString) -> El {
    text(Face::Title, words)
}

pub fn heading(words: impl ToString) -> El {
    text(Face::Heading, words).faded()
}

pub fn body(words: impl ToString) -> El {
    text(Face::Body, words)
}

pub fn strong(words: impl ToString) -> El {
    text(Face::Strong, words)
}

pub fn small(words: impl ToString) -> El {
    text(Face::Small, words)
}

pub fn aside(words: impl ToString) -> El {
    text(Face::SmallItalic, words).faded()
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn spacer() -> El {
    El::default().grow()
}

pub fn rule() -> El {
    El::default().height(1.0).fill(RULE.with_alpha(0.6))
}

/// A label on the left and its value on the right.
pub fn entry(label: El, value: El) -> El {
    row().gap(8.0).align(AlignItems::Start).child(label.grow()).child(value.rigid())
}

/// An SVG asset, such as "art/icons/fame.svg". One that is missing leaves its room blank.
pub fn picture(path: impl ToString, width: f32, height: f32) -> El {
    El { body: Body::Picture(path.to_string(), width), ..default() }.width(width).height(height)
}

pub fn icon(name: &str, size: f32) -> El {
    picture(format!("art/icons/{name}.svg"), size, size)
}

/// A good that has no picture borrows that of the usual good of its role.
pub fn good_icon(rules: &Ruleset, id: &str, size: f32) -> El {
    let usual = rules.content.goods.get(id).and_then(|good| rules.content.usual_good(good.role));
    let mut paths =
        [id].into_iter().chain(usual.map(|(id, _)| id)).map(|id| format!("art/goods/{id}.svg"));
    let drawn = paths.find(|path| rules.asset(path).is_some());
    picture(drawn.as_deref().unwrap_or("art/goods/gear.svg"), size, size)
}

pub fn swatch(colour: Color) -> El {
    El::default().width(12.0).height(12.0).round(6.0).fill(colour).border(INK)
}

/// A bar that is `share` full, from 0 to 1.
pub fn meter(share: f32, colour: Color) -> El {
    let bar = El::default().fill(colour).round(2.0);
    let bar = bar.style(|node| node.width = percent(100.0 * share.clamp(0.0, 1.0)));
    El::default().style(|node| node.height = px(8)).fill(VELLUM).border(RULE).round(3.0).child(bar)
}

fn sheet_of_paper(blur: f32) -> El {
    let shadow = move || BoxShadow::new(SHADOW, px(0), px(blur / 3.0), px(-blur / 3.0), px(blur));
    let paper = column().fill(PAPER).border(RULE).round(3.0).with(shadow);
    paper.style(|node| node.min_height = px(0))
}

pub fn panel() -> El {
    sheet_of_paper(4.0).pad(12.0, 9.0).gap(6.0).solid()
}

/// A slip of paper that the pointer passes through.
pub fn note(content: El) -> El {
    sheet_of_paper(4.0).fill(LIT).border(FADED).pad(10.0, 7.0).child(content)
}

/// A large panel with a double rule round it.
pub fn plate(width: f32) -> El {
    sheet_of_paper(12.0)
        .border(INK)
        .with(|| Outline::new(px(1), px(-7), RULE))
        .pad(26.0, 22.0)
        .gap(12.0)
        .solid()
        .style(|node| {
            (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100));
        })
}

/// Dims the window, and keeps the pointer and the keys for `content`.
pub fn modal(content: El) -> El {
    let scrim = El { body: Body::Modal, ..column() }.cover().fill(SCRIM).solid();
    scrim.pad(GUTTER, GUTTER).centred().child(content)
}

/// A control with nothing in it yet, for rows and cards.
pub fn pressable(action: impl Fn(&mut World) + Send + Sync + 'static) -> El {
    column().border(RULE).round(3.0).pad(10.0, 5.0).rigid().on_press(action)
}

pub fn button(label: impl ToString, action: impl Fn(&mut World) + Send + Sync + 'static) -> El {
    pressable(action).pad(14.0, 5.0).centred().child(body(label).one_line())
}

pub fn small_button(
    label: impl ToString,
    action: impl Fn(&mut World) + Send + Sync + 'static,
) -> El {
    pressable(action).pad(8.0, 3.0).centred().child(small(label).one_line())
}

/// A row of buttons, one of which is in force.
pub fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (T, impl ToString)>,
    current: &T,
    choose: impl Fn(&mut World, T) + Clone + Send + Sync + 'static,
) -> El {
    row().gap(4.0).wrap().children(options.into_iter().map(|(value, label)| {
        let (is_chosen, choose) = (value == *current, choose.clone());
        small_button(label, move |world| choose(world, value.clone())).chosen(is_chosen)
    }))
}

pub fn toggle(is_on: bool, set: impl Fn(&mut World, bool) + Clone + Send + Sync + 'static) -> El {
    choice([(false, "Off"), (true, "On")], &is_on, set)
}

/// A value between two buttons, which call `step` with -1 and 1.
pub fn stepper(value: El, step: impl Fn(&mut World, i32) + Clone + Send + Sync + 'static) -> El {
    let end = |label, by| {
        let step = step.clone();
        small_button(label, move |world| step(world, by)).width(28.0)
    };
    row().gap(4.0).rigid().child(end("−", -1)).child(value.centred()).child(end("+", 1))
}

/// The buttons at the foot of a dialog.
pub fn footer() -> El {
    row().gap(8.0).rigid().justify(JustifyContent::End)
}
