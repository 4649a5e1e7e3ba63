//! One match, with whoever watches it, traces it or plays in it.

use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;
use std::{io, panic, thread};

use joute_arena::Stage;
use joute_entry::{Entry, Runner};
use joute_game::{Audience, BySide, HUMAN, Record, Room, Setup, Side, Traffic, Wiretap};
use joute_host::Occupant;

use crate::failure::{Failure, INTERRUPTED, Result};
use crate::output::{self, Commentary, Trace};
use crate::watch::{Cue, Film, Screen, watch};

pub(crate) struct Exhibition<'a> {
    pub stage: Stage<'a>,
    pub setup: Setup,
    pub entries: BySide<&'a Entry>,
    pub commentary: Commentary,
    pub is_watched: bool,
    pub is_traced: bool,
}

impl Exhibition<'_> {
    pub(crate) fn play(&self) -> Result<Record> {
        let has_human = self.entries.iter().any(|entry| is_human(entry));
        let has_screen = matches!(self.commentary, Commentary::Stdout) && Screen::is_available();
        let record = match self.is_watched {
            true if has_screen && !has_human && !self.is_traced => return self.on_screen(),
            true => self.before(&mut self.commentary.narrator(self.setup.names()))?,
            false => self.before(&mut |_| {})?,
        };
        if self.is_watched || has_human {
            let end = Film::of(&record, self.stage.rules).still(usize::MAX, Room::PAPER);
            self.commentary.draw(&end.picture);
        }
        Ok(record)
    }

    fn before(&self, audience: &mut Audience) -> io::Result<Record> {
        let start = Some(Instant::now());
        let trace =
            self.is_traced.then(|| Rc::new(Trace::new(self.commentary, self.setup.names(), start)));
        let (rules, occupants) = (self.stage.rules, self.occupants(trace.as_ref())?);
        let record = self.stage.record(&self.setup, occupants, &mut |setup, table| match &trace {
            Some(trace) => rules.show(setup, &mut trace.tap(table), audience),
            None => rules.show(setup, table, audience),
        });
        trace.inspect(|trace| trace.finish());
        record
    }

    /// The bots play at their own pace, on another thread, so a pause costs neither of them time.
    fn on_screen(&self) -> Result<Record> {
        thread::scope(|scope| {
            let (cues, feed) = mpsc::channel();
            let game = thread::Builder::new().spawn_scoped(scope, || self.broadcast(cues))?;
            match watch(Film::live(self.stage.rules, self.setup.clone(), feed), None) {
                Err(Failure::Interrupted) => self.stage.host.abort(INTERRUPTED.into()),
                watched => watched?,
            }
            if !game.is_finished() {
                output::note("the match goes on to its end; Ctrl-C stops it");
            }
            Ok(game.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?)
        })
    }

    fn broadcast(&self, cues: Sender<Cue>) -> io::Result<Record> {
        let relay = |side, traffic: Traffic| {
            let reply = match traffic {
                Traffic::Replied(line) => Ok(line.to_vec()),
                Traffic::Failed(fault) => Err(fault.clone()),
                Traffic::Sent(_) => return,
            };
            // The viewer may have left.
            let _ = cues.send((side, reply));
        };
        self.stage.record(&self.setup, self.occupants(None)?, &mut |setup, table| {
            self.stage.rules.referee(setup, &mut Wiretap::new(table, relay))
        })
    }

    fn occupants(&self, trace: Option<&Rc<Trace>>) -> io::Result<BySide<Occupant>> {
        BySide::try_from_fn(|side: Side| {
            let (entry, seed) = (self.entries[side], self.setup.bot_seed(side));
            if is_human(entry) {
                let console = Box::new(self.commentary);
                return Ok(Occupant::BuiltIn(self.stage.rules.human(side, seed, console)));
            }
            Ok(match (self.stage.occupant(entry, seed)?, trace) {
                (Occupant::Program(launch), Some(trace)) => {
                    Occupant::Overheard(launch, trace.listener(side))
                }
                (occupant, _) => occupant,
            })
        })
    }
}

fn is_human(entry: &Entry) -> bool {
    matches!(&entry.runner, Runner::BuiltIn(name) if name == HUMAN)
}
