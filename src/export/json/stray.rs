//! Finds what someone has added to a map file, which a copy of the map would not keep.

use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::tables::quoted;

/// A field that the format does not have.
#[derive(Clone, Debug)]
pub struct Stray {
    field: String,
    line: usize,
}

/// An object that may have these fields, then these lists of objects, and no others.
macro_rules! outline {
    ($name:ident: $($field:ident)* $(, $list:ident: $row:ident)*) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[allow(dead_code, reason = "only the names of the fields matter")]
        struct $name {
            $($field: IgnoredAny,)*
            $($list: Vec<$row>,)*
        }
    };
}

outline!(File: format version seed inflows markers rules hidden, hexes: Hex, annotations: Note, names: Name);
outline!(Hex: q r elevation vegetation water layers source flows_to width feature peak origin rolls);
outline!(Note: q r label note);
outline!(Name: text kind hexes);

impl Stray {
    pub(super) fn first_in(json: &str) -> Option<Self> {
        let error = serde_json::from_str::<File>(json).err()?;
        let message = error.to_string();
        let (field, _) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected")?;
        Some(Self { field: quoted(field), line: error.line() })
    }
}

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { field, line } = self;
        let example = r#"{"q": 0, "r": 0, "label": "...", "note": "..."}"#;
        write!(
            f,
            "the field {field} on line {line}, which a map does not keep; \
             put your own words in the \"annotations\" list, as {example}"
        )
    }
}
