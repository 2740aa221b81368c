//! The bytes of a save: a header, then records of compressed JSON.
//!
//! The header says how far the records reach, and is changed only once they are stored. So bytes
//! past that end were torn by a kill and are ignored, while a file that stops short was truncated.

use std::io::{self, ErrorKind, Read};

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Problem;

pub const FORMAT_VERSION: u32 = 1;

/// The most that a save may hold, packed or unpacked.
pub const MOST_BYTES: u64 = 2 << 30;

const MAGIC: &[u8; 16] = b"headwaters-save\n";
const HEADER_BYTES: usize = MAGIC.len() + 3 * size_of::<u32>();

/// The length and checksum of a file's records so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Seal {
    length: u32,
    checksum: u32,
    unpacked: u64,
}

impl Seal {
    pub fn header(self) -> Vec<u8> {
        let fields = [FORMAT_VERSION, self.length, self.checksum].map(u32::to_le_bytes);
        [MAGIC, fields.as_flattened()].concat()
    }

    /// Where in the file the next record goes.
    pub fn end(self) -> u64 {
        HEADER_BYTES as u64 + u64::from(self.length)
    }
}

/// Records that follow on from a seal.
#[derive(Default)]
pub(super) struct Writer {
    pub seal: Seal,
    pub bytes: Vec<u8>,
}

impl Writer {
    pub const fn after(seal: Seal) -> Self {
        Self { seal, bytes: Vec::new() }
    }

    pub fn record(mut self, value: &(impl Serialize + ?Sized)) -> Result<Self, Problem> {
        let json = serde_json::to_vec(value).map_err(io::Error::from).map_err(Problem::Write)?;
        let mut packed = Vec::new();
        let mut encoder = DeflateEncoder::new(json.as_slice(), Compression::new(2));
        encoder.read_to_end(&mut packed).map_err(Problem::Write)?;

        let lengths = [packed.len(), json.len()].map(|length| (length as u32).to_le_bytes());
        let record = [lengths.as_flattened(), &packed].concat();
        self.seal.unpacked += json.len() as u64;
        if self.seal.unpacked.max(self.seal.end() + record.len() as u64) > MOST_BYTES {
            return Err(Problem::TooLarge);
        }
        let mut hasher = crc32fast::Hasher::new_with_initial(self.seal.checksum);
        hasher.update(&record);
        self.seal.checksum = hasher.finalize();
        self.seal.length += record.len() as u32;
        self.bytes.extend(record);
        Ok(self)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    packed: &'a [u8],
    unpacked: u32,
}

impl Record<'_> {
    pub fn open<T: DeserializeOwned>(self) -> Result<T, Problem> {
        let mut json = Vec::new();
        let mut decoder = DeflateDecoder::new(self.packed).take(self.unpacked.into());
        decoder.read_to_end(&mut json).map_err(|error| match error.kind() {
            ErrorKind::OutOfMemory => Problem::Read(error),
            _ => Problem::corrupt(error),
        })?;
        serde_json::from_slice(&json).map_err(Problem::corrupt)
    }
}

/// Checks a whole file against its header, and splits it.
pub(super) fn records(file: &[u8]) -> Result<Vec<Record<'_>>, Problem> {
    let truncated = |expected| Problem::Truncated { found: file.len() as u64, expected };
    if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
        return Err(Problem::NotASave);
    }
    let mut rest = file.get(MAGIC.len()..).unwrap_or_default();
    let mut field = || take_number(&mut rest).ok_or(truncated(HEADER_BYTES as u64));
    match field()? {
        0 => return Err(Problem::corrupt("it has no version")),
        FORMAT_VERSION => {}
        newer => return Err(Problem::Newer(newer)),
    }
    let seal = Seal { length: field()?, checksum: field()?, unpacked: 0 };
    let mut body = rest.get(..seal.length as usize).ok_or(truncated(seal.end()))?;
    if crc32fast::hash(body) != seal.checksum {
        return Err(Problem::corrupt("it does not match its checksum"));
    }

    let (mut records, mut unpacked) = (Vec::new(), 0);
    while !body.is_empty() {
        let record = take_record(&mut body).ok_or_else(|| Problem::corrupt("a record is torn"))?;
        unpacked += u64::from(record.unpacked);
        if unpacked > MOST_BYTES {
            return Err(Problem::TooLarge);
        }
        records.push(record);
    }
    Ok(records)
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    bytes.split_off(..size_of::<u32>())?.try_into().ok().map(u32::from_le_bytes)
}

fn take_record<'a>(bytes: &mut &'a [u8]) -> Option<Record<'a>> {
    let (packed, unpacked) = (take_number(bytes)?, take_number(bytes)?);
    let packed = bytes.split_off(..packed as usize).filter(|packed| !packed.is_empty())?;
    Some(Record { packed, unpacked })
}
