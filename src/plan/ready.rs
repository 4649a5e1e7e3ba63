//! A tournament from its first match to its standings.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use joute_distributed::hide_password;
use joute_entry::Entry;
use joute_game::Rules;
use joute_report::Results;
use joute_sandbox::Limits;
use joute_tournament::{Contest, MatchRunner, Progress, Standings, Store, Tournament};

use super::Place;
use crate::failure::{Failure, Result};
use crate::games::GAMES;
use crate::output::{self, ProgressBar, StandingsText};
use crate::runtime::Runtime;

/// A tournament whose entries are built and admitted.
pub(crate) struct Ready {
    pub(super) rules: Box<dyn Rules>,
    pub(super) limits: Limits,
    pub(super) contest: Contest,
    pub(super) entries: Vec<Entry>,
    pub(super) store: Store,
    pub(super) place: Place,
    pub(super) jobs: usize,
    pub(super) out: PathBuf,
}

/// A tournament that has been played, to its end or to an interruption.
pub(crate) struct Held {
    pub results: Results,
    progress: Progress,
}

impl Ready {
    pub(crate) fn play(self, runtime: &Runtime, stop: &AtomicBool) -> Result<Held> {
        let Ready { rules, limits, contest, entries, mut store, place, jobs, out } = self;
        let runner = MatchRunner { rules: &*rules, supervisor: &runtime.supervisor, limits };
        let tournament = Tournament { runner, contest: &contest, entries: &entries, jobs, stop };
        let bar = ProgressBar::of_matches(&contest);
        let progress =
            place.play(runtime, &tournament, &mut store, |progress| bar.show(progress))?;
        drop((bar, store));
        let results = Results::read(&out, GAMES)
            .map_err(|error| Failure::from(error).about(out.display()))?;
        Ok(Held { results, progress })
    }
}

impl Held {
    pub(crate) fn text(&self) -> StandingsText<'_> {
        StandingsText {
            standings: &self.results.standings,
            played_now: self.progress.played,
            times_beside_ties: self.results.rules.conventions().times_beside_ties,
        }
    }

    pub(crate) fn unless_interrupted(&self) -> Result<()> {
        let Standings { matches, scheduled, .. } = self.results.standings;
        if matches == scheduled {
            return Ok(());
        }
        let words = std::env::args_os().map(|word| hide_password(&word.to_string_lossy()));
        let command = shell_words::join(words);
        if matches + self.progress.given_up == scheduled {
            return Err(Failure::Internal(format!(
                "{} of {scheduled} matches kept failing, and are not counted. To try them again, \
                 run: {command}",
                self.progress.given_up
            )));
        }
        output::note(&format!(
            "stopped after {matches} of {scheduled} matches. To resume, run: {command}"
        ));
        Err(Failure::Interrupted)
    }
}
