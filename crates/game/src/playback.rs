//! A table at which a record is read back, whatever is sent to it.

use std::io;

use crate::{
    Delivery, Exit, Expected, Message, PerSeat, RefereeLink, RefereeLog, Reply, Seat, Table,
    Transcript,
};

pub struct Playback<'a> {
    seats: PerSeat<Reader<'a>>,
    referee: &'a [u8],
}

struct Reader<'a> {
    transcript: &'a Transcript,
    unread: &'a [u8],
    replies_read: usize,
    lines_in_reply: usize,
}

impl<'a> Playback<'a> {
    pub fn new(transcripts: PerSeat<&'a Transcript>, referee: &'a RefereeLog) -> Playback<'a> {
        Playback {
            seats: transcripts.map(|&transcript| Reader {
                transcript,
                unread: &transcript.replies,
                replies_read: 0,
                lines_in_reply: 1,
            }),
            referee: referee.as_bytes(),
        }
    }
}

fn take_lines<'a>(unread: &mut &'a [u8], count: usize) -> &'a [u8] {
    let lines = unread.split_inclusive(|&byte| byte == b'\n').take(count);
    let (taken, rest) = unread.split_at(lines.map(<[u8]>::len).sum());
    *unread = rest;
    taken
}

fn too_short() -> io::Error {
    io::Error::new(
        io::ErrorKind::UnexpectedEof,
        "the record ends before the match does",
    )
}

impl Table for Playback<'_> {
    fn tell(&mut self, _: Seat, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn ask(&mut self, _: Seat, _: &[u8]) -> io::Result<Delivery> {
        Ok(Delivery::Accepted)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let seat = &mut self.seats[from];
        match take_lines(&mut seat.unread, seat.lines_in_reply) {
            [] => seat
                .transcript
                .failure
                .clone()
                .map(Err)
                .ok_or_else(too_short),
            reply => {
                seat.replies_read += 1;
                Ok(Ok(reply))
            }
        }
    }

    fn close(&mut self, _: Seat) -> io::Result<Exit> {
        Ok(Exit::Dismissed)
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.seats[from].lines_in_reply = expected.lines;
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        Ok(self)
    }

    fn reply_micros(&self, seat: Seat) -> Option<u32> {
        let seat = &self.seats[seat];
        seat.transcript
            .micros()
            .get(seat.replies_read.checked_sub(1)?)
            .copied()
    }
}

impl RefereeLink for Playback<'_> {
    fn send(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn read(&mut self) -> io::Result<&[u8]> {
        take_lines(&mut self.referee, 1)
            .strip_suffix(b"\n")
            .ok_or_else(too_short)
    }

    /// They were never kept.
    fn skip(&mut self, _: u32) -> io::Result<()> {
        Ok(())
    }

    fn speaks_first(&mut self) -> io::Result<bool> {
        Ok(false)
    }

    fn fail(&mut self, cause: Message) -> io::Error {
        io::Error::new(
            io::ErrorKind::InvalidData,
            format!("the record is damaged: {cause}"),
        )
    }
}
