//! What one bot said in one match, and a table that says it again.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::message::stored;
use crate::{Delivery, Exit, Fault, FaultKind, PerSeat, Reply, Seat, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    /// One line for each reply. Only the last can lack its line feed.
    #[serde(with = "percent_encoded")]
    replies: Vec<u8>,
    /// How long each reply took. The first includes the bot's start-up.
    micros: Vec<u32>,
    /// What came in place of the next reply.
    #[serde(serialize_with = "stored::fault")]
    failure: Option<Fault>,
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

/// A table at which transcripts are read back, whatever is sent to them.
pub struct Playback<'a> {
    transcripts: PerSeat<&'a Transcript>,
    unread: PerSeat<&'a [u8]>,
    replies_read: PerSeat<usize>,
}

impl<'a> Playback<'a> {
    pub fn new(transcripts: PerSeat<&'a Transcript>) -> Playback<'a> {
        let unread = transcripts.map(|transcript| &transcript.replies[..]);
        let replies_read = transcripts.map(|_| 0);
        Playback {
            transcripts,
            unread,
            replies_read,
        }
    }
}

impl Table for Playback<'_> {
    fn tell(&mut self, _: Seat, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn ask(&mut self, _: Seat, _: &[u8]) -> io::Result<Delivery> {
        Ok(Delivery::Accepted)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let unread = &mut self.unread[from];
        let next = unread.split_inclusive(|&byte| byte == b'\n').next();
        match (next, &self.transcripts[from].failure) {
            (Some(reply), _) => {
                *unread = &unread[reply.len()..];
                self.replies_read[from] += 1;
                Ok(Ok(reply))
            }
            (None, Some(fault)) => Ok(Err(fault.clone())),
            (None, None) => Err(io::Error::new(
                io::ErrorKind::UnexpectedEof,
                "the record ends before the match does",
            )),
        }
    }

    fn close(&mut self, _: Seat) -> io::Result<Exit> {
        Ok(Exit::Dismissed)
    }

    fn reply_micros(&self, seat: Seat) -> Option<u32> {
        self.transcripts[seat]
            .micros
            .get(self.replies_read[seat].checked_sub(1)?)
            .copied()
    }
}

/// Replies are bytes, and JSON has only text: `%` and all that is not ASCII are written as `%XX`.
mod percent_encoded {
    use std::borrow::Cow;

    use percent_encoding::{AsciiSet, percent_decode_str, percent_encode};
    use serde::{Deserialize, Deserializer, Serializer};

    const ESCAPED: &AsciiSet = &AsciiSet::EMPTY.add(b'%');

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Cow::from(percent_encode(bytes, ESCAPED)))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        Ok(percent_decode_str(&String::deserialize(from)?).collect())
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
