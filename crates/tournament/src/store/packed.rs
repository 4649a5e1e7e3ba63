//! A record in the form in which it is stored, and travels between machines: JSON, in zlib.

use std::sync::OnceLock;

use joute_game::Record;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{StoreError, damaged};

const FASTEST_COMPRESSION: u8 = 1;
const LARGEST_RECORD: usize = 1 << 30;

/// A match that has just been played, in both forms.
pub struct PackedMatch {
    record: Record,
    bytes: OnceLock<Vec<u8>>,
}

/// A stored match, not yet unpacked.
pub struct PackedRecord(pub(super) Vec<u8>);

impl PackedMatch {
    /// Packs it now, which is most of the work of storing it.
    pub fn new(record: Record) -> PackedMatch {
        let packed = PackedMatch::lazy(record);
        packed.bytes();
        packed
    }

    /// For a match that may never be stored. Either way, stderr is kept only with a fault.
    pub fn lazy(mut record: Record) -> PackedMatch {
        for (seat, outcome) in record.seats.iter_mut().zip(record.outcome.seats.iter()) {
            if outcome.fault.is_none() {
                seat.stderr = String::new();
            }
        }
        PackedMatch {
            record,
            bytes: OnceLock::new(),
        }
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<PackedMatch, StoreError> {
        Ok(PackedMatch {
            record: unpack(&bytes)?,
            bytes: bytes.into(),
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.get_or_init(|| {
            let json =
                serde_json::to_vec(&self.record).expect("a record has only strings for keys");
            compress_to_vec_zlib(&json, FASTEST_COMPRESSION)
        })
    }
}

impl PackedRecord {
    pub fn unpack(&self) -> Result<Record, StoreError> {
        unpack(&self.0)
    }
}

fn unpack(bytes: &[u8]) -> Result<Record, StoreError> {
    let json = decompress_to_vec_zlib_with_limit(bytes, LARGEST_RECORD).map_err(damaged)?;
    serde_json::from_slice(&json).map_err(damaged)
}
