//! Which screen is up, and the sheets that are open over it.

use bevy::prelude::*;
use bevy::state::state::StateTransition;

use super::kit::*;
use super::notices;
use crate::view::Insets;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first screen is entered, and for an instant between two.
    #[default]
    Blank,
    Title,
    Campaign,
    Atlas,
}

#[derive(Resource, Default)]
struct Screens(Vec<(Screen, Draw)>);

/// Dialogs over the screen, such as the journal or the settings. Only the last is shown.
#[derive(Resource, Default)]
struct Sheets(Vec<Draw>);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Screens>().init_resource::<Sheets>();
}

pub fn add(app: &mut App, screen: Screen, draw: Draw) {
    app.world_mut().resource_mut::<Screens>().0.push((screen, draw));
}

pub fn current(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

/// Changes screen at once: the `OnExit` and `OnEnter` systems have run when this returns.
pub fn go(world: &mut World, screen: Screen) {
    world.resource_mut::<Sheets>().0.clear();
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
    redraw(world);
}

pub fn open(world: &mut World, sheet: Draw) {
    world.resource_mut::<Sheets>().0.push(sheet);
}

pub fn close(world: &mut World) {
    world.resource_mut::<Sheets>().0.pop();
}

pub fn is_open(world: &World, sheet: Draw) -> bool {
    world.resource::<Sheets>().0.iter().any(|&open| std::ptr::fn_addr_eq(open, sheet))
}

pub fn has_sheet(world: &World) -> bool {
    !world.resource::<Sheets>().0.is_empty()
}

/// A dialog with a title, for [`open`]. Its button, or Escape, closes it.
pub fn sheet(name: &str, width: f32, content: El) -> El {
    let close = small_button("Close", close).hotkey(KeyCode::Escape);
    let head = row().gap(12.0).rigid().child(title(name).grow()).child(close);
    modal(plate(width).child(head).child(rule()).child(content)).key(name)
}

/// Keeps the camera's subject clear of panels of these widths, in the interface's own pixels.
pub fn inset(world: &mut World, Insets { left, right, top, bottom }: Insets) {
    let scale = world.resource::<UiScale>().0;
    let [left, right, top, bottom] = [left, right, top, bottom].map(|side| side * scale);
    world.resource_mut::<Insets>().set_if_neq(Insets { left, right, top, bottom });
}

pub(super) fn draw(world: &World) -> El {
    let screen = current(world);
    let draw = world.resource::<Screens>().0.iter().find(|(own, _)| *own == screen);
    let layer =
        |name: String, content: Option<El>| El::default().cover().key(name).children(content);
    let sheet = world.resource::<Sheets>().0.last().map(|sheet| sheet(world));
    let layers = El::default()
        .grow()
        .child(layer(format!("{screen:?}"), draw.map(|(_, draw)| draw(world))))
        .child(layer("sheet".to_owned(), sheet))
        .child(notices::draw(world));
    column().cover().child(layers).child(notices::draw_standing(world))
}
