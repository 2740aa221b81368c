//! What a game master has written on the map.

use bevy::ecs::resource::Resource;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::map::Sparse;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotation {
    /// Lettered on the map.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// Kept for the hex key.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations(Sparse<Annotation>);

impl Annotations {
    pub fn get(&self, hex: Hex) -> Option<&Annotation> {
        self.0.get(&hex.to_array())
    }

    /// An empty annotation removes the one that was there.
    pub fn set(&mut self, hex: Hex, annotation: Annotation) {
        if annotation == Annotation::default() {
            self.0.remove(&hex.to_array());
        } else {
            self.0.insert(hex.to_array(), annotation);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hex, &Annotation)> {
        self.0.iter().map(|(&hex, annotation)| (Hex::from_array(hex), annotation))
    }
}
