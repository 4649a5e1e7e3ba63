//! Two live bots, watched together.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{
    Bot, BySide, Delivery, Exit, Fault, FaultKind, LocalSeat, Reply, Side, Table, Transcript, Usage,
};

use crate::process::Process;
use crate::{Host, Launch, Limits, Wings, cores, pipes};

/// Who takes a seat.
pub enum Occupant {
    BuiltIn(Box<dyn Bot>),
    Program(Launch),
    Overheard(Launch, Listener),
    /// An entry that cannot run, for this reason.
    Absent(String),
}

/// Is given a program's stderr as it comes, in pieces that need not be whole lines.
pub type Listener = Box<dyn FnMut(&[u8])>;

/// What one bot said and used.
pub struct SeatReport {
    pub transcript: Transcript,
    pub usage: Usage,
    pub stderr: String,
}

/// A table that measures and records. Use it on one thread: its processes die with that thread.
pub struct LiveTable<'h> {
    seats: BySide<Seat<'h>>,
    transcripts: BySide<Transcript>,
    /// Two bots that thought at once on one core would each be charged for the other.
    thinks_in_turn: bool,
}

enum Seat<'h> {
    BuiltIn { bot: LocalSeat, unheard: Vec<u8>, thought: Duration },
    Process(Box<Process<'h>>),
    Absent(String),
}

impl<'h> Seat<'h> {
    fn process(&self) -> Option<&Process<'h>> {
        if let Seat::Process(process) = self { Some(process) } else { None }
    }

    fn process_mut(&mut self) -> Option<&mut Process<'h>> {
        if let Seat::Process(process) = self { Some(process) } else { None }
    }
}

impl<'h> LiveTable<'h> {
    pub fn new(host: &'h Host, occupants: BySide<Occupant>, limits: Limits) -> LiveTable<'h> {
        let seats = occupants.map(|occupant| match occupant {
            Occupant::Absent(reason) => Seat::Absent(reason),
            Occupant::BuiltIn(bot) => Seat::BuiltIn {
                bot: LocalSeat::new(bot),
                unheard: Vec::new(),
                thought: Duration::ZERO,
            },
            Occupant::Program(launch) => {
                Seat::Process(Box::new(Process::new(host, launch, limits, None)))
            }
            Occupant::Overheard(launch, listener) => {
                Seat::Process(Box::new(Process::new(host, launch, limits, Some(listener))))
            }
        });
        LiveTable { seats, transcripts: BySide::default(), thinks_in_turn: cores::has_one_core() }
    }

    /// Starts a program now, rather than at its first request. Any failure is then an error.
    pub fn start(&mut self, side: Side) -> io::Result<()> {
        self.seats[side].process_mut().map_or(Ok(()), Process::start)
    }

    /// Before the match: seats any of its programs that are waiting in the wings.
    pub fn recall(&mut self, wings: &mut Wings<'h>) -> io::Result<()> {
        self.seats
            .iter_mut()
            .filter_map(Seat::process_mut)
            .try_for_each(|process| process.recall(wings))
    }

    /// After the match: lets a bot that made no fault go, to the wings if it can play again.
    pub fn release(&mut self, side: Side, wings: &mut Wings<'h>) -> io::Result<()> {
        self.seats[side].process_mut().map_or(Ok(()), |process| process.release(wings))
    }

    /// Ends both bots.
    pub fn finish(mut self) -> io::Result<BySide<SeatReport>> {
        self.seats.iter_mut().filter_map(Seat::process_mut).for_each(Process::dismiss);
        self.settle()?;
        Ok(self.seats.zip(self.transcripts).map(|(seat, transcript)| {
            let (usage, stderr) = match seat {
                Seat::Process(process) => process.into_report(),
                Seat::Absent(_) => Default::default(),
                Seat::BuiltIn { thought, .. } => {
                    let cpu_micros = thought.as_micros() as u64;
                    (Usage { cpu_micros, peak_memory_bytes: None }, String::new())
                }
            };
            SeatReport { transcript, usage, stderr }
        }))
    }

    /// Serves both processes until neither is thinking or leaving. Each reply is stamped as it
    /// arrives, so neither bot is charged for the other's time.
    fn settle(&mut self) -> io::Result<()> {
        while self.seats.iter().filter_map(Seat::process).any(Process::is_busy) {
            let now = Instant::now();
            let processes = self.seats.as_ref().map(Seat::process);
            let patience = processes.iter().flatten().map(|process| process.patience(now)).min();
            let wishes = processes.map(|process| process.map(Process::wishes).unwrap_or_default());
            let ([a, b, c], [d, e, f]) = (wishes[Side::First], wishes[Side::Second]);
            let [a, b, c, d, e, f] = pipes::wait([a, b, c, d, e, f], patience.unwrap_or_default())?;

            let now = Instant::now();
            for (seat, ready) in self.seats.iter_mut().zip([[a, b, c], [d, e, f]]) {
                if let Some(process) = seat.process_mut() {
                    process.advance(ready, now)?;
                }
            }
        }
        Ok(())
    }
}

impl Table for LiveTable<'_> {
    fn tell(&mut self, to: Side, lines: &[u8]) -> io::Result<()> {
        match &mut self.seats[to] {
            Seat::BuiltIn { unheard, .. } => unheard.extend(lines),
            Seat::Process(process) => process.tell(lines)?,
            Seat::Absent(_) => {}
        }
        Ok(())
    }

    fn ask(&mut self, to: Side, lines: &[u8]) -> io::Result<Delivery> {
        if self.thinks_in_turn {
            self.settle()?;
        }
        match self.seats[to].process_mut() {
            Some(process) => process.ask(lines),
            None => self.tell(to, lines).map(|()| Delivery::Accepted),
        }
    }

    fn reply(&mut self, from: Side) -> Reply<&[u8]> {
        // A built-in thinks on this thread, so only once no process is on the clock.
        self.settle()?;
        if self.seats[from].process().is_some_and(Process::is_mute) {
            self.close(from)?;
        }
        let reply = match &mut self.seats[from] {
            Seat::Process(process) => process.take_reply(),
            Seat::Absent(reason) => {
                Err(Fault::new(FaultKind::Crash, format!("it cannot run: {reason}")))
            }
            Seat::BuiltIn { bot, unheard, thought } => {
                let start = Instant::now();
                bot.hear(unheard);
                let took = start.elapsed();
                unheard.clear();
                *thought += took;
                bot.next_line().map(|line| (line, took))
            }
        };
        match &reply {
            Ok((line, took)) => self.transcripts[from].push(line, *took),
            Err(fault) => self.transcripts[from].fail(fault.clone()),
        }
        Ok(reply.map(|(line, _)| line))
    }

    fn close(&mut self, side: Side) -> io::Result<Exit> {
        self.seats[side].process_mut().into_iter().for_each(Process::dismiss);
        self.settle()?;
        Ok(self.seats[side].process().map_or(Exit::Code(0), Process::exit))
    }

    fn reply_micros(&self, side: Side) -> Option<u32> {
        self.transcripts[side].micros().last().copied()
    }
}
