//! A seat taken by a child process.

mod leaving;

use std::io;
use std::time::{Duration, Instant};

use joute_game::text::quote;
use joute_game::{Delivery, Exit, Fault, FaultKind, Usage};
use rustix::process::Signal;

use crate::child::Child;
use crate::excerpt::Excerpt;
use crate::inbox::{Inbox, Next};
use crate::pipes::{Pipes, Wish};
use crate::stopwatch::Stopwatch;
use crate::{Host, Launch, Limits, Listener, Wings};

/// How often to look at what no pipe reports: a confined group's totals, or an exit.
const PATROL: Duration = Duration::from_millis(20);
/// Unconfined, there is only an exit while a child holds the output open, and near timers are dear.
const RARE_PATROL: Duration = Duration::from_millis(250);
/// A reply that took longer counts only after a patrol, which is cheap beside it.
const LONG_REPLY: Duration = Duration::from_millis(5);
const SHORTEST_NAP: Duration = Duration::from_micros(50);

pub(crate) struct Process<'h> {
    host: &'h Host,
    launch: Launch,
    limits: Limits,
    child: Option<Child<'h>>,
    pipes: Pipes,
    state: State,
    unsent: Vec<u8>,
    inbox: Inbox,
    stderr: Excerpt,
    listener: Option<Listener>,
    stopwatch: Stopwatch,
    next_patrol: Instant,
    patrol_every: Duration,
    usage: Usage,
}

enum State {
    /// A process starts at its first request, so that the time to its first reply is its own.
    Unstarted,
    Idle,
    Thinking,
    /// After this long.
    Replied(Duration),
    Failed(Fault),
    /// Its output has ended. What to say of that depends on how it exits.
    Mute,
    /// Since this moment.
    Leaving(Instant),
    Gone(Exit),
}

impl<'h> Process<'h> {
    pub(crate) fn new(
        host: &'h Host,
        launch: Launch,
        limits: Limits,
        listener: Option<Listener>,
    ) -> Process<'h> {
        let patrol_every = if launch.confinement.is_some() { PATROL } else { RARE_PATROL };
        Process {
            host,
            launch,
            limits,
            child: None,
            pipes: Pipes::default(),
            state: State::Unstarted,
            unsent: Vec::new(),
            inbox: Inbox::new(limits.framing),
            stderr: Excerpt::default(),
            listener,
            stopwatch: Stopwatch::new(limits),
            next_patrol: Instant::now() + patrol_every,
            patrol_every,
            usage: Usage::default(),
        }
    }

    pub(crate) fn start(&mut self) -> io::Result<()> {
        let (child, pipes) = Child::spawn(self.host, &self.launch)?;
        (self.child, self.pipes, self.state) = (Some(child), pipes, State::Idle);
        Ok(())
    }

    /// Takes over a process that is running already, if there is one.
    pub(crate) fn recall(&mut self, wings: &mut Wings<'h>) -> io::Result<()> {
        if let Some(waiting) = wings.take(&self.launch)? {
            (self.child, self.pipes, self.state) =
                (Some(waiting.child), waiting.pipes, State::Idle);
        }
        Ok(())
    }

    pub(crate) fn tell(&mut self, lines: &[u8]) -> io::Result<()> {
        self.unsent.extend(lines);
        match self.state {
            State::Unstarted => Ok(()),
            _ => self.pipes.stdin.write_from(&mut self.unsent),
        }
    }

    pub(crate) fn ask(&mut self, lines: &[u8]) -> io::Result<Delivery> {
        if matches!(self.state, State::Unstarted)
            && let Err(error) = self.start()
        {
            self.state = State::Failed(self.launch.blame(error)?);
        }
        if !matches!(self.state, State::Idle) {
            return Ok(Delivery::Refused);
        }
        self.state = State::Thinking;
        self.stopwatch.start();
        self.tell(lines)?;
        self.set_paused(false);
        let is_deaf = self.pipes.stdin.is_closed();
        if is_deaf || !self.inbox.unread().is_empty() {
            self.advance([false, true, false], Instant::now())?;
        }
        let has_replied = matches!(self.state, State::Replied(_));
        Ok(if is_deaf && !has_replied { Delivery::Refused } else { Delivery::Accepted })
    }

    /// Once it is no longer [busy](Self::is_busy): its reply, and the time that it took.
    pub(crate) fn take_reply(&mut self) -> Result<(&[u8], Duration), Fault> {
        match self.state {
            State::Replied(took) => {
                self.state = State::Idle;
                Ok((self.inbox.take_reply(), took))
            }
            State::Failed(ref fault) => Err(fault.clone()),
            State::Gone(exit @ (Exit::Code(_) | Exit::Signal(_))) => {
                Err(Fault::new(FaultKind::Crash, format!("it {exit}")))
            }
            _ => Err(Fault::new(FaultKind::Crash, "it closed its output")),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.state, State::Thinking | State::Leaving(_))
    }

    pub(crate) fn is_mute(&self) -> bool {
        matches!(self.state, State::Mute)
    }

    /// What to wait for on stdin, stdout and stderr.
    pub(crate) fn wishes(&self) -> [Option<Wish<'_>>; 3] {
        let wants_output = match self.state {
            State::Thinking => self.inbox.wants_more(),
            State::Leaving(_) => true,
            _ => false,
        };
        [
            self.pipes.stdin.awaiting_room().filter(|_| !self.unsent.is_empty()),
            self.pipes.stdout.awaiting_data().filter(|_| wants_output),
            self.pipes.stderr.awaiting_data(),
        ]
    }

    /// How long it can be left alone if no wish comes true.
    pub(crate) fn patience(&self, now: Instant) -> Duration {
        match self.state {
            State::Thinking => self.stopwatch.left(now).min(self.patrol_every),
            // An exit follows hard on the end of the output, but no pipe reports it.
            State::Leaving(since) if self.pipes.stdout.is_closed() => {
                (now.duration_since(since) / 4).clamp(SHORTEST_NAP, PATROL)
            }
            State::Leaving(_) => PATROL,
            _ => self.patrol_every,
        }
    }

    /// Does what the pipes are ready for, and what the time calls for.
    pub(crate) fn advance(
        &mut self,
        [room, output, stderr]: [bool; 3],
        now: Instant,
    ) -> io::Result<()> {
        self.host.unless_cancelled()?;
        if room {
            self.pipes.stdin.write_from(&mut self.unsent)?;
        }
        if output {
            self.inbox.fill_from(&mut self.pipes.stdout)?;
        }
        if stderr {
            self.drain_stderr()?;
        }
        let has_had_time =
            output && (self.stopwatch.is_first_reply() || self.stopwatch.running(now) > LONG_REPLY);
        if (has_had_time || now >= self.next_patrol)
            && matches!(self.state, State::Idle | State::Thinking | State::Replied(_))
        {
            self.next_patrol = now + self.patrol_every;
            self.patrol()?;
        }
        match self.state {
            State::Thinking => self.look_for_reply(now),
            State::Leaving(since) => self.see_out(now.duration_since(since)),
            _ => Ok(()),
        }
    }

    fn look_for_reply(&mut self, now: Instant) -> io::Result<()> {
        let is_late = self.stopwatch.left(now).is_zero();
        if is_late {
            self.inbox.fill_from(&mut self.pipes.stdout)?;
        }
        self.state = match self.inbox.next() {
            // Until the request is written, a reply does not count: else a bot that only writes
            // would make joute keep all that it is sent.
            Next::Reply if self.unsent.is_empty() => {
                self.set_paused(true);
                State::Replied(self.stopwatch.stop(now))
            }
            Next::TooLong(fault) => State::Failed(fault),
            Next::End => State::Mute,
            _ if is_late => State::Failed(self.timeout()),
            _ => State::Thinking,
        };
        Ok(())
    }

    fn patrol(&mut self) -> io::Result<()> {
        let Some(child) = &mut self.child else { return Ok(()) };
        child.measure_memory_now_and_then();
        if let Some(excess) = child.excess() {
            child.signal(Signal::KILL);
            self.state = State::Failed(excess);
        } else if child.has_exited()? {
            self.pipes.stdin.close();
            self.unsent.clear();
            self.inbox.finish_from(&mut self.pipes.stdout)?;
        }
        Ok(())
    }

    fn timeout(&self) -> Fault {
        let hint = if !self.unsent.is_empty() {
            " (it does not read its input)".into()
        } else if !self.inbox.unread().is_empty() {
            format!(" (it wrote {} without a line feed)", quote(self.inbox.unread()))
        } else if self.stopwatch.is_first_reply() {
            " (it wrote nothing at all: does it flush its output after each reply?)".into()
        } else {
            String::new()
        };
        Fault::new(FaultKind::Timeout, self.stopwatch.complaint() + &hint)
    }

    fn drain_stderr(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.pipes.stderr.read_into(&mut bytes)?;
        self.stderr.push(&bytes);
        if let Some(hear) = &mut self.listener {
            hear(&bytes);
        }
        Ok(())
    }

    fn set_paused(&self, paused: bool) {
        if let Some(child) = self.child.as_ref().filter(|_| self.limits.pause) {
            child.signal(if paused { Signal::STOP } else { Signal::CONT });
        }
    }
}
