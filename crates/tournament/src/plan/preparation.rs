//! Builds and admits a tournament's entries in the background, so that a slow one holds up no other.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use joute_entry::{Batch, Entry, Profile, Runner};
use joute_game::Check;
use joute_runner::{Failure, MatchRunner, Result};
use joute_sandbox::Cancellation;

use crate::{Contest, Entrant, PlayerId};

/// Matches start without the last entries once none has become ready for this long.
const PATIENCE: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// What the threads that prepare entries share.
pub(crate) struct Preparation<'a> {
    pub runner: MatchRunner<'a>,
    pub batch: Batch<'a>,
    /// With every entrant unprepared.
    pub contest: &'a Contest,
    /// The stored checks of each version of an entry, by its name and its hash.
    pub admissions: HashMap<(String, String), Vec<Check>>,
    /// Those of the stored contest.
    pub earlier: Vec<Entrant>,
    pub started: AtomicUsize,
}

pub(crate) struct Prepared {
    pub player: PlayerId,
    pub entry: Entry,
    pub entrant: Entrant,
    /// Whether its checks are still to be stored.
    pub was_examined: bool,
}

pub(crate) struct Arrivals<'a> {
    preparation: &'a Preparation<'a>,
    receiver: Receiver<Result<Prepared>>,
    awaited: usize,
}

impl<'a> Preparation<'a> {
    pub(crate) fn start(&'a self, scope: &'a Scope<'a, '_>, jobs: usize) -> Result<Arrivals<'a>> {
        let (sender, receiver) = mpsc::channel();
        let awaited = self.contest.entrants.len();
        for _ in 0..jobs.min(awaited) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || self.work(&sender))?;
        }
        Ok(Arrivals {
            preparation: self,
            receiver,
            awaited,
        })
    }

    fn work(&self, arrivals: &Sender<Result<Prepared>>) {
        let _cores = self.runner.supervisor.claim_cores();
        loop {
            let player = self.started.fetch_add(1, Relaxed);
            if player >= self.contest.entrants.len() || arrivals.send(self.prepare(player)).is_err()
            {
                return;
            }
        }
    }

    /// An entry that still cannot run keeps its matches, in whatever words the reason is now given.
    fn earlier_broken(&self, player: PlayerId, entry: &Entry, now: &Entrant) -> Option<&Entrant> {
        let is_broken =
            matches!(entry.runner, Runner::Broken(_)) && self.batch.spec(player).has_files();
        // The folder that holds the contest may have moved.
        let file = |entrant: &Entrant| {
            Path::new(&entrant.profile.bot)
                .file_name()
                .map(OsString::from)
        };
        let earlier = self
            .earlier
            .iter()
            .find(|it| is_broken && it.name == now.name)?;
        let was_broken = earlier.profile.snapshot.is_none() && !earlier.hash.is_empty();
        (was_broken && file(earlier) == file(now)).then_some(earlier)
    }

    /// Built-ins, and entries that the organiser has left out, are not examined.
    fn prepare(&self, player: PlayerId) -> Result<Prepared> {
        let entry = self.batch.prepare(player)?;
        let mut entrant = Entrant {
            hash: entry.hash.clone(),
            profile: Profile::of(
                self.batch.spec(player),
                &entry,
                self.runner.rules.game().kits(),
            ),
            ..self.contest.entrants[player].clone()
        };
        if let Some(earlier) = self.earlier_broken(player, &entry, &entrant) {
            entrant.hash.clone_from(&earlier.hash);
        }
        let stored = self
            .admissions
            .get(&(entrant.name.clone(), entrant.hash.clone()))
            .filter(|checks| still_hold(checks, &entry));
        let given = std::mem::take(&mut entrant.checks);
        let checks = if !self.contest.admission || matches!(entry.runner, Runner::BuiltIn(_)) {
            Vec::new()
        } else if !given.is_empty() {
            given
        } else if stored.is_some() || !entrant.plays() {
            stored.cloned().unwrap_or_default()
        } else {
            self.runner.examine(&entry, self.contest.seed)?
        };
        let was_examined = !checks.is_empty() && stored != Some(&checks);
        entrant.checks = checks;
        Ok(Prepared {
            player,
            entry,
            entrant,
            was_examined,
        })
    }
}

/// A refusal does not outlast its cause, such as libraries that could not be downloaded that day.
fn still_hold(checks: &[Check], entry: &Entry) -> bool {
    if checks.iter().any(Check::blames_referee) {
        return false;
    }
    if let Runner::Broken(reason) = &entry.runner {
        return checks.iter().any(|check| check.detail == *reason);
    }
    let accommodations = checks.iter().filter(|check| check.is_accommodation());
    !checks.iter().any(Check::refuses) || accommodations.count() == entry.accommodations.len()
}

impl Arrivals<'_> {
    pub(crate) fn are_over(&self) -> bool {
        self.awaited == 0
    }

    /// Passes on the entries as they become ready. It returns when all are, when some are and the
    /// rest are slow, or when `stop` is set.
    pub(crate) fn receive(
        &mut self,
        stop: &Cancellation,
        mut take: impl FnMut(Prepared) -> Result<()>,
    ) -> Result<()> {
        let mut latest: Option<Instant> = None;
        while !self.are_over() && !stop.is_cancelled() {
            match self.receiver.recv_timeout(LOOK_EVERY) {
                Ok(Err(_)) if stop.is_cancelled() => break,
                Ok(prepared) => {
                    take(prepared?)?;
                    self.awaited -= 1;
                    latest = Some(Instant::now());
                }
                Err(RecvTimeoutError::Timeout) => {
                    let is_slow = latest.is_some_and(|latest| latest.elapsed() > PATIENCE);
                    if is_slow && self.have_all_started() {
                        break;
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::Internal("an entry could not be prepared".into()));
                }
            }
        }
        Ok(())
    }

    /// Until then, every job is taken anyway.
    fn have_all_started(&self) -> bool {
        self.preparation.started.load(Relaxed) >= self.preparation.contest.entrants.len()
    }
}
