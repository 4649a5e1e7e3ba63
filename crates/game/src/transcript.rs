//! What one bot said in one match.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::message::stored;
use crate::{Fault, FaultKind, LogEntry};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    /// One line for each reply, or as many as were [expected](Table::expect). Only the last can lack its line feed.
    #[serde(with = "percent_encoded")]
    pub(crate) replies: Vec<u8>,
    /// How long each reply took. The first includes the bot's start-up.
    pub(crate) micros: Vec<u32>,
    /// What came in place of the next reply.
    #[serde(serialize_with = "stored::fault")]
    pub(crate) failure: Option<Fault>,
    /// Its stderr by reply, in a match that keeps it so. It is as private as all stderr.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<LogEntry>,
}

impl Transcript {
    pub fn push(&mut self, reply: &[u8], took: Duration) {
        self.replies.extend_from_slice(reply);
        self.micros
            .push(took.as_micros().try_into().unwrap_or(u32::MAX));
    }

    pub fn fail(&mut self, fault: Fault) {
        self.failure.get_or_insert(fault);
    }

    pub fn timed_out(&self) -> bool {
        self.failure
            .as_ref()
            .is_some_and(|fault| fault.kind == FaultKind::Timeout)
    }

    pub fn replies(&self) -> impl Iterator<Item = &[u8]> {
        self.replies.split_inclusive(|&byte| byte == b'\n')
    }

    /// The time of each reply, in microseconds. The first includes the start-up.
    pub fn micros(&self) -> &[u32] {
        &self.micros
    }

    /// The time to the first reply, in microseconds.
    pub fn startup_micros(&self) -> Option<u32> {
        self.micros.first().copied()
    }

    /// The time of each reply but the first, in microseconds.
    pub fn reply_micros(&self) -> &[u32] {
        self.micros.get(1..).unwrap_or_default()
    }
}

/// Replies are bytes, and JSON has only text: `%` and all that is not ASCII are written as `%XX`.
pub(crate) mod percent_encoded {
    use std::borrow::Cow;
    use std::fmt;

    use percent_encoding::{AsciiSet, percent_decode_str, percent_encode};
    use serde::de::Visitor;
    use serde::{Deserializer, Serializer};

    const ESCAPED: &AsciiSet = &AsciiSet::EMPTY.add(b'%');

    pub(crate) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Cow::from(percent_encode(bytes, ESCAPED)))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        from.deserialize_str(Decoder)
    }

    /// Decodes the text where it lies, since a long match has megabytes of it.
    struct Decoder;

    impl Visitor<'_> for Decoder {
        type Value = Vec<u8>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E>(self, text: &str) -> Result<Vec<u8>, E> {
            Ok(Cow::from(percent_decode_str(text)).into_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_survive_json() {
        let mut transcript = Transcript::default();
        transcript.push(b"100%41 \xff\0\r\n", Duration::from_micros(7));
        transcript.push(b"no line feed", Duration::from_secs(5000));
        let json = serde_json::to_string(&transcript).unwrap();
        assert_eq!(
            serde_json::from_str::<Transcript>(&json).unwrap(),
            transcript
        );
        assert_eq!(transcript.replies().count(), 2);
        assert_eq!(transcript.reply_micros(), [u32::MAX]);
    }
}
