//! What `play --record` writes.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use joute_game::{GameFolder, PerSeat, Record, Settings};
use joute_runner::{Failure, Result, files};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub struct RecordFile {
    #[serde(flatten)]
    pub record: Record,
    /// Each BOT, as it was typed.
    pub bots: Option<PerSeat<String>>,
    /// The options that were typed, of those that say how bots are run.
    #[serde(default)]
    pub options: Settings,
    /// Unless the game is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<GameFolder>,
}

impl RecordFile {
    pub(crate) fn read(path: &Path) -> Result<RecordFile> {
        let file = File::open(path).map_err(|error| {
            Failure::BadInput(match error.kind() {
                io::ErrorKind::NotFound => {
                    "there is no such file or folder; `joute play --record FILE` saves a match"
                        .into()
                }
                _ => error.to_string(),
            })
        })?;
        let no_record =
            |error| Failure::BadInput(format!("this is not a record of a match: {error}"));
        let json: Value = serde_json::from_reader(BufReader::new(file)).map_err(no_record)?;
        // The format comes first, since a later one may have any shape.
        match json["format"]
            .as_u64()
            .filter(|&format| format > Record::FORMAT.into())
        {
            None => serde_json::from_value(json).map_err(no_record),
            Some(later) => Err(Failure::BadInput(format!(
                "the record has format {later}, from a later joute"
            ))),
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let json = serde_json::to_string(self).map_err(io::Error::from)?;
        files::replace(path, (json + "\n").as_bytes())
    }
}
