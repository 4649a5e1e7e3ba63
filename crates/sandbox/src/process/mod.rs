//! A seat taken by a child process.

mod leaving;
mod stderr;

use std::io;
use std::time::{Duration, Instant};

use joute_game::text::quote;
use joute_game::{Delivery, Exit, Expected, Fault, FaultKind, Usage, message};
use rustix::process::Signal;

use crate::allowance::Allowance;
use crate::child::Child;
use crate::excerpt::Excerpt;
use crate::inbox::{Inbox, Next};
use crate::log_recorder::LogRecorder;
use crate::off_turn::OffTurn;
use crate::pipes::{Interest, Pipes};
use crate::{Launch, Limits, Listener, ProcessPool, Supervisor};

/// How often to look at what no pipe reports: a group's totals, its waits for a core, or an exit.
const INSPECT_EVERY: Duration = Duration::from_millis(20);
/// Where there is only an exit to look for, while a child holds the output open. Near timers are dear.
const INSPECT_RARELY: Duration = Duration::from_millis(250);
/// A reply that took longer counts only after an inspection, which is cheap beside it.
const LONG_REPLY: Duration = Duration::from_millis(5);
/// For each of its threads. Past this, it is cheap to ask how long the bot waited for a core.
const WORTH_TIMING_CLOSELY: Duration = Duration::from_millis(2);
/// A bot's quick replies often come between slow ones.
const REPLIES_TIMED_CLOSELY: u8 = 3;
/// A machine is overloaded when a bot has waited this long in a match, and a third as long as it ran.
const MUCH_WAITING: Duration = Duration::from_millis(500);
const SHORTEST_NAP: Duration = Duration::from_micros(50);

pub(crate) struct Process<'h> {
    supervisor: &'h Supervisor,
    launch: Launch,
    limits: Limits,
    child: Option<Child<'h>>,
    pipes: Pipes,
    state: State,
    unsent: Vec<u8>,
    inbox: Inbox,
    stderr: Excerpt,
    log: Option<LogRecorder>,
    listener: Option<Listener>,
    allowance: Allowance,
    off_turn: OffTurn,
    /// Whether it has replied, and [`Process::end_turn`] is still to come.
    is_ending_turn: bool,
    /// For how many more replies its timer is updated at the request too.
    timed_closely: u8,
    /// Its processor time at the latest inspection.
    inspected_cpu: Option<Duration>,
    charged: Duration,
    excused: Duration,
    next_inspection: Instant,
    inspect_every: Duration,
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
    Leaving,
    Gone(Exit),
}

impl<'h> Process<'h> {
    pub(crate) fn new(
        supervisor: &'h Supervisor,
        launch: Launch,
        limits: Limits,
        listener: Option<Listener>,
    ) -> Process<'h> {
        let is_watched = launch.confinement.is_some() || limits.excuses_waiting;
        let inspect_every = if is_watched {
            INSPECT_EVERY
        } else {
            INSPECT_RARELY
        };
        Process {
            supervisor,
            launch,
            limits,
            child: None,
            pipes: Pipes::default(),
            state: State::Unstarted,
            unsent: Vec::new(),
            inbox: Inbox::new(limits.framing),
            stderr: Excerpt::default(),
            log: limits.log_bytes.map(LogRecorder::new),
            listener,
            allowance: Allowance::new(limits),
            off_turn: OffTurn::new(limits.pause),
            is_ending_turn: false,
            timed_closely: 0,
            inspected_cpu: None,
            charged: Duration::ZERO,
            excused: Duration::ZERO,
            next_inspection: Instant::now() + inspect_every,
            inspect_every,
            usage: Usage::default(),
        }
    }

    pub(crate) fn start(&mut self) -> io::Result<()> {
        let (child, pipes) = Child::spawn(self.supervisor, &self.launch, self.inspect_every)?;
        (self.child, self.pipes, self.state) = (Some(child), pipes, State::Idle);
        Ok(())
    }

    /// Takes over a process that is running already, if there is one.
    pub(crate) fn reuse_from(&mut self, pool: &mut ProcessPool<'h>) -> io::Result<()> {
        if let Some(waiting) = pool.take(&self.launch)? {
            (self.child, self.pipes, self.state) =
                (Some(waiting.child), waiting.pipes, State::Idle);
        }
        Ok(())
    }

    pub(crate) fn expect(&mut self, expected: Expected) {
        self.inbox.lines = expected.lines;
        self.allowance.follow(expected.timeout);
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
        let (State::Idle, Some(child)) = (&self.state, &mut self.child) else {
            return Ok(Delivery::Refused);
        };
        self.state = State::Thinking;
        self.off_turn.end(child);
        if self.timed_closely > 0 {
            self.timed_closely -= 1;
            child.update_timer();
        }
        child.timer.restart();
        self.unsent.extend(lines);
        self.pipes.stdin.write_from(&mut self.unsent)?;
        self.off_turn.resume(child);
        let is_deaf = self.pipes.stdin.is_closed();
        if is_deaf || !self.inbox.unread().is_empty() {
            self.advance([false, true, false], Instant::now())?;
        }
        let has_replied = matches!(self.state, State::Replied(_));
        Ok(if is_deaf && !has_replied {
            Delivery::Refused
        } else {
            Delivery::Accepted
        })
    }

    /// Once it is no longer [busy](Self::is_busy): its reply, and the time that it took.
    pub(crate) fn take_reply(&mut self) -> Result<(&[u8], Duration), Fault> {
        if !matches!(self.state, State::Replied(_)) {
            self.cut_log();
        }
        self.announce_log();
        match self.state {
            State::Replied(took) => {
                self.state = State::Idle;
                Ok((self.inbox.take_reply(), took))
            }
            State::Failed(ref fault) => Err(fault.clone()),
            State::Gone(exit @ (Exit::Code(_) | Exit::Signal(_))) => Err(Fault::new(
                FaultKind::Crash,
                message!("sandbox-ended", exit),
            )),
            _ => Err(Fault::new(
                FaultKind::Crash,
                message!("sandbox-closed-output"),
            )),
        }
    }

    /// Called when no bot is on the clock.
    pub(crate) fn end_turn(&mut self, opponent_computes: impl FnOnce() -> bool) -> io::Result<()> {
        let Some(child) = self.child.as_mut().filter(|_| self.is_ending_turn) else {
            return Ok(());
        };
        self.is_ending_turn = false;
        self.off_turn.begin(child, opponent_computes);
        // Inspecting many processes would take a noticeable part of the opponent's turn.
        if self.off_turn.has_worked() && child.group.members().count() > 1 {
            self.inspect(Instant::now())?;
        }
        Ok(())
    }

    /// Whether it is known to have one thread, and so to leave other cores alone.
    pub(crate) fn needs_one_core(&self) -> bool {
        !self.allowance.is_first_reply()
            && self
                .child
                .as_ref()
                .is_none_or(|child| child.group.most_threads() == 1)
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.state, State::Thinking | State::Leaving)
    }

    pub(crate) fn is_mute(&self) -> bool {
        matches!(self.state, State::Mute)
    }

    /// What to wait for on stdin, stdout and stderr.
    pub(crate) fn interests(&self) -> [Option<Interest<'_>>; 3] {
        let wants_output = match self.state {
            State::Thinking => self.inbox.wants_more(),
            State::Leaving => true,
            _ => false,
        };
        [
            self.pipes
                .stdin
                .awaiting_room()
                .filter(|_| !self.unsent.is_empty()),
            self.pipes.stdout.awaiting_data().filter(|_| wants_output),
            self.pipes.stderr.awaiting_data(),
        ]
    }

    /// Reads its output without knowing that there is any, and says whether a reply can be judged.
    /// Its stderr waits for a later poll, so this is not for one whose stderr is listened to.
    pub(crate) fn try_read(&mut self) -> io::Result<bool> {
        let is_awaited = matches!(self.state, State::Thinking) && self.unsent.is_empty();
        if !is_awaited || self.listener.is_some() {
            return Ok(false);
        }
        self.inbox.fill_from(&mut self.pipes.stdout)?;
        Ok(!self.inbox.wants_more())
    }

    /// How long it can be left alone if no pipe is ready.
    pub(crate) fn patience(&self, now: Instant) -> Duration {
        match self.state {
            State::Thinking => self.time_left(now).min(self.inspect_every),
            // An exit follows hard on the end of the output, but no pipe reports it.
            State::Leaving if self.pipes.stdout.is_closed() => {
                (self.time_passed(now) / 4).clamp(SHORTEST_NAP, INSPECT_EVERY)
            }
            State::Leaving => INSPECT_EVERY,
            _ => self.inspect_every,
        }
    }

    /// Does what the pipes are ready for, and what the time calls for.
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
            self.inbox.fill_from(&mut self.pipes.stdout)?;
        }
        if stderr {
            self.drain_stderr()?;
        }
        if now >= self.next_inspection && self.is_at_rest() {
            self.next_inspection = now + self.inspect_every;
            return Ok(());
        }
        let is_first_reply = self.allowance.is_first_reply();
        let has_had_time = output && (is_first_reply || self.time_passed(now) > LONG_REPLY);
        let is_inspected = has_had_time || now >= self.next_inspection;
        if is_inspected {
            self.inspect(now)?;
        }
        if self.limits.excuses_waiting {
            self.excuse_waiting(output, now);
        }
        if is_inspected {
            self.next_inspection = now + self.inspect_every;
        }
        match self.state {
            State::Thinking => self.look_for_reply(now),
            State::Leaving => self.end_if_due(self.time_charged(now)),
            _ => Ok(()),
        }
    }

    /// Outside its turn, and unchanged since it was last inspected, as it has not run.
    fn is_at_rest(&mut self) -> bool {
        matches!(self.state, State::Idle | State::Replied(_))
            && self
                .child
                .as_mut()
                .is_some_and(|it| Some(it.group.cpu()) == self.inspected_cpu)
    }

    /// Brings the timer up to date whenever that could matter, and is cheap beside the time passed.
    fn excuse_waiting(&mut self, has_output: bool, now: Instant) {
        let is_thinking = matches!(self.state, State::Thinking);
        let is_late = is_thinking && self.time_left(now).is_zero();
        let Some(child) = &mut self.child else { return };
        let threads = child.group.most_threads() as u32;
        let is_slow_reply =
            is_thinking && has_output && child.timer.passed(now) > WORTH_TIMING_CLOSELY * threads;
        if is_slow_reply && !self.allowance.is_first_reply() {
            self.timed_closely = REPLIES_TIMED_CLOSELY;
        }
        if is_slow_reply || is_late || now >= self.next_inspection {
            child.update_timer();
        }
    }

    fn look_for_reply(&mut self, now: Instant) -> io::Result<()> {
        let is_late = self.time_left(now).is_zero();
        if is_late {
            self.inbox.fill_from(&mut self.pipes.stdout)?;
        }
        self.state = match self.inbox.next() {
            // Until the request is written, a reply does not count: else a bot that only writes
            // would make joute keep all that it is sent.
            Next::Reply if self.unsent.is_empty() => State::Replied(self.stop_clock(now)),
            Next::TooLong(fault) => State::Failed(fault),
            Next::End => State::Mute,
            _ if is_late => State::Failed(self.timeout()),
            _ => State::Thinking,
        };
        if matches!(self.state, State::Replied(_)) {
            self.cut_log_at_reply()?;
        }
        Ok(())
    }

    fn stop_clock(&mut self, now: Instant) -> Duration {
        let charged = self.time_charged(now);
        self.charged += charged;
        self.excused += self
            .child
            .as_ref()
            .map_or(Duration::ZERO, |it| it.timer.lost_to_others(now));
        self.is_ending_turn = true;
        self.allowance.spend(charged)
    }

    /// Whether any of its replies has had to wait for a core, which its times do not show.
    pub(crate) fn has_waited(&self) -> bool {
        self.excused > WORTH_TIMING_CLOSELY
    }

    /// Whether the machine has kept it waiting for much of the match.
    pub(crate) fn was_held_up(&self) -> bool {
        self.excused > MUCH_WAITING.max(self.charged / 3)
    }

    fn time_passed(&self, now: Instant) -> Duration {
        self.child
            .as_ref()
            .map_or(Duration::ZERO, |child| child.timer.passed(now))
    }

    fn time_charged(&self, now: Instant) -> Duration {
        self.child
            .as_ref()
            .map_or(Duration::ZERO, |child| child.timer.charged(now))
    }

    fn time_left(&self, now: Instant) -> Duration {
        self.allowance
            .for_next_reply()
            .saturating_sub(self.time_charged(now))
    }

    fn inspect(&mut self, now: Instant) -> io::Result<()> {
        let is_playing = matches!(
            self.state,
            State::Idle | State::Thinking | State::Replied(_)
        );
        let Some(child) = self.child.as_mut().filter(|_| is_playing) else {
            return Ok(());
        };
        self.inspected_cpu = Some(child.group.cpu()).filter(|cpu| !cpu.is_zero());
        child.group.find_members();
        child.measure_memory_now_and_then();
        let is_off_turn = !matches!(self.state, State::Thinking) && now >= self.next_inspection;
        let off_turn = if is_off_turn {
            self.off_turn.check(child)
        } else {
            Ok(())
        };
        if let Some(excess) = child.excess().or(off_turn.err()) {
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
        let timeout = self.allowance.complaint();
        let detail = if !self.unsent.is_empty() {
            message!("sandbox-does-not-read", timeout)
        } else if let lines @ 1.. = self.inbox.whole_lines() {
            message!(
                "sandbox-too-few-lines",
                timeout,
                lines,
                expected = self.inbox.lines
            )
        } else if !self.inbox.unread().is_empty() {
            message!(
                "sandbox-no-line-feed",
                timeout,
                output = quote(self.inbox.unread())
            )
        } else if self.allowance.is_first_reply() {
            message!("sandbox-wrote-nothing", timeout)
        } else {
            timeout
        };
        Fault::new(FaultKind::Timeout, detail)
    }
}
