//! A referee that is a program. It is trusted no more than a bot is, but nothing that it does is
//! a result.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use joute_game::text::{evidence, headline};
use joute_game::{Exit, Message, RefereeFailure, RefereeLog, message, private};

use crate::child::Child;
use crate::excerpt::Excerpt;
use crate::pipes::{Interest, Pipes};
use crate::{Launch, Supervisor};

const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// For all that joute waits for it in one match. The bots' time does not count.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
const LONGEST_LINE_MIB: usize = 2;
const MOST_MIB: usize = 64;
/// What even an empty line counts for, since it takes time to read.
const LEAST_LINE: usize = 16;

pub(crate) const INSPECT_EVERY: Duration = Duration::from_millis(250);
/// An exit follows hard on the end of the output, and so does the last of a stack trace.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
const SHORT_NAP: Duration = Duration::from_millis(2);

/// Is given what a referee says, as it does.
pub type RefereeListener = Box<dyn FnMut(RefereeOutput)>;

#[derive(Clone, Copy)]
pub enum RefereeOutput<'a> {
    /// One that is kept for the record, without its line end.
    Line(&'a [u8]),
    /// In pieces that need not be whole lines.
    Stderr(&'a [u8]),
}

pub(crate) struct Referee<'h> {
    supervisor: &'h Supervisor,
    launch: Launch,
    listener: Option<RefereeListener>,
    /// It starts when it is first sent something.
    child: Option<Child<'h>>,
    pipes: Pipes,
    unsent: Vec<u8>,
    output: Vec<u8>,
    /// How much of that has been taken.
    taken: usize,
    /// The end of the next line, once it is all there.
    line_end: Option<usize>,
    bytes: usize,
    waited: Duration,
    next_inspection: Instant,
    stderr: Excerpt,
    log: RefereeLog,
}

impl<'h> Referee<'h> {
    pub(crate) fn new(
        supervisor: &'h Supervisor,
        launch: Launch,
        listener: Option<RefereeListener>,
    ) -> Referee<'h> {
        Referee {
            supervisor,
            launch,
            listener,
            child: None,
            pipes: Pipes::default(),
            unsent: Vec::new(),
            output: Vec::new(),
            taken: 0,
            line_end: None,
            bytes: 0,
            waited: Duration::ZERO,
            next_inspection: Instant::now() + INSPECT_EVERY,
            stderr: Excerpt::default(),
            log: RefereeLog::default(),
        }
    }

    pub(crate) fn send(&mut self, lines: &[u8]) -> io::Result<()> {
        if self.child.is_none() {
            match Child::spawn(self.supervisor, &self.launch, INSPECT_EVERY) {
                Ok((child, pipes)) => (self.child, self.pipes) = (Some(child), pipes),
                Err(error) => return Err(self.fail(self.launch.blame(error)?.detail)),
            }
        }
        self.unsent.extend(lines);
        self.pipes.stdin.write_from(&mut self.unsent)
    }

    /// Whether [`Referee::take_line`] has a line, or a failure, to give.
    pub(crate) fn has_spoken(&self) -> bool {
        self.line_end.is_some()
            || self.pipes.stdout.is_closed()
            || self.output.len() - self.taken > LONGEST_LINE_MIB << 20
    }

    pub(crate) fn start_waiting(&mut self) {
        self.child
            .iter_mut()
            .for_each(|child| child.timer.restart());
    }

    /// Fails if it has had too long since joute [started waiting](Referee::start_waiting).
    pub(crate) fn check_wait(&mut self, now: Instant) -> io::Result<()> {
        let silence = self
            .child
            .as_ref()
            .map_or(Duration::ZERO, |it| it.timer.charged(now));
        if self.has_spoken() {
            self.waited += silence;
        }
        if self.waited > LONGEST_WAIT {
            Err(self.fail(message!("sandbox-referee-slow", limit = LONGEST_WAIT)))
        } else if silence > LONGEST_SILENCE && !self.has_spoken() {
            Err(self.fail(message!("sandbox-referee-silent", limit = LONGEST_SILENCE)))
        } else {
            Ok(())
        }
    }

    pub(crate) fn read(&mut self) -> io::Result<&[u8]> {
        let line = self.take_line()?;
        let line = &self.output[line];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        self.log.push(line);
        self.listener
            .iter_mut()
            .for_each(|hear| hear(RefereeOutput::Line(line)));
        Ok(line)
    }

    /// Where it is in the output, until more of that is read.
    pub(crate) fn take_line(&mut self) -> io::Result<Range<usize>> {
        let line = self.taken..self.line_end.unwrap_or(self.output.len());
        self.bytes += line.len().max(LEAST_LINE);
        if line.len() > LONGEST_LINE_MIB << 20 {
            return Err(self.fail(message!(
                "sandbox-referee-long-line",
                mib = LONGEST_LINE_MIB
            )));
        } else if self.bytes > MOST_MIB << 20 {
            return Err(self.fail(message!("sandbox-referee-flood", mib = MOST_MIB)));
        } else if self.line_end.is_none() && line.is_empty() {
            return Err(self.explain_leaving());
        }
        self.taken = self.output.len().min(line.end + 1);
        self.find_line_end(self.taken);
        Ok(line)
    }

    /// It is read no further than the next line needs, so a flood only blocks it.
    pub(crate) fn interests(&self) -> [Option<Interest<'_>>; 3] {
        [
            self.pipes
                .stdin
                .awaiting_room()
                .filter(|_| !self.unsent.is_empty()),
            self.pipes
                .stdout
                .awaiting_data()
                .filter(|_| !self.has_spoken()),
            self.pipes.stderr.awaiting_data(),
        ]
    }

    pub(crate) fn advance(
        &mut self,
        [room, output, stderr]: [bool; 3],
        now: Instant,
    ) -> io::Result<()> {
        self.supervisor.unless_cancelled()?;
        if room {
            self.pipes.stdin.write_from(&mut self.unsent)?;
        }
        if output {
            self.fill()?;
        }
        if stderr {
            self.drain_stderr()?;
        }
        if now >= self.next_inspection {
            self.next_inspection = now + INSPECT_EVERY;
            self.inspect()?;
        }
        Ok(())
    }

    fn fill(&mut self) -> io::Result<()> {
        self.output.drain(..std::mem::take(&mut self.taken));
        let searched = self.output.len();
        self.pipes.stdout.read_into(&mut self.output)?;
        self.find_line_end(searched);
        Ok(())
    }

    fn find_line_end(&mut self, from: usize) {
        self.line_end = memchr::memchr(b'\n', &self.output[from..]).map(|at| from + at);
    }

    fn inspect(&mut self) -> io::Result<()> {
        let Some(child) = &mut self.child else {
            return Ok(());
        };
        child.group.find_members();
        child.update_timer();
        if let Some(excess) = child.excess() {
            return Err(self.fail(excess.detail));
        }
        // A child of its own may keep the output open.
        if child.has_exited()? && !self.has_spoken() {
            let before = self.output.len() - self.taken;
            self.fill()?;
            if self.output.len() == before {
                self.pipes.stdout.close();
            }
        }
        Ok(())
    }

    fn explain_leaving(&mut self) -> io::Error {
        let deadline = Instant::now() + TIME_TO_EXIT;
        let is_running = |it: &Child| it.has_exited().is_ok_and(|has| !has);
        while self.child.as_ref().is_some_and(is_running) && Instant::now() < deadline {
            let _ = self.drain_stderr();
            std::thread::sleep(SHORT_NAP);
        }
        match self.child.take().map(Child::end).transpose() {
            Ok(Some((exit, _))) if exit != Exit::Dismissed => {
                self.fail(message!("sandbox-referee-left", exit))
            }
            Ok(_) => self.fail(message!("sandbox-closed-output")),
            Err(error) => error,
        }
    }

    pub(crate) fn fail(&mut self, cause: Message) -> io::Error {
        self.child = None;
        let _ = self.drain_stderr();
        if let Err(error) = self.supervisor.rule_out_full_disk(&self.launch) {
            return error;
        }
        let stderr = self.launch.without_own_folder(self.stderr.to_string());
        let mut explanation = message!("sandbox-referee-failed", cause);
        if let Some(error) = headline(stderr.as_bytes()) {
            explanation = message!("sandbox-referee-error", explanation, error = private(error));
        }
        let shown = evidence(stderr.as_bytes());
        if !shown.is_empty() {
            explanation = explanation.above(message!(
                "sandbox-referee-stderr",
                evidence = private(shown)
            ));
        }
        RefereeFailure::error(explanation)
    }

    /// Once the match is over, it is not waited for.
    pub(crate) fn end(mut self) -> io::Result<RefereeLog> {
        self.child = None;
        self.drain_stderr()?;
        Ok(self.log)
    }

    fn drain_stderr(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.pipes.stderr.read_into(&mut bytes)?;
        self.stderr.push(&bytes);
        self.listener
            .iter_mut()
            .for_each(|hear| hear(RefereeOutput::Stderr(&bytes)));
        Ok(())
    }
}
