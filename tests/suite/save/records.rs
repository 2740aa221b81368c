//! Takes a save apart and seals it again, going by docs/saves.md and not by the game's code.

use std::io::Read;

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use serde_json::Value;

pub const VERSION_AT: usize = 16;
pub const HEADER_BYTES: usize = 28;

pub const LOG: usize = 1;
pub const SNAPSHOT: usize = 2;

pub fn open(save: &[u8]) -> Vec<Value> {
    let (mut rest, mut records) = (&save[HEADER_BYTES..], Vec::new());
    while let Some((&length, after)) = rest.split_first_chunk() {
        let (packed, after) = after[4..].split_at(u32::from_le_bytes(length) as usize);
        let mut json = Vec::new();
        DeflateDecoder::new(packed).read_to_end(&mut json).unwrap();
        records.push(serde_json::from_slice(&json).unwrap());
        rest = after;
    }
    records
}

pub fn pack(record: &Value) -> Vec<u8> {
    let (json, mut packed) = (serde_json::to_vec(record).unwrap(), Vec::new());
    DeflateEncoder::new(&*json, Compression::fast()).read_to_end(&mut packed).unwrap();
    let lengths = [packed.len(), json.len()].map(|length| (length as u32).to_le_bytes());
    [lengths.as_flattened(), &packed].concat()
}

/// Puts a true header before `body`.
pub fn seal(body: &[u8]) -> Vec<u8> {
    let fields = [1, body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    [b"headwaters-save\n", fields.as_flattened(), body].concat()
}

/// A save with its records changed, and checksums that hold.
pub fn edited(save: &[u8], edit: impl FnOnce(&mut Vec<Value>)) -> Vec<u8> {
    let mut records = open(save);
    edit(&mut records);
    seal(&records.iter().flat_map(pack).collect::<Vec<_>>())
}
