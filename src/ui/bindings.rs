//! The keys that a player can change.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::reflect::Typed;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant, VariantInfo};
use serde::{Deserialize, Serialize};

use super::kit::{Beat, is_typing};
use super::screen;
use super::settings::Settings;
use crate::view::Steering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
    Hunt,
    Rest,
    Treat,
    Pace,
    HeadForPort,
    Inspect,
    FindParty,
    WholeMap,
    Journal,
    Standings,
    Help,
    PanNorth,
    PanSouth,
    PanWest,
    PanEast,
    ZoomIn,
    ZoomOut,
}

impl Verb {
    /// Each with its name and its usual key. The first six are in the order of the directions.
    pub const ALL: [(Self, &str, KeyCode); 23] = [
        (Self::North, "Go north", KeyCode::KeyW),
        (Self::NorthEast, "Go north-east", KeyCode::KeyE),
        (Self::SouthEast, "Go south-east", KeyCode::KeyD),
        (Self::South, "Go south", KeyCode::KeyS),
        (Self::SouthWest, "Go south-west", KeyCode::KeyA),
        (Self::NorthWest, "Go north-west", KeyCode::KeyQ),
        (Self::Hunt, "Hunt", KeyCode::KeyF),
        (Self::Rest, "Rest", KeyCode::KeyR),
        (Self::Treat, "Treat", KeyCode::KeyT),
        (Self::Pace, "Change pace", KeyCode::KeyP),
        (Self::HeadForPort, "Head for port", KeyCode::KeyH),
        (Self::Inspect, "Show a hex’s dice", KeyCode::KeyX),
        (Self::FindParty, "Find the party", KeyCode::KeyC),
        (Self::WholeMap, "See the whole map", KeyCode::KeyM),
        (Self::Journal, "Journal", KeyCode::KeyN),
        (Self::Standings, "Standings", KeyCode::KeyB),
        (Self::Help, "Help", KeyCode::F1),
        (Self::PanNorth, "Pan north", KeyCode::KeyI),
        (Self::PanSouth, "Pan south", KeyCode::KeyK),
        (Self::PanWest, "Pan west", KeyCode::KeyJ),
        (Self::PanEast, "Pan east", KeyCode::KeyL),
        (Self::ZoomIn, "Zoom in", KeyCode::Equal),
        (Self::ZoomOut, "Zoom out", KeyCode::Minus),
    ];
}

/// The keys that differ from the usual ones, by Bevy's names for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Verb, String>);

impl Bindings {
    pub fn key(&self, verb: Verb) -> KeyCode {
        let chosen = self.0.get(&verb).and_then(|name| key_named(name));
        chosen.filter(|&key| is_bindable(key)).unwrap_or(Verb::ALL[verb as usize].2)
    }

    /// A verb that had the key is given the other's in exchange, so that none is left without.
    pub fn bind(&mut self, verb: Verb, key: KeyCode) {
        let holder = Verb::ALL.into_iter().find(|&(other, ..)| self.key(other) == key);
        if let Some((holder, ..)) = holder {
            self.0.insert(holder, format!("{:?}", self.key(verb)));
        }
        self.0.insert(verb, format!("{key:?}"));
        self.0.retain(|&verb, name| key_named(name) != Some(Verb::ALL[verb as usize].2));
    }
}

fn key_named(name: &str) -> Option<KeyCode> {
    let VariantInfo::Unit(_) = KeyCode::type_info().as_enum().ok()?.variant(name)? else {
        return None;
    };
    KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}

pub fn key(world: &World, verb: Verb) -> KeyCode {
    world.resource::<Settings>().keys.key(verb)
}

/// As it is printed on the keyboard.
pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Equal => "+".to_owned(),
        KeyCode::Minus => "−".to_owned(),
        _ => {
            let name = format!("{key:?}");
            let name = name.trim_start_matches("Key").trim_start_matches("Digit");
            name.replace("Numpad", "Pad ").replace("Bracket", "Bracket ")
        }
    }
}

/// The keys that work the panels, and the digits that answer events, keep those uses.
pub fn is_bindable(key: KeyCode) -> bool {
    const KEPT: [&str; 14] = [
        "Escape",
        "Enter",
        "NumpadEnter",
        "Space",
        "Tab",
        "Arrow",
        "Page",
        "Digit",
        "Shift",
        "Control",
        "Alt",
        "Super",
        "Meta",
        "Unidentified",
    ];
    let name = format!("{key:?}");
    !KEPT.iter().any(|kept| name.starts_with(kept))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Beat::Think));
}

fn steer(world: &mut World) {
    let is_free = !is_typing(world) && !screen::has_sheet(world);
    let held = |verb| is_free && world.resource::<ButtonInput<KeyCode>>().pressed(key(world, verb));
    let axis = |less, more| f32::from(held(more)) - f32::from(held(less));
    let pan = Vec2::new(axis(Verb::PanWest, Verb::PanEast), axis(Verb::PanSouth, Verb::PanNorth));
    let steering = Steering { pan, zoom: axis(Verb::ZoomOut, Verb::ZoomIn) };
    world.resource_mut::<Steering>().set_if_neq(steering);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_verbs_ever_share_a_key() {
        let mut keys = Bindings::default();
        keys.bind(Verb::North, KeyCode::KeyR);
        assert_eq!((keys.key(Verb::North), keys.key(Verb::Rest)), (KeyCode::KeyR, KeyCode::KeyW));
        for (index, (verb, ..)) in Verb::ALL.into_iter().enumerate() {
            assert_eq!(verb as usize, index);
            assert!(Verb::ALL[..index].iter().all(|other| keys.key(other.0) != keys.key(verb)));
        }
    }

    #[test]
    fn a_key_that_does_not_exist_leaves_the_usual_one() {
        let keys: Bindings = toml::from_str("north = 'Nonsense'\nrest = 'Unidentified'").unwrap();
        assert_eq!((keys.key(Verb::North), keys.key(Verb::Rest)), (KeyCode::KeyW, KeyCode::KeyR));
    }
}
