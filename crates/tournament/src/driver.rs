//! The one loop that plays many matches.

use std::time::Duration;

use joute_game::{Record, RefereeFailure, message};
use joute_runner::{Failure, Result};
use joute_sandbox::Cancellation;

use crate::{
    Completion, Executor, Next, PackedMatch, Pairing, PlayerId, Rated, Scheduler, Standings,
};

/// Quick matches share a commit. A kill loses at most this much, and a resume plays it again.
const COMMIT_EVERY: Duration = Duration::from_millis(50);

/// A referee that fails this often, and more often than not, is not tried again: each time may take
/// minutes.
const MOST_REFEREE_FAILURES: usize = 10;

/// Where played matches are kept.
pub trait MatchLog {
    /// The number of that match, if it has been played.
    fn find(&self, pairing: &Pairing) -> Result<Option<u64>>;

    fn record(&self, number: u64) -> Result<Record>;

    /// The match is safe from the next commit on.
    fn add(&mut self, pairing: &Pairing, played: &PackedMatch) -> Result<()>;

    /// Adds to the history of these players' ratings.
    fn add_ratings(&mut self, ratings: &[(PlayerId, Rated)]) -> Result<()>;

    fn commit(&mut self) -> Result<()>;
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub played: u64,
    /// Matches that the log had already.
    pub found: u64,
    /// Matches that kept failing on other machines, and were left unplayed.
    pub given_up: u64,
    pub unrefereed: Vec<Unrefereed>,
    /// It may grow, where the results decide how many matches there are.
    pub scheduled: u64,
    pub was_stopped: bool,
}

/// A match that the game's referee did not finish.
#[derive(Clone, Debug)]
pub struct Unrefereed {
    pub pairing: Pairing,
    pub failure: RefereeFailure,
}

impl Progress {
    /// Fails unless the standings that came of it have every match.
    pub fn require_complete(&self, standings: &Standings) -> Result<()> {
        self.require_refereed(|player| &standings.contest.entrants[player].name)?;
        match standings.unplayed() {
            0 => Ok(()),
            _ if self.given_up > 0 && !self.was_stopped => Err(Failure::Internal(format!(
                "{} of {} matches kept failing, and are not counted",
                self.given_up, standings.scheduled
            ))),
            _ => Err(Failure::Interrupted),
        }
    }

    /// Fails with an account of the first match that the referee did not finish, if there is one.
    pub fn require_refereed<'a>(&self, name: impl Fn(PlayerId) -> &'a str) -> Result<()> {
        let Some(Unrefereed { pairing, failure }) = self.unrefereed.first() else {
            return Ok(());
        };
        let names = Vec::from_iter(pairing.players.iter().map(|&player| name(player)));
        let account = message!(
            "tournament-unrefereed",
            matches = self.unrefereed.len(),
            names = names.join(", "),
            seed = pairing.seed.to_string(),
            cause = failure.explanation()
        );
        Err(Failure::BrokenProgram(account.to_string()))
    }

    /// This, and then another part of the same tournament.
    pub(crate) fn add(&mut self, next: Progress) {
        self.played += next.played;
        self.found += next.found;
        self.given_up += next.given_up;
        self.unrefereed.extend(next.unrefereed);
        self.scheduled += next.scheduled;
        self.was_stopped |= next.was_stopped;
    }

    fn gives_up_on_referee(&self, needs_results: bool) -> bool {
        let failures = self.unrefereed.len();
        let is_hopeless =
            failures >= MOST_REFEREE_FAILURES && failures as u64 > self.played + self.found;
        is_hopeless || needs_results && failures > 0
    }
}

/// Plays what the scheduler asks for and the log lacks. Once `stop` is set, or a match could not be
/// played, the running matches finish and no other starts.
pub fn drive<S: Scheduler + ?Sized>(
    scheduler: &mut S,
    executor: &mut dyn Executor,
    mut log: Option<&mut dyn MatchLog>,
    stop: &Cancellation,
    mut report: impl FnMut(&S, &Progress),
) -> Result<Progress> {
    let mut progress = Progress {
        scheduled: scheduler.planned(),
        ..Progress::default()
    };
    let mut failure = None;
    loop {
        if stop.is_cancelled()
            || failure.is_some()
            || progress.gives_up_on_referee(scheduler.needs_results())
        {
            progress.was_stopped = true;
            executor.stop();
        } else {
            progress.found += submit(scheduler, executor, log.as_deref())?;
        }
        if let (Some(log), ratings @ [_, ..]) = (&mut log, &scheduler.take_ratings()[..]) {
            log.add_ratings(ratings)?;
            log.commit()?;
        }
        progress.scheduled = progress.scheduled.max(progress.played + progress.found);
        report(scheduler, &progress);
        if executor.is_idle() {
            break;
        }
        for (pairing, completion) in executor.completed(COMMIT_EVERY)? {
            match completion {
                Completion::Played(played) => {
                    log.as_mut()
                        .map_or(Ok(()), |log| log.add(&pairing, &played))?;
                    scheduler.on_result(&pairing, played.record());
                    progress.played += 1;
                }
                Completion::Failed(cause) => failure = failure.or(Some(cause)),
                Completion::RefereeFailed(failure) => {
                    progress.unrefereed.push(Unrefereed { pairing, failure })
                }
                Completion::GivenUp => progress.given_up += 1,
            }
        }
        log.as_mut().map_or(Ok(()), |log| log.commit())?;
    }
    executor.close()?;
    progress.unrefereed.sort_by_key(|it| it.pairing.position);
    failure.map_or(Ok(progress), |cause| {
        Err(Failure::Internal(format!(
            "a match could not be played, and was not counted: {cause}"
        )))
    })
}

/// Fills the executor, and says how many matches it found in the log on the way.
fn submit<S: Scheduler + ?Sized>(
    scheduler: &mut S,
    executor: &mut dyn Executor,
    log: Option<&dyn MatchLog>,
) -> Result<u64> {
    let mut found = 0;
    let mut room = executor.room();
    while room > 0
        && let Next::Play(pairing) = scheduler.next()
    {
        if let Some(log) = log
            && let Some(number) = log.find(&pairing)?
        {
            found += 1;
            if scheduler.needs_results() {
                scheduler.on_result(&pairing, &log.record(number)?);
            }
        } else {
            executor.submit(pairing);
            room -= 1;
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use joute_game::{BySide, Seat, Side};

    use super::*;
    use crate::samples::record;

    /// Plays the latest pairing first, one at a time. The lower player wins.
    #[derive(Default)]
    struct FakeExecutor {
        held: Vec<Pairing>,
        fails_at: Option<u64>,
    }

    impl Executor for FakeExecutor {
        fn room(&self) -> usize {
            2 - self.held.len()
        }

        fn submit(&mut self, pairing: Pairing) {
            self.held.push(pairing);
        }

        fn completed(&mut self, _: Duration) -> Result<Vec<(Pairing, Completion)>> {
            let pairing = self.held.pop().unwrap();
            let winner = !pairing.players.duel().leader().unwrap();
            let completion = if self.fails_at == Some(pairing.position) {
                Completion::Failed("no more processes".into())
            } else {
                Completion::Played(Box::new(PackedMatch::lazy(record(winner, pairing.seed))))
            };
            Ok(vec![(pairing, completion)])
        }

        fn is_idle(&self) -> bool {
            self.held.is_empty()
        }

        /// All that it holds has started.
        fn stop(&mut self) {}

        fn close(&mut self) -> Result<()> {
            assert!(self.is_idle());
            Ok(())
        }
    }

    #[derive(Default)]
    struct MemoryLog {
        committed: BTreeMap<u64, Record>,
        added: BTreeMap<u64, Record>,
    }

    impl MatchLog for MemoryLog {
        fn find(&self, pairing: &Pairing) -> Result<Option<u64>> {
            Ok(Some(pairing.position).filter(|number| self.committed.contains_key(number)))
        }

        fn record(&self, number: u64) -> Result<Record> {
            Ok(self.committed[&number].clone())
        }

        fn add(&mut self, pairing: &Pairing, played: &PackedMatch) -> Result<()> {
            assert!(
                self.added
                    .insert(pairing.position, played.record().clone())
                    .is_none()
            );
            Ok(())
        }

        fn add_ratings(&mut self, _: &[(PlayerId, Rated)]) -> Result<()> {
            unreachable!("these schedulers keep no ratings")
        }

        fn commit(&mut self) -> Result<()> {
            self.committed.append(&mut self.added);
            Ok(())
        }
    }

    /// The winner stays on, against each of the players from 4 down to 0.
    struct WinnerStays {
        holder: Option<usize>,
        position: u64,
    }

    impl WinnerStays {
        fn new() -> WinnerStays {
            WinnerStays {
                holder: Some(5),
                position: 0,
            }
        }
    }

    impl Scheduler for WinnerStays {
        fn next(&mut self) -> Next {
            let position = self.position;
            if position == self.planned() {
                return Next::Done;
            }
            let Some(holder) = self.holder.take() else {
                return Next::Wait;
            };
            self.position += 1;
            let players = BySide::new(holder, 4 - position as usize).into();
            Next::Play(Pairing {
                position,
                players,
                seed: position,
                ..Pairing::default()
            })
        }

        fn planned(&self) -> u64 {
            5
        }

        fn on_result(&mut self, pairing: &Pairing, record: &Record) {
            self.holder = record
                .outcome
                .end
                .winner()
                .map(|seat: Seat| pairing.players[seat]);
        }
    }

    /// Ten matches that depend on nothing.
    struct Ten(u64);

    impl Scheduler for Ten {
        fn next(&mut self) -> Next {
            let position = self.0;
            self.0 += 1;
            let players = BySide::from_fn(Side::index).into();
            let pairing = Pairing {
                position,
                players,
                seed: position,
                ..Pairing::default()
            };
            if position < self.planned() {
                Next::Play(pairing)
            } else {
                Next::Done
            }
        }

        fn planned(&self) -> u64 {
            10
        }

        fn on_result(&mut self, _: &Pairing, _: &Record) {}
    }

    fn play(scheduler: &mut dyn Scheduler, log: &mut MemoryLog, stop_after: u64) -> Progress {
        let stop = Cancellation::default();
        let report = |_: &_, progress: &Progress| {
            if progress.played >= stop_after {
                stop.cancel();
            }
        };
        drive(
            scheduler,
            &mut FakeExecutor::default(),
            Some(log),
            &stop,
            report,
        )
        .unwrap()
    }

    #[test]
    fn a_stop_lets_the_running_matches_finish_and_a_resume_plays_only_the_rest() {
        let mut log = MemoryLog::default();
        assert_eq!(play(&mut Ten(0), &mut log, 3).played, 5);
        assert_eq!(log.committed.len(), 5);
        let resumed = play(&mut Ten(0), &mut log, u64::MAX);
        assert_eq!(
            (
                resumed.played,
                resumed.found,
                resumed.given_up,
                resumed.scheduled
            ),
            (5, 5, 0, 10)
        );
    }

    #[test]
    fn a_scheduler_that_needs_results_is_resumed_from_the_log() {
        let mut log = MemoryLog::default();
        assert_eq!(play(&mut WinnerStays::new(), &mut log, 1).played, 2);
        let mut resumed = WinnerStays::new();
        let progress = play(&mut resumed, &mut log, u64::MAX);
        assert_eq!(
            (progress.found, progress.played, resumed.holder),
            (2, 3, Some(0))
        );
    }

    #[test]
    fn a_match_that_fails_is_not_kept_and_those_beside_it_are() {
        let mut log = MemoryLog::default();
        let mut executor = FakeExecutor {
            fails_at: Some(2),
            ..FakeExecutor::default()
        };
        let stop = Cancellation::default();
        let driven = drive(&mut Ten(0), &mut executor, Some(&mut log), &stop, |_, _| ());
        assert!(
            driven
                .unwrap_err()
                .to_string()
                .contains("not counted: no more processes")
        );
        assert!(log.committed.keys().eq(&[0, 1]));
    }
}
