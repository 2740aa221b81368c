//! The toolkit that every screen is made with.
//!
//! A screen is a function from the world to a tree of [`El`]ements. Whenever the interface is
//! [`Stale`] the tree is drawn again, and only what differs is changed in Bevy's nodes, so focus,
//! scrolling and typing carry on. Every action makes the interface stale.

mod control;
mod element;
mod field;
mod keyboard;
mod mount;
mod pictures;
mod scroll;
pub mod theme;
mod tooltip;
mod widgets;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub use control::{Control, Emphasis};
pub use element::{El, column, row, text};
pub use keyboard::{focused, is_typing, reachable};
pub use theme::Face;
pub use tooltip::floating;
pub use widgets::*;

pub type Draw = fn(&World) -> El;

/// Set it when something on screen has changed other than through an action.
#[derive(Resource)]
pub struct Stale(pub bool);

pub fn redraw(world: &mut World) {
    world.resource_mut::<Stale>().0 = true;
}

pub fn is_stale(stale: Res<Stale>) -> bool {
    stale.0
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beat {
    Listen,
    Think,
    Present,
}

#[derive(Resource)]
struct Stage {
    draw: Draw,
    root: Entity,
    frames_wanted: u8,
}

/// Shows whatever `draw` gives.
pub fn plugin(draw: Draw) -> impl Plugin {
    move |app: &mut App| {
        let root = app.world_mut().spawn_empty().id();
        app.insert_resource(Stage { draw, root, frames_wanted: 0 })
            .insert_resource(Stale(true))
            .init_resource::<theme::Fonts>()
            .init_resource::<pictures::Pictures>()
            .init_resource::<tooltip::Tooltip>()
            .init_resource::<control::Pointed>()
            .add_observer(control::click)
            .add_observer(field::pass_on_edit)
            .add_observer(field::select_all)
            .configure_sets(Update, (Beat::Listen, Beat::Think, Beat::Present).chain())
            .add_systems(Update, (control::point, keyboard::listen).chain().in_set(Beat::Listen))
            .add_systems(
                Update,
                (present, tooltip::show, control::paint, scroll::hide_idle_bars, settle)
                    .chain()
                    .in_set(Beat::Present),
            );
    }
}

fn present(world: &mut World) {
    if !std::mem::take(&mut world.resource_mut::<Stale>().0) {
        return;
    }
    let &Stage { draw, root, .. } = world.resource();
    let scene = draw(world);
    mount::mount(world, root, scene);
    keyboard::keep_focus_in_reach(world);
    keep_awake(world);
}

fn keep_awake(world: &mut World) {
    world.resource_mut::<Stage>().frames_wanted = crate::view::FRAMES_TO_SETTLE;
}

fn settle(mut stage: ResMut<Stage>, mut redraws: MessageWriter<RequestRedraw>) {
    if stage.frames_wanted > 0 {
        stage.frames_wanted -= 1;
        redraws.write(RequestRedraw);
    }
}

/// A node's place in the window, in physical pixels.
pub fn rect_of(world: &World, node: Entity) -> Option<Rect> {
    let centre = world.get::<UiGlobalTransform>(node)?.translation;
    Some(Rect::from_center_size(centre, world.get::<ComputedNode>(node)?.size()))
}
