//! Live bots, watched together.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{
    Bot, Delivery, Exit, Expected, Fault, FaultKind, LocalSeat, LogEntry, Message, PerSeat,
    RefereeLink, RefereeLog, Reply, Seat, Table, Transcript, Usage, message,
};

use smallvec::SmallVec;

use crate::pipes::Readiness;
use crate::process::Process;
use crate::referee::{self, Referee};
use crate::trouble::FreezeDetector;
use crate::{
    Launch, Limits, Pause, ProcessPool, RefereeListener, Supervisor, Trouble, cores, pipes,
};

/// A bot whose reply takes this long is computing, and would miss the core if it had to share it.
const COMPUTING_MICROS: u32 = 1000;
/// How many of its latest replies say whether it computes.
const RECENT_REPLIES: usize = 64;
const FEWEST_REPLIES: usize = 4;

/// Who takes a seat.
pub enum Participant {
    BuiltIn(Box<dyn Bot>),
    Program(Launch),
    Logged(Launch, Listener),
    /// An entry that cannot run, for this reason.
    Absent(Message),
}

/// Is given a program's stderr.
pub type Listener = Box<dyn FnMut(Logged)>;

pub enum Logged<'a> {
    /// As they come, in pieces that need not be whole lines.
    Bytes(&'a [u8]),
    /// If the limits keep a log: as the referee takes the reply, or as the match ends.
    Entry(&'a LogEntry),
}

/// What one bot said and used.
pub struct SeatReport {
    pub transcript: Transcript,
    pub usage: Usage,
    pub stderr: String,
}

/// A table that measures and records. Use it on one thread: its processes die with that thread.
pub struct LiveTable<'h> {
    supervisor: &'h Supervisor,
    seats: PerSeat<Player<'h>>,
    transcripts: PerSeat<Transcript>,
    referee: Option<Box<Referee<'h>>>,
    cores: usize,
    limits: Limits,
    /// At a table where some bot's clock could be upset.
    freezes: Option<FreezeDetector>,
}

enum Player<'h> {
    BuiltIn {
        bot: LocalSeat,
        unheard: Vec<u8>,
        thought: Duration,
    },
    Process(Box<Process<'h>>),
    Absent(Message),
}

impl<'h> Player<'h> {
    fn process(&self) -> Option<&Process<'h>> {
        if let Player::Process(process) = self {
            Some(process)
        } else {
            None
        }
    }

    fn process_mut(&mut self) -> Option<&mut Process<'h>> {
        if let Player::Process(process) = self {
            Some(process)
        } else {
            None
        }
    }
}

impl<'h> LiveTable<'h> {
    pub fn new(
        supervisor: &'h Supervisor,
        participants: impl Into<PerSeat<Participant>>,
        limits: Limits,
    ) -> LiveTable<'h> {
        let players =
            participants
                .into()
                .into_iter()
                .map(|participant| match participant {
                    Participant::Absent(reason) => Player::Absent(reason),
                    Participant::BuiltIn(bot) => Player::BuiltIn {
                        bot: LocalSeat::new(bot),
                        unheard: Vec::new(),
                        thought: Duration::ZERO,
                    },
                    Participant::Program(launch) => {
                        Player::Process(Box::new(Process::new(supervisor, launch, limits, None)))
                    }
                    Participant::Logged(launch, listener) => Player::Process(Box::new(
                        Process::new(supervisor, launch, limits, Some(listener)),
                    )),
                });
        let seats = PerSeat::from_iter(players);
        let has_process = seats.iter().any(|player| player.process().is_some());
        LiveTable {
            supervisor,
            transcripts: seats.map(|_| Transcript::default()),
            seats,
            referee: None,
            cores: if has_process {
                cores::of_this_thread()
            } else {
                1
            },
            limits,
            freezes: (has_process && limits.excuses_waiting).then(FreezeDetector::new),
        }
    }

    /// For a game whose referee is a program.
    pub fn seat_referee(&mut self, launch: Launch, listener: Option<RefereeListener>) {
        self.referee = Some(Box::new(Referee::new(self.supervisor, launch, listener)));
    }

    /// Once the match is over: gives what it said.
    pub fn end_referee(&mut self) -> io::Result<RefereeLog> {
        let log = self.referee.take().map(|referee| referee.end());
        log.unwrap_or_else(|| Ok(RefereeLog::default()))
    }

    /// Starts a program now, rather than at its first request. Any failure is then an error.
    pub fn start(&mut self, seat: Seat) -> io::Result<()> {
        self.seats[seat]
            .process_mut()
            .map_or(Ok(()), Process::start)
    }

    /// Before the match: seats any of its programs that are waiting in the pool.
    pub fn reuse_from(&mut self, pool: &mut ProcessPool<'h>) -> io::Result<()> {
        self.seats
            .iter_mut()
            .filter_map(Player::process_mut)
            .try_for_each(|process| process.reuse_from(pool))
    }

    /// After the match: lets a bot that made no fault go, to the pool if it can play again.
    pub fn release(&mut self, seat: Seat, pool: &mut ProcessPool<'h>) -> io::Result<()> {
        self.seats[seat]
            .process_mut()
            .map_or(Ok(()), |process| process.release(pool))
    }

    /// Whether joute was stopped while a bot was thinking. The bot was not charged for that time,
    /// but may have seen it on its own clock.
    pub fn was_frozen(&self) -> bool {
        self.freezes
            .as_ref()
            .is_some_and(|freezes| freezes.was_frozen)
    }

    /// Ends the bots.
    pub fn finish(mut self) -> io::Result<PerSeat<SeatReport>> {
        if !self.was_frozen() && self.processes().any(Process::was_held_up) {
            self.supervisor.report(Trouble::Overloaded);
        }
        self.seats
            .iter_mut()
            .filter_map(Player::process_mut)
            .for_each(Process::dismiss);
        self.settle()?;
        let reports =
            self.seats
                .into_iter()
                .zip(self.transcripts)
                .map(|(player, mut transcript)| {
                    let (usage, stderr) = match player {
                        Player::Process(mut process) => {
                            transcript.log = process.end_log();
                            process.into_report()
                        }
                        Player::Absent(_) => Default::default(),
                        Player::BuiltIn { thought, .. } => {
                            let cpu_micros = thought.as_micros() as u64;
                            (
                                Usage {
                                    cpu_micros,
                                    ..Usage::default()
                                },
                                String::new(),
                            )
                        }
                    };
                    SeatReport {
                        transcript,
                        usage,
                        stderr,
                    }
                });
        Ok(reports.collect())
    }

    /// Serves the processes until none is thinking or leaving. Each reply is stamped as it
    /// arrives, so no bot is charged for another's time.
    fn settle(&mut self) -> io::Result<()> {
        while self.processes().any(Process::is_busy) {
            self.serve()?;
        }
        let has_waited = self
            .seats
            .map(|player| player.process().is_some_and(Process::has_waited));
        for (seat, player) in self.transcripts.seats().zip(self.seats.iter_mut()) {
            let mut opponents = self
                .transcripts
                .enumerate()
                .filter(|&(other, _)| other != seat);
            let any_computes = || opponents.any(|(it, said)| has_waited[it] || computes(said));
            player
                .process_mut()
                .map_or(Ok(()), |process| process.end_turn(any_computes))?;
        }
        Ok(())
    }

    /// Waits until a pipe is ready or a process is due a look, and gives the time then.
    fn serve(&mut self) -> io::Result<Instant> {
        let before = Instant::now();
        let patience = self.processes().map(|process| process.patience(before));
        let patience = patience.min().unwrap_or(referee::INSPECT_EVERY);
        let ready = match self.read_without_waiting()? {
            Some(ready) => ready,
            None => self.wait(patience)?,
        };
        let mut ready = ready.into_iter();

        let now = Instant::now();
        let is_timing = self.processes().any(Process::is_busy);
        if let Some(freezes) = self.freezes.as_mut().filter(|_| is_timing) {
            freezes.note_sleep(patience, now - before);
        }
        for (player, ready) in self.seats.iter_mut().zip(&mut ready) {
            if let Some(process) = player.process_mut() {
                process.advance(ready, now)?;
            }
        }
        if let Some((referee, ready)) = self.referee.as_mut().zip(ready.next()) {
            referee.advance(ready, now)?;
        }
        Ok(now)
    }

    /// On a single core, a request hands the core to the bot, so a quick reply is there by the time
    /// that joute runs again. Polling for it would cost more than the reading does.
    fn read_without_waiting(&mut self) -> io::Result<Option<Readiness>> {
        let mut ready = Readiness::new();
        for player in self.seats.iter_mut().filter(|_| self.cores == 1) {
            let process = player.process_mut();
            ready.push([false, process.map_or(Ok(false), Process::try_read)?, false]);
        }
        Ok(ready.iter().any(|&[_, output, _]| output).then_some(ready))
    }

    fn wait(&self, patience: Duration) -> io::Result<Readiness> {
        let processes = self.seats.iter().map(Player::process);
        let bots = processes.map(|it| it.map(Process::interests).unwrap_or_default());
        let referee = self.referee.as_ref().map(|it| it.interests());
        pipes::wait(
            &SmallVec::<[_; 3]>::from_iter(bots.chain(referee)),
            patience,
        )
    }

    fn seated_referee(&mut self) -> io::Result<&mut Referee<'h>> {
        let referee = self.referee.as_deref_mut();
        referee.ok_or_else(|| io::Error::other("this table has no referee"))
    }

    /// Serves the bots too, until the referee has spoken.
    fn await_referee(&mut self) -> io::Result<&mut Referee<'h>> {
        if !self.seated_referee()?.has_spoken() {
            self.seated_referee()?.start_waiting();
        }
        while !self.seated_referee()?.has_spoken() {
            let now = self.serve()?;
            self.seated_referee()?.check_wait(now)?;
        }
        self.seated_referee()
    }

    /// Bots that could want the same core would slow one another down.
    fn thinks_in_turn(&self) -> bool {
        self.cores < self.processes().count()
            || self.limits.pause != Pause::Never && !self.processes().all(Process::needs_one_core)
    }

    fn processes(&self) -> impl Iterator<Item = &Process<'h>> {
        self.seats.iter().filter_map(Player::process)
    }
}

/// A bot is taken to compute until it has shown otherwise.
fn computes(transcript: &Transcript) -> bool {
    let mut recent = transcript.reply_micros().iter().rev().take(RECENT_REPLIES);
    recent.len() < FEWEST_REPLIES || recent.any(|&micros| micros >= COMPUTING_MICROS)
}

impl Table for LiveTable<'_> {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        match &mut self.seats[to] {
            Player::BuiltIn { unheard, .. } => unheard.extend(lines),
            Player::Process(process) => process.tell(lines)?,
            Player::Absent(_) => {}
        }
        Ok(())
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        if self.thinks_in_turn() {
            self.settle()?;
        }
        match self.seats[to].process_mut() {
            Some(process) => process.ask(lines),
            None => self.tell(to, lines).map(|()| Delivery::Accepted),
        }
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        // A built-in thinks on this thread, so only once no process is on the clock.
        self.settle()?;
        if self.seats[from].process().is_some_and(Process::is_mute) {
            self.close(from)?;
        }
        let reply = match &mut self.seats[from] {
            Player::Process(process) => process.take_reply(),
            Player::Absent(reason) => Err(Fault::new(
                FaultKind::Crash,
                message!("sandbox-cannot-run", reason = &*reason),
            )),
            Player::BuiltIn {
                bot,
                unheard,
                thought,
            } => {
                let start = Instant::now();
                bot.hear(unheard);
                let took = start.elapsed();
                unheard.clear();
                *thought += took;
                bot.next_reply().map(|line| (line, took))
            }
        };
        match &reply {
            Ok((line, took)) => self.transcripts[from].push(line, *took),
            Err(fault) => self.transcripts[from].fail(fault.clone()),
        }
        Ok(reply.map(|(line, _)| line))
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.seats[seat]
            .process_mut()
            .into_iter()
            .for_each(Process::dismiss);
        self.settle()?;
        Ok(self.seats[seat]
            .process()
            .map_or(Exit::Code(0), Process::exit))
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        match &mut self.seats[from] {
            Player::BuiltIn { bot, .. } => bot.lines = expected.lines,
            Player::Process(process) => process.expect(expected),
            Player::Absent(_) => {}
        }
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        Ok(self)
    }

    fn reply_micros(&self, seat: Seat) -> Option<u32> {
        self.transcripts[seat].micros().last().copied()
    }

    fn time_charged(&self, seat: Seat) -> Duration {
        let is_timed = self.limits.follows_referee && self.seats[seat].process().is_some();
        let time = |micros: u32| Duration::from_micros(micros.into());
        match *self.transcripts[seat].micros() {
            [first] if is_timed => time(first).saturating_sub(self.limits.startup),
            [.., latest] if is_timed => time(latest),
            _ => Duration::ZERO,
        }
    }
}

impl RefereeLink for LiveTable<'_> {
    fn send(&mut self, lines: &[u8]) -> io::Result<()> {
        self.seated_referee()?.send(lines)
    }

    fn read(&mut self) -> io::Result<&[u8]> {
        self.await_referee()?.read()
    }

    fn skip(&mut self, lines: u32) -> io::Result<()> {
        (0..lines).try_for_each(|_| self.await_referee()?.take_line().map(drop))
    }

    fn speaks_first(&mut self) -> io::Result<bool> {
        while !self.seated_referee()?.has_spoken() && self.processes().any(Process::is_busy) {
            self.serve()?;
        }
        Ok(self.seated_referee()?.has_spoken())
    }

    fn fail(&mut self, cause: Message) -> io::Error {
        self.seated_referee()
            .map_or_else(|error| error, |referee| referee.fail(cause))
    }
}
