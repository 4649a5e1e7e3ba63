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
    /// In each reply.
    pub lines: usize,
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
            lines: 1,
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
        let (start, length, is_whole) = self.last_line();
        if length > LONGEST_REPLY + usize::from(is_whole) {
            let detail = message!(
                "sandbox-reply-too-long",
                reply = quote(&self.unread[start..])
            );
            return Next::TooLong(Fault::new(FaultKind::Malformed, detail));
        }
        let is_last = self.lines == 1 || self.whole_lines() + 1 >= self.lines;
        match length {
            1.. if is_last && (is_whole || self.has_ended) => Next::Reply,
            _ if self.has_ended => Next::End,
            _ => Next::Pending,
        }
    }

    pub(crate) fn take_reply(&mut self) -> &[u8] {
        let (start, length, _) = self.last_line();
        self.taken.clear();
        self.taken.extend(self.unread.drain(..start + length));
        &self.taken
    }

    pub(crate) fn whole_lines(&self) -> usize {
        memchr::memchr_iter(b'\n', &self.unread).count()
    }

    pub(crate) fn unread(&self) -> &[u8] {
        &self.unread
    }

    pub(crate) fn discard(&mut self) {
        self.unread.clear();
    }

    /// Where the next reply's last line starts, how much of it is here, and whether that is all of
    /// it. An earlier line that is unfinished, or too long, stands for it.
    fn last_line(&self) -> (usize, usize, bool) {
        if let Framing::OneRead(most) = self.framing {
            return (0, self.unread.len().min(most), true);
        }
        let mut start = 0;
        for (number, end) in (1..).zip(memchr::memchr_iter(b'\n', &self.unread)) {
            if number == self.lines || end - start > LONGEST_REPLY {
                return (start, end + 1 - start, true);
            }
            start = end + 1;
        }
        (start, self.unread.len() - start, false)
    }
}
