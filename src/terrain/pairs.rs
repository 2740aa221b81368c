//! Writes a list of hexes as `[[q, r], ...]`.

use hexx::Hex;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(hexes: &[Hex], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(hexes.iter().map(|hex| hex.to_array()))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Hex>, D::Error> {
    Ok(Vec::<[i32; 2]>::deserialize(deserializer)?.into_iter().map(Hex::from_array).collect())
}
