//! Layers and kinds as TOML declares them.

use serde::Deserialize;

use crate::rules::{Going, Kind, Rgba, Slot, WaterRole};
use crate::tables::name_hash;

/// So that a party can live off vegetation that only a table names.
const USUAL_FORAGE: i16 = 25;

/// `[layer.id]`
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LayerDeclaration {
    pub name: Option<String>,
    pub hidden: bool,
    pub start: Option<String>,
}

/// `[layer_id.id]`
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KindDeclaration {
    pub name: Option<String>,
    /// Other names that tables may use.
    pub aliases: Vec<String>,
    color: Option<Rgba>,
    pub height: Option<i16>,
    role: WaterRole,
    tags: Vec<String>,
    art: Option<String>,
    days: Modifier,
    forage: Option<Modifier>,
    lost: Modifier,
    fever: Modifier,
    sight: Modifier,
    /// What a kind of the book layer sets.
    pub elevation: Option<String>,
    pub vegetation: Option<String>,
    pub water: Option<String>,
}

impl KindDeclaration {
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..Self::default() }
    }

    pub fn kind(&self, id: &str, slot: Slot) -> Kind {
        let usual_forage = if slot == Slot::VEGETATION { USUAL_FORAGE } else { 0 };
        Kind {
            id: id.to_owned(),
            name: self.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| title(id)),
            color: self.color.map_or_else(|| muted_color(id), Rgba::rgb),
            height: self.height.unwrap_or(0),
            role: self.role,
            tags: self.tags.clone(),
            art: self.art.clone(),
            going: Going {
                days: self.days.0,
                forage: self.forage.map_or(usual_forage, |forage| forage.0),
                lost: self.lost.0,
                fever: self.fever.0,
                sight: self.sight.0,
            },
        }
    }
}

/// "salt_flats" as "Salt flats".
pub fn title(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Pale enough for ink to show on it.
fn muted_color(id: &str) -> [u8; 3] {
    let bytes = name_hash(id).to_le_bytes();
    [140 + bytes[2] % 90, 150 + bytes[3] % 70, 110 + bytes[4] % 90]
}

/// Small enough that the sum over every layer cannot overflow.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "i64")]
struct Modifier(i16);

impl TryFrom<i64> for Modifier {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        match number {
            -200..=200 => Ok(Self(number as i16)),
            _ => Err(format!("{number} is out of range; use a number from -200 to 200")),
        }
    }
}
