//! What the leader knows of its workers, and tells the user about them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::board::Attendee;
use crate::Note;

/// A machine that fails at everything, as with a full disk, would go through the whole tournament.
pub(super) const FAILURES_TO_DISMISS: u32 = 20;

const WAIT_IN_SILENCE: Duration = Duration::from_secs(2);

pub(super) struct Crew<'a> {
    note: Note<'a>,
    members: HashMap<i64, Member>,
    staffing: Staffing,
}

#[derive(Default)]
struct Member {
    name: Option<String>,
    failures_in_a_row: u32,
    is_known_refused: bool,
}

enum Staffing {
    LastSeen(Instant),
    KnownEmpty,
}

impl<'a> Crew<'a> {
    pub(super) fn new(note: Note<'a>) -> Crew<'a> {
        Crew { note, members: HashMap::new(), staffing: Staffing::LastSeen(Instant::now()) }
    }

    pub(super) fn name(&self, worker: i64) -> &str {
        self.members.get(&worker).and_then(|member| member.name.as_deref()).unwrap_or("a worker")
    }

    pub(super) fn credit(&mut self, worker: i64) {
        self.members.entry(worker).or_default().failures_in_a_row = 0;
    }

    /// True when the worker has just earned its dismissal.
    pub(super) fn blame(&mut self, worker: i64) -> bool {
        let member = self.members.entry(worker).or_default();
        member.failures_in_a_row += 1;
        member.failures_in_a_row == FAILURES_TO_DISMISS
    }

    pub(super) fn call_roll(&mut self, attendees: Vec<Attendee>) {
        let active = attendees.iter().find(|it| it.is_alive && it.refusal.is_none());
        match (active, &self.staffing) {
            (Some(worker), staffing) => {
                if matches!(staffing, Staffing::KnownEmpty) {
                    (self.note)(&format!("{} has joined", worker.name));
                }
                self.staffing = Staffing::LastSeen(Instant::now());
            }
            (None, Staffing::LastSeen(then)) if then.elapsed() > WAIT_IN_SILENCE => {
                (self.note)("no worker is playing; run `joute worker URL` on each machine");
                self.staffing = Staffing::KnownEmpty;
            }
            (None, _) => {}
        }
        for Attendee { id, name, refusal, .. } in attendees {
            let member = self.members.entry(id).or_default();
            if let Some(reason) = refusal.filter(|_| !member.is_known_refused) {
                (self.note)(&format!("{name} is refused: {reason}"));
                member.is_known_refused = true;
            }
            member.name = Some(name);
        }
    }
}
