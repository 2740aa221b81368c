//! The list of key bindings, and the changing of one.

use bevy::prelude::*;

use crate::ui::bindings::{self, Bindings, Verb};
use crate::ui::kit::*;
use crate::ui::notices;
use crate::ui::settings::Settings;

/// The verb that the next key pressed will be given to.
#[derive(Resource, Default)]
pub struct Rebinding(Option<Verb>);

pub fn draw(world: &World) -> El {
    let awaited = world.resource::<Rebinding>().0;
    let line = |&(verb, name, _): &(Verb, &str, KeyCode)| {
        let is_awaited = awaited == Some(verb);
        let key = bindings::key_name(bindings::key(world, verb));
        let press = move |world: &mut World| {
            world.resource_mut::<Rebinding>().0 = (!is_awaited).then_some(verb);
        };
        let button = small_button(if is_awaited { "Press a key" } else { &key }, press);
        let button = button.chosen(is_awaited).style(|node| node.min_width = px(52));
        row().gap(6.0).child(small(name).grow()).child(button)
    };
    let halves = Verb::ALL.chunks(Verb::ALL.len().div_ceil(2));
    let halves = halves.map(|half| column().gap(4.0).grow().children(half.iter().map(line)));
    let reset = small_button("Restore the usual keys", |world| {
        world.resource_mut::<Settings>().keys = Bindings::default();
    });
    let reset = reset.enabled(world.resource::<Settings>().keys != Bindings::default());
    column()
        .gap(12.0)
        .child(heading("Keys"))
        .child(El::default().gap(24.0).children(halves))
        .child(row().gap(8.0).child(aside("A key that is in use is swapped.").grow()).child(reset))
        .when(awaited.is_some(), |keys| keys.on_any_key(rebind))
}

fn rebind(world: &mut World, key: KeyCode) {
    let Some(verb) = world.resource_mut::<Rebinding>().0.take() else { return };
    if bindings::is_bindable(key) {
        world.resource_mut::<Settings>().keys.bind(verb, key);
    } else if key != KeyCode::Escape {
        notices::complain(world, "that key has a use of its own; choose another");
    }
}
