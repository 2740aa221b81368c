//! Writes a hex as `[q, r]`.

use hexx::Hex;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(hex: &Hex, serializer: S) -> Result<S::Ok, S::Error> {
    hex.to_array().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hex, D::Error> {
    <[i32; 2]>::deserialize(deserializer).map(Hex::from_array)
}
