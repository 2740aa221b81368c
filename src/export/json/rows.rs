//! The objects of a map file, as they are spelled there.

use std::borrow::Cow;

use hexx::Hex;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::rules::{KindId, Package};
use crate::terrain::{
    Annotation, Hidden, Label, LabelKind, MarkerKind, Metres, Provenance, Purpose, RiverFeature,
    Width,
};

pub type Place = [i32; 2];

#[derive(Default, Serialize, Deserialize)]
pub struct HexRow<'a> {
    pub q: i32,
    pub r: i32,
    #[serde(borrow)]
    pub elevation: Cow<'a, str>,
    #[serde(borrow)]
    pub vegetation: Cow<'a, str>,
    #[serde(borrow)]
    pub water: Cow<'a, str>,
    /// The kinds of the visible layers that mods add.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<IndexMap<Cow<'a, str>, Cow<'a, str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flows_to: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<Width>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feature: Option<RiverFeature>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peak: Option<Metres>,
    /// What the inspector needs to throw this hex's dice again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<RollsRow>,
}

#[derive(Serialize, Deserialize)]
pub struct RollsRow(IndexMap<Purpose, i32>);

impl RollsRow {
    /// Both source dice, and each other die that counted. None for a hex that was placed.
    pub fn of(story: &Provenance) -> Option<Self> {
        let is_source = |purpose| matches!(purpose, Purpose::SourceD12 | Purpose::SourceD10);
        let counted = story.dice.iter().filter(|die| die.used || is_source(die.purpose));
        (!story.dice.is_empty()).then(|| Self(counted.map(|die| (die.purpose, die.face)).collect()))
    }
}

/// A river that enters the map from a blank hex.
#[derive(Serialize, Deserialize)]
pub struct InflowRow {
    pub from: Place,
    pub to: Place,
    pub width: Width,
}

#[derive(Serialize, Deserialize)]
pub struct NameRow {
    pub text: String,
    pub kind: LabelKind,
    pub hexes: Vec<Place>,
}

impl From<Label> for NameRow {
    fn from(Label { text, kind, hexes }: Label) -> Self {
        Self { text, kind, hexes: hexes.into_iter().map(Hex::to_array).collect() }
    }
}

impl From<NameRow> for Label {
    fn from(NameRow { text, kind, hexes }: NameRow) -> Self {
        Self { text, kind, hexes: hexes.into_iter().map(Hex::from_array).collect() }
    }
}

#[derive(Serialize)]
pub struct MarkerRow {
    pub q: i32,
    pub r: i32,
    pub kind: MarkerKind,
}

#[derive(Serialize, Deserialize)]
pub struct AnnotationRow {
    pub q: i32,
    pub r: i32,
    #[serde(flatten)]
    pub annotation: Annotation,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RulesRow {
    /// The numbers by which the hidden part knows layers and kinds. A list, whose order survives
    /// a program that sorts keys.
    #[serde(with = "indexmap::map::serde_seq")]
    pub kinds: IndexMap<String, Vec<String>>,
    pub mods: Vec<Package>,
}

#[derive(Serialize, Deserialize)]
pub struct HiddenRow {
    /// For each hidden layer, the kind of each hex.
    pub layers: IndexMap<String, Vec<KindId>>,
    pub terrain: Hidden,
}
