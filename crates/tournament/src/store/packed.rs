//! A record in the form in which it is stored, and travels between machines: JSON, in zlib.

use std::io::{self, BufReader, BufWriter, Read};
use std::sync::OnceLock;

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use joute_game::Record;

use super::{StoreError, damaged};

/// The fastest level that fits its codes to the data.
const COMPRESSION: Compression = Compression::new(2);
const LARGEST_RECORD: u64 = 1 << 30;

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
        self.bytes
            .get_or_init(|| pack(&self.record).expect("a record has only strings for keys"))
    }
}

impl PackedRecord {
    pub fn unpack(&self) -> Result<Record, StoreError> {
        unpack(&self.0)
    }
}

/// Neither way holds the whole JSON, which is as large again as the record.
fn pack(record: &Record) -> io::Result<Vec<u8>> {
    let mut json = BufWriter::new(ZlibEncoder::new(Vec::new(), COMPRESSION));
    serde_json::to_writer(&mut json, record)?;
    json.into_inner()?.finish()
}

fn unpack(bytes: &[u8]) -> Result<Record, StoreError> {
    let json = ZlibDecoder::new(bytes).take(LARGEST_RECORD);
    serde_json::from_reader(BufReader::new(json)).map_err(damaged)
}
