//! What a bot has written, cut into replies.

use std::io;

use joute_game::text::quote;
use joute_game::{Fault, FaultKind, message};

use crate::Framing;
use crate::pipes::Pipe;

/// In bytes, without the line feed.
const LONGEST_REPLY: usize = 4096;

/// It reads no further than the next reply needs, so a bot that floods it only blocks itself.
pub(crate) struct Inbox {
    framing: Framing,
    unread: Vec<u8>,
    taken: Vec<u8>,
    has_ended: bool,
}

pub(crate) enum Next {
    Reply,
    /// Nothing, or only the start of a reply.
    Pending,
    TooLong(Fault),
    End,
}

impl Inbox {
    pub(crate) fn new(framing: Framing) -> Inbox {
        Inbox {
            framing,
            unread: Vec::new(),
            taken: Vec::new(),
            has_ended: false,
        }
    }

    pub(crate) fn fill_from(&mut self, pipe: &mut Pipe) -> io::Result<()> {
        if self.wants_more() {
            pipe.read_into(&mut self.unread)?;
            self.has_ended = pipe.is_closed();
        }
        Ok(())
    }

    /// Takes the last of what a dead bot wrote, though its children may keep the pipe open.
    pub(crate) fn finish_from(&mut self, pipe: &mut Pipe) -> io::Result<()> {
        pipe.read_into(&mut self.unread)?;
        pipe.close();
        self.has_ended = true;
        Ok(())
    }

    pub(crate) fn wants_more(&self) -> bool {
        matches!(self.next(), Next::Pending)
    }

    pub(crate) fn next(&self) -> Next {
        let (length, is_whole) = self.extent();
        if length > LONGEST_REPLY + usize::from(is_whole) {
            let detail = message!("sandbox-reply-too-long", reply = quote(&self.unread));
            return Next::TooLong(Fault::new(FaultKind::Malformed, detail));
        }
        match length {
            0 if self.has_ended => Next::End,
            1.. if is_whole || self.has_ended => Next::Reply,
            _ => Next::Pending,
        }
    }

    pub(crate) fn take_reply(&mut self) -> &[u8] {
        let (length, _) = self.extent();
        self.taken.clear();
        self.taken.extend(self.unread.drain(..length));
        &self.taken
    }

    pub(crate) fn unread(&self) -> &[u8] {
        &self.unread
    }

    pub(crate) fn discard(&mut self) {
        self.unread.clear();
    }

    /// How much of the next reply is here, and whether that is all of it.
    fn extent(&self) -> (usize, bool) {
        let line_end = || self.unread.iter().position(|&byte| byte == b'\n');
        match self.framing {
            Framing::OneRead(most) => (self.unread.len().min(most), true),
            Framing::Line => line_end().map_or((self.unread.len(), false), |end| (end + 1, true)),
        }
    }
}
