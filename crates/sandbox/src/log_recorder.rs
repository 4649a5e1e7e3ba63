//! A bot's stderr, cut at each of its replies and kept within bounds.

use joute_game::LogEntry;

/// So that one flood does not use up what the whole match may keep.
const MOST_FOR_A_REPLY: usize = 16 * 1024;

pub(crate) struct LogRecorder {
    /// How many more bytes the match may keep.
    room: usize,
    reply: usize,
    kept: Vec<u8>,
    left_out: u64,
    entries: Vec<LogEntry>,
    announced: usize,
}

impl LogRecorder {
    pub(crate) fn new(room: usize) -> LogRecorder {
        LogRecorder {
            room,
            reply: 0,
            kept: Vec::new(),
            left_out: 0,
            entries: Vec::new(),
            announced: 0,
        }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let room = self.room.min(MOST_FOR_A_REPLY - self.kept.len());
        let (kept, rest) = bytes.split_at(bytes.len().min(room));
        self.kept.extend(kept);
        self.room -= kept.len();
        self.left_out += rest.len() as u64;
    }

    /// What is pushed from now on belongs to the next reply.
    pub(crate) fn cut(&mut self, tidy: impl FnOnce(String) -> String) {
        if !self.kept.is_empty() || self.left_out > 0 {
            self.entries.push(LogEntry {
                reply: self.reply,
                text: tidy(String::from_utf8_lossy(&self.kept).into_owned()),
                left_out: std::mem::take(&mut self.left_out),
            });
            self.kept.clear();
        }
        self.reply += 1;
    }

    /// The entries that have been cut since the last call.
    pub(crate) fn news(&mut self) -> &[LogEntry] {
        &self.entries[std::mem::replace(&mut self.announced, self.entries.len())..]
    }

    pub(crate) fn into_entries(self) -> Vec<LogEntry> {
        self.entries
    }
}
