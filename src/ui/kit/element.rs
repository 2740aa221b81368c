//! A description of one node of the interface, and of those within it.

use std::sync::Arc;

use bevy::prelude::*;

use super::control::{Control, Emphasis};
use super::field::Field;
use super::keyboard::Keys;
use super::theme::{self, Face};

pub type Action = Arc<dyn Fn(&mut World) + Send + Sync>;
type Attachment = Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>;

#[derive(Clone, Default)]
#[must_use]
pub struct El {
    pub(super) node: Node,
    pub(super) body: Body,
    pub(super) paint: Paint,
    pub(super) key: Option<String>,
    pub(super) control: Option<Control>,
    pub(super) keys: Keys,
    pub(super) tip: Option<Arc<El>>,
    pub(super) attachments: Vec<Attachment>,
    pub(super) children: Vec<El>,
}

#[derive(Clone, Default)]
pub(super) enum Body {
    #[default]
    Box,
    Text(String, Face, TextLayout),
    /// An SVG asset's path, and its width on screen.
    Picture(String, f32),
    Field(Field),
    /// Takes the pointer and the keys from all that is behind it.
    Modal,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Paint {
    pub fill: Option<Color>,
    pub border: Option<Color>,
    /// Of its text, and of any text within it that has no colour of its own.
    pub ink: Option<Color>,
    pub transform: UiTransform,
    pub takes_pointer: bool,
    pub hidden: bool,
}

pub fn column() -> El {
    El::default().style(|node| node.flex_direction = FlexDirection::Column)
}

/// Its children are centred from top to bottom.
pub fn row() -> El {
    El::default().align(AlignItems::Center)
}

pub fn text(face: Face, words: impl ToString) -> El {
    El { body: Body::Text(words.to_string(), face, TextLayout::default()), ..default() }
}

impl El {
    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Takes an `Option` too.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn when(self, holds: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if holds { change(self) } else { self }
    }

    /// An element whose key changes is made anew: unscrolled, and with its first focus again.
    pub fn key(self, key: impl ToString) -> Self {
        Self { key: Some(key.to_string()), ..self }
    }

    /// Components that the node is given when it is made.
    pub fn with<B: Bundle>(mut self, bundle: impl Fn() -> B + Send + Sync + 'static) -> Self {
        self.attachments.push(Arc::new(move |node| _ = node.insert(bundle())));
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn width(self, width: f32) -> Self {
        self.sizable().style(|node| node.width = px(width)).rigid()
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height)).rigid()
    }

    /// Keeps its size when room is short.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Shares the room that is left along its parent.
    pub fn grow(self) -> Self {
        // Bevy takes the least height of a field for its height.
        let least_height = if matches!(self.body, Body::Field(_)) { Val::Auto } else { px(0) };
        self.sizable().style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            (node.min_width, node.min_height) = (px(0), least_height);
        })
    }

    /// Bevy mismeasures text that has a size of its own, so a box round it takes the size.
    fn sizable(self) -> Self {
        if matches!(self.body, Body::Text(..)) { column().child(self) } else { self }
    }

    /// As large as its content, and then takes or gives whatever room its parent has.
    pub fn flexible(self) -> Self {
        self.grow().style(|node| node.flex_basis = Val::Auto)
    }

    pub fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn align(self, across: AlignItems) -> Self {
        self.style(|node| node.align_items = across)
    }

    pub fn justify(self, along: JustifyContent) -> Self {
        self.style(|node| node.justify_content = along)
    }

    /// Centres its lines, or its children.
    pub fn centred(mut self) -> Self {
        if let Body::Text(_, _, layout) = &mut self.body {
            layout.justify = Justify::Center;
        }
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    pub fn one_line(mut self) -> Self {
        if let Body::Text(_, _, layout) = &mut self.body {
            layout.linebreak = LineBreak::NoWrap;
        }
        self.rigid()
    }

    /// Covers its parent.
    pub fn cover(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(0), px(0));
            (node.width, node.height) = (percent(100), percent(100));
        })
    }

    pub fn fill(mut self, colour: Color) -> Self {
        self.paint.fill = Some(colour);
        self
    }

    pub fn border(mut self, colour: Color) -> Self {
        self.paint.border = Some(colour);
        self.style(|node| node.border = UiRect::all(px(1)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn ink(mut self, colour: Color) -> Self {
        self.paint.ink = Some(colour);
        self
    }

    pub fn faded(self) -> Self {
        self.ink(theme::FADED)
    }

    pub fn transformed(mut self, transform: UiTransform) -> Self {
        self.paint.transform = transform;
        self
    }

    /// Unseen, but with its room kept.
    pub fn hidden(mut self, is_hidden: bool) -> Self {
        self.paint.hidden = is_hidden;
        self
    }

    /// Keeps the pointer from the map behind it.
    pub fn solid(mut self) -> Self {
        self.paint.takes_pointer = true;
        self
    }

    /// Shown while the pointer or the keyboard's focus is on the element.
    pub fn tip(self, tip: Self) -> Self {
        Self { tip: Some(Arc::new(tip)), ..self.solid() }
    }

    /// A tip of plain words.
    pub fn hint(self, words: impl ToString) -> Self {
        self.tip(text(Face::Small, words))
    }

    /// A tip that the keyboard can reach too, on something that is no button.
    pub fn explained(self, tip: Self) -> Self {
        self.on_press(|_| {}).emphasis(Emphasis::Explained).tip(tip)
    }

    /// Makes it a control, which the pointer and the keyboard can press.
    pub fn on_press(self, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { control: Some(Control::new(Arc::new(action))), ..self.solid() }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        self.with_control(|control| control.emphasis = emphasis)
    }

    /// Marks the control as the next thing to do, and gives it the focus when it appears.
    pub fn primary(self) -> Self {
        self.emphasis(Emphasis::Primary).first_focus()
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.when(is_chosen, |control| control.emphasis(Emphasis::Chosen))
    }

    /// Looks off, but is still pressed, so that its action can say why.
    pub fn refused(self, is_refused: bool) -> Self {
        self.when(is_refused, |control| control.emphasis(Emphasis::Refused))
    }

    /// A control that is off looks it, and does nothing.
    pub fn enabled(self, is_enabled: bool) -> Self {
        self.with_control(|control| control.enabled = is_enabled)
    }

    pub fn first_focus(mut self) -> Self {
        self.keys.first_focus = true;
        self
    }

    /// A key that presses this control.
    pub fn hotkey(mut self, key: KeyCode) -> Self {
        self.keys.hotkeys.push(key);
        self
    }

    /// What a key does while the element is on screen, and not behind a dialog.
    pub fn on_key(
        mut self,
        key: KeyCode,
        action: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        self.keys.actions.push((key, Arc::new(action)));
        self
    }

    /// Takes every key, before anything else can.
    pub fn on_any_key(
        mut self,
        action: impl Fn(&mut World, KeyCode) + Send + Sync + 'static,
    ) -> Self {
        self.keys.any = Some(Arc::new(action));
        self
    }

    fn with_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.control {
            change(control);
        }
        self
    }
}
