//! What becomes of a process's stderr.

use std::io;

use joute_game::LogEntry;

use super::Process;
use crate::Logged;
use crate::log_recorder::LogRecorder;

impl Process<'_> {
    pub(super) fn drain_stderr(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.pipes.stderr.read_into(&mut bytes)?;
        self.stderr.push(&bytes);
        if let Some(log) = &mut self.log {
            log.push(&bytes);
        }
        if let Some(hear) = &mut self.listener {
            hear(Logged::Bytes(&bytes));
        }
        Ok(())
    }

    /// Once the clock has stopped. What the bot wrote before its reply is in the pipe by now, though
    /// perhaps not when the pipes were polled: the reply may have come in pieces.
    pub(super) fn cut_log_at_reply(&mut self) -> io::Result<()> {
        if self.log.is_some() {
            self.drain_stderr()?;
            self.cut_log();
        }
        Ok(())
    }

    pub(super) fn cut_log(&mut self) {
        if let Some(log) = &mut self.log {
            log.cut(|text| self.launch.without_own_folder(text));
        }
    }

    /// Once it has left.
    pub(crate) fn end_log(&mut self) -> Vec<LogEntry> {
        self.cut_log();
        self.announce_log();
        self.log
            .take()
            .map_or(Vec::new(), LogRecorder::into_entries)
    }

    /// Called when no bot is on the clock, since a listener may be slow.
    pub(super) fn announce_log(&mut self) {
        if let Some((log, hear)) = self.log.as_mut().zip(self.listener.as_mut()) {
            for entry in log.news() {
                hear(Logged::Entry(entry));
            }
        }
    }
}
