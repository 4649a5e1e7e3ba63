//! The start and the end of a stream that may never stop.

use std::collections::VecDeque;
use std::fmt;

const KEPT_AT_EACH_END: usize = 32 * 1024;

#[derive(Default)]
pub(crate) struct Excerpt {
    start: Vec<u8>,
    end: VecDeque<u8>,
    dropped: usize,
}

impl Excerpt {
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(KEPT_AT_EACH_END - self.start.len()));
        self.start.extend(start);
        self.end.extend(rest);
        let surplus = self.end.len().saturating_sub(KEPT_AT_EACH_END);
        self.end.drain(..surplus);
        self.dropped += surplus;
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = self.start.clone();
        if self.dropped > 0 {
            bytes.extend(format!("\n[{} bytes dropped]\n", self.dropped).bytes());
        }
        bytes.extend(&self.end);
        f.write_str(&String::from_utf8_lossy(&bytes))
    }
}
