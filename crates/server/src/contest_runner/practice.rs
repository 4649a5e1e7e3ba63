//! One match of an upload against a house bot, of which the results know nothing.

use std::cmp::Ordering;
use std::path::Path;

use joute_entry::{Runner, Spec};
use joute_game::{End, Outcome, PerSeat, Record, Seat, seed};
use joute_report::{gzip, practice_replay};
use joute_runner::Failure;
use joute_sandbox::{Limits, ProcessPool};
use serde::{Deserialize, Serialize};

use super::{ContestRunner, Submission};

/// In gzip. One is kept for each entrant.
const LARGEST_REPLAY: usize = 4 << 20;

pub(crate) struct Practised {
    pub result: PracticeResult,
    pub replay_gzip: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PracticeResult {
    Win,
    Draw,
    Loss,
    Void,
    /// The cause may quote the opponent or the referee, so only the organiser is told it.
    Failed,
}

impl ContestRunner {
    /// The game's built-ins, as `@name`, and then the other entries of the contest file. Not
    /// the panel, which an examiner may want to keep secret.
    pub(crate) fn opponents(&self) -> Vec<(String, Spec)> {
        let recognisers = self.plan.policy.recognisers;
        let built_ins = self.plan.rules.game().built_ins().iter();
        let built_ins = built_ins.filter_map(|it| {
            Spec::parse(&format!("@{}", it.name), Path::new(""), recognisers).ok()
        });
        let mut opponents = Vec::new();
        for mut spec in built_ins.chain(self.house_entries().cloned()) {
            let name = spec.built_in().map_or(spec.name.clone(), |_| spec.bot());
            if let Some(amendment) = self.amendments().iter().find(|it| it.is_for(&spec.name)) {
                spec.commands = amendment.commands.or(&spec.commands);
            }
            if opponents.iter().all(|(other, _)| *other != name) {
                opponents.push((name, spec));
            }
        }
        opponents
    }

    /// Waits for a job's share of the cores, so that no other match is slowed.
    pub(crate) fn practise(&self, submission: &Submission, opponent: &str) -> Practised {
        let _cores = self.runtime.supervisor.claim_cores();
        self.try_practice(submission, opponent)
            .unwrap_or_else(|failure| {
                self.announce(failure.about(format!("a practice match of {}", submission.name)));
                Practised {
                    result: PracticeResult::Failed,
                    replay_gzip: None,
                }
            })
    }

    fn try_practice(&self, submission: &Submission, opponent: &str) -> Result<Practised, Failure> {
        let rules = &*self.plan.rules;
        let own = Seat::all(rules.seats()).nth(rand::random_range(0..rules.seats()));
        let own = own.expect("a match has that seat");
        let record = self.play_practice(submission, own, opponent)?;
        let result = PracticeResult::of(&record.outcome, own);
        let out = self.plan.out.canonicalize()?;
        let replay = gzip(&practice_replay(record, own, rules, &out))?;
        Ok(Practised {
            result,
            replay_gzip: (replay.len() <= LARGEST_REPLAY).then_some(replay),
        })
    }

    fn play_practice(
        &self,
        submission: &Submission,
        own: Seat,
        opponent: &str,
    ) -> Result<Record, Failure> {
        let mut opponents = self.opponents().into_iter().enumerate();
        let (place, (_, spec)) = (opponents.find(|(_, (name, _))| name == opponent))
            .ok_or_else(|| Failure::BadInput(format!("{opponent} is no longer listed")))?;
        let builder = self.entry_builder(&self.runtime.supervisor)?;
        // One at a time, so that each is built on this thread's cores.
        let prepare = |spec| builder.unpack(&[spec])?.prepare(0);
        let entry = prepare(self.spec(submission)?)?;
        let opponent = prepare(spec)?;
        if let Runner::Broken(reason) = &opponent.runner {
            return Err(Failure::BrokenProgram(reason.to_string()).about(&opponent.name));
        }
        self.sweeper.label(&opponent, &label(place))?;

        let mut runner = self.plan.runner(builder.house(), &self.runtime.supervisor);
        // Even where the tournament has no limits, a bot must not keep a job for ever.
        let conventions = runner.rules.conventions();
        runner.limits.timeout.get_or_insert(conventions.timeout);
        (runner.limits.time_budget).get_or_insert(conventions.time_budget);
        runner.limits = runner.limits.keeping_log(Limits::SHORT_LOG);
        let seated = |seat| if seat == own { &entry } else { &opponent };
        let entries = PerSeat::from_fn(runner.rules.seats(), seated);
        let seed = rand::random_range(0..seed::LIMIT);
        Ok(runner.play(seed, &entries, &mut ProcessPool::default())?)
    }
}

impl PracticeResult {
    /// Against the best of the other seats.
    fn of(outcome: &Outcome, own: Seat) -> PracticeResult {
        let ranks = outcome.ranks();
        let others = ranks.seats().filter(|&seat| seat != own);
        match Some(ranks[own]).cmp(&others.map(|seat| ranks[seat]).min()) {
            _ if outcome.end == End::Void => PracticeResult::Void,
            Ordering::Less => PracticeResult::Win,
            Ordering::Equal => PracticeResult::Draw,
            Ordering::Greater => PracticeResult::Loss,
        }
    }
}

/// Keeps the build of the opponent at that place in the list.
pub(super) fn label(place: usize) -> String {
    format!("opponent-{place}")
}
