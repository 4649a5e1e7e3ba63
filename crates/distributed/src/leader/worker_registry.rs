//! What the leader knows of its workers, and tells the user about them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::tables::WorkerRow;
use joute_runner::Runtime;

/// A machine that fails at everything, as with a full disk, would go through the whole tournament.
pub(super) const FAILURES_TO_DISMISS: u32 = 20;

const WAIT_IN_SILENCE: Duration = Duration::from_secs(2);

pub(super) struct WorkerRegistry<'a> {
    runtime: &'a Runtime,
    members: HashMap<i64, Member>,
    presence: Presence,
}

#[derive(Default)]
struct Member {
    name: Option<String>,
    failures_in_a_row: u32,
    is_known_refused: bool,
}

enum Presence {
    LastSeen(Instant),
    KnownEmpty,
}

impl<'a> WorkerRegistry<'a> {
    pub(super) fn new(runtime: &'a Runtime) -> WorkerRegistry<'a> {
        WorkerRegistry {
            runtime,
            members: HashMap::new(),
            presence: Presence::LastSeen(Instant::now()),
        }
    }

    pub(super) fn name(&self, worker: i64) -> &str {
        self.members
            .get(&worker)
            .and_then(|member| member.name.as_deref())
            .unwrap_or("a worker")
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

    pub(super) fn update(&mut self, workers: Vec<WorkerRow>) {
        let active = workers
            .iter()
            .find(|it| it.is_alive && it.refusal.is_none());
        match (active, &self.presence) {
            (Some(worker), presence) => {
                if matches!(presence, Presence::KnownEmpty) {
                    self.runtime.note(&format!("{} has joined", worker.name));
                }
                self.presence = Presence::LastSeen(Instant::now());
            }
            (None, Presence::LastSeen(then)) if then.elapsed() > WAIT_IN_SILENCE => {
                self.runtime
                    .note("no worker is playing; run `joute worker URL` on each machine");
                self.presence = Presence::KnownEmpty;
            }
            (None, _) => {}
        }
        for WorkerRow {
            id, name, refusal, ..
        } in workers
        {
            let member = self.members.entry(id).or_default();
            if let Some(reason) = refusal.filter(|_| !member.is_known_refused) {
                self.runtime.note(&format!("{name} is refused: {reason}"));
                member.is_known_refused = true;
            }
            member.name = Some(name);
        }
    }
}
