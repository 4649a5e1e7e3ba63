//! One match, with whoever watches it, traces it or plays in it.

use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;
use std::{io, panic, thread};

use joute_entry::{Entry, Runner};
use joute_game::{
    HUMAN, LogEntry, ObservedTable, Observer, PerSeat, Record, Room, Seat, Setup, Traffic,
};
use joute_runner::MatchRunner;
use joute_sandbox::{Listener, Logged, Participant, RefereeOutput};

use crate::bot_log::entry_rows;
use crate::watch::{LiveLine, Replay, Screen, watch};
use crate::{Commentary, Trace, note};
use joute_runner::{Failure, Result};

pub struct SingleMatch<'a> {
    pub runner: MatchRunner<'a>,
    pub setup: Setup,
    pub entries: PerSeat<&'a Entry>,
    pub commentary: Commentary,
    pub is_watched: bool,
    pub is_traced: bool,
}

impl SingleMatch<'_> {
    pub fn play(&self) -> Result<Record> {
        let has_human = self.entries.iter().any(|entry| is_human(entry));
        let has_screen = matches!(self.commentary, Commentary::Stdout) && Screen::is_available();
        let record = match self.is_watched {
            true if has_screen && !has_human && !self.is_traced => return self.on_screen(),
            true => self.narrated()?,
            false => self.observed_by(&mut |_| {}, None)?,
        };
        if self.is_watched || has_human {
            let end = Replay::of(&record, self.runner.rules).position(usize::MAX, Room::PAPER);
            self.commentary.draw(&end.picture);
        }
        Ok(record)
    }

    fn narrated(&self) -> io::Result<Record> {
        let names = self.setup.names();
        let (logs, unprinted) = mpsc::channel();
        let print_logs = || {
            for (seat, entry) in unprinted.try_iter() {
                self.commentary.draw_log(&entry_rows(&names, seat, &entry));
            }
        };
        let mut narrator = self.commentary.narrator(self.setup.names());
        let record = self.observed_by(
            &mut |frame| {
                narrator(frame);
                print_logs();
            },
            Some(&logs),
        );
        print_logs();
        record
    }

    /// A trace prints the bots' logs itself, so they are then not sent.
    fn observed_by(
        &self,
        observer: &mut Observer,
        logs: Option<&Sender<(Seat, LogEntry)>>,
    ) -> io::Result<Record> {
        let start = Some(Instant::now());
        let trace = self.is_traced.then(|| {
            Rc::new(Trace::new(
                self.commentary,
                self.runner.rules,
                self.setup.names(),
                start,
            ))
        });
        let rules = self.runner.rules;
        let participants = self.participants(|seat| match &trace {
            Some(trace) => Some(trace.listener(seat)),
            None => logs.map(|logs| relay_log(logs, move |entry| (seat, entry))),
        })?;
        let record = self.runner.record(
            &self.setup,
            participants,
            trace.as_ref().map(Trace::referee_listener),
            &mut |setup, table| match &trace {
                Some(trace) => rules.play(setup, &mut trace.tap(table), observer),
                None => rules.play(setup, table, observer),
            },
        );
        trace.inspect(|trace| trace.finish());
        record
    }

    /// The bots play at their own pace, on another thread, so a pause costs neither of them time.
    fn on_screen(&self) -> Result<Record> {
        thread::scope(|scope| {
            let (replies, feed) = mpsc::channel();
            let game = thread::Builder::new().spawn_scoped(scope, || self.broadcast(replies))?;
            match watch(
                Replay::live(self.runner.rules, self.setup.clone(), feed),
                None,
            ) {
                Err(Failure::Interrupted) => self
                    .runner
                    .supervisor
                    .abort(Failure::Interrupted.exit_status().into()),
                watched => watched?,
            }
            if !game.is_finished() {
                note("the match goes on to its end; Ctrl-C stops it");
            }
            Ok(game
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))?)
        })
    }

    fn broadcast(&self, replies: Sender<LiveLine>) -> io::Result<Record> {
        let relay = |seat, traffic: Traffic| {
            let reply = match traffic {
                Traffic::Replied(line) => Ok(line.to_vec()),
                Traffic::Failed(fault) => Err(fault.clone()),
                Traffic::Sent(_) => return,
            };
            // The viewer may have left.
            let _ = replies.send(LiveLine::Reply(seat, reply));
        };
        let lines = replies.clone();
        let relay_referee = move |output: RefereeOutput| {
            if let RefereeOutput::Line(line) = output {
                let _ = lines.send(LiveLine::Referee(line.to_vec()));
            }
        };
        let listener = |seat| Some(relay_log(&replies, move |entry| LiveLine::Log(seat, entry)));
        self.runner.record(
            &self.setup,
            self.participants(listener)?,
            Some(Box::new(relay_referee)),
            &mut |setup, table| {
                self.runner
                    .rules
                    .referee(setup, &mut ObservedTable::new(table, relay))
            },
        )
    }

    fn participants(
        &self,
        listener: impl Fn(Seat) -> Option<Listener>,
    ) -> io::Result<PerSeat<Participant>> {
        let participant = |seat: Seat| {
            let entry = self.entries[seat];
            let seed = self.setup.bot_seed(seat);
            if is_human(entry) {
                let console = Box::new(self.commentary);
                return Ok(Participant::BuiltIn(
                    self.runner.rules.human(seat, seed, console),
                ));
            }
            Ok(
                match (self.runner.participant(entry, seed)?, listener(seat)) {
                    (Participant::Program(launch), Some(listener)) => {
                        Participant::Logged(launch, listener)
                    }
                    (participant, _) => participant,
                },
            )
        };
        self.entries.seats().map(participant).collect()
    }
}

fn relay_log<T: 'static>(to: &Sender<T>, wrap: impl Fn(LogEntry) -> T + 'static) -> Listener {
    let to = to.clone();
    Box::new(move |logged| {
        if let Logged::Entry(entry) = logged {
            // The viewer may have left.
            let _ = to.send(wrap(entry.clone()));
        }
    })
}

fn is_human(entry: &Entry) -> bool {
    matches!(&entry.runner, Runner::BuiltIn(name) if name == HUMAN)
}
