//! Plays what a plan asks for and the store lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicUsize;
use std::thread;

use joute_entry::{Entry, EntryBuilder, House};
use joute_game::message;
use joute_runner::{Failure, Result, Runtime};
use joute_sandbox::Cancellation;

use super::field::Field;
use super::preparation::{Arrivals, Preparation, Prepared};
use super::{Plan, Served};
use crate::schedule::ladder::Ladder;
use crate::schedule::{Knockout, League};
use crate::store::ContestLog;
use crate::{Contest, Part, PlayerId, Progress, Scheduler, Standings, Store};

struct Run<'a> {
    plan: &'a Plan,
    runtime: &'a Runtime,
    stop: &'a Cancellation,
    store: Store,
    contest: Contest,
    ready: BTreeMap<PlayerId, Entry>,
    /// Whether the store has a contest with entrants.
    has_begun: bool,
    /// Whether an entrant's new version takes over from the last, as on a served ladder.
    has_versions: bool,
    played: u64,
}

impl Plan {
    /// Prepares the listed entries and the uploads, and plays their matches. `on_play` is called
    /// when the first can start. Once `stop` is set, builds and admissions are dropped, the running
    /// matches finish, and nothing else starts.
    pub fn run(
        &self,
        runtime: &Runtime,
        served: &Served,
        stop: &Cancellation,
        on_play: impl Fn(),
    ) -> Result<Progress> {
        self.check(served)?;
        let is_over = Cancellation::default();
        let supervisor = runtime.supervisor.until(stop).until(&is_over);
        let unless_stopped = |failure| {
            if stop.is_cancelled() {
                Failure::Interrupted
            } else {
                failure
            }
        };
        let Field {
            specs,
            entrants,
            students,
        } = self
            .field(runtime, &supervisor, served)
            .map_err(unless_stopped)?;

        let (store, mut contest) = self.open_store()?;
        contest.entrants = entrants;
        contest.students = students;
        served.apply_to(&mut contest);
        let builder = self.entry_builder(&supervisor)?;
        let preparation = Preparation {
            runner: self.runner(builder.house(), &supervisor),
            batch: runtime.pool.install(|| builder.unpack(&specs))?,
            contest: &contest,
            admissions: store.admissions()?,
            earlier: store.contest()?.map(|it| it.entrants).unwrap_or_default(),
            started: AtomicUsize::new(0),
        };
        let mut run = Run {
            plan: self,
            runtime,
            stop,
            has_begun: store.has_entrants()?,
            has_versions: served.ladder.is_some(),
            store,
            contest: contest.clone(),
            ready: BTreeMap::new(),
            played: 0,
        };
        thread::scope(|scope| {
            let arrivals = preparation.start(scope, runtime.jobs);
            let progress = arrivals.and_then(|arrivals| run.play_all(arrivals, &builder, on_play));
            is_over.cancel();
            progress
        })
    }
}

impl Run<'_> {
    /// Usually every entry is ready before the first match. If some are slow, the others play
    /// among themselves meanwhile, and the schedule is gone through again as those arrive.
    fn play_all(
        &mut self,
        mut arrivals: Arrivals,
        builder: &EntryBuilder,
        on_play: impl Fn(),
    ) -> Result<Progress> {
        let mut notice = None;
        loop {
            let task = self.runtime.task(message!("tournament-preparing"));
            let total = self.contest.entrants.len() as u64;
            task.show(self.ready.len() as u64, total);
            arrivals.receive(self.stop, |prepared| {
                if notice.is_none() {
                    notice = builder.notice(std::slice::from_ref(&prepared.entry));
                    notice.iter().for_each(|notice| self.runtime.note(notice));
                }
                task.show(self.ready.len() as u64 + 1, total);
                self.take(prepared)
            })?;
            drop(task);
            if self.stop.is_cancelled() && !arrivals.are_over() {
                return Err(Failure::Interrupted);
            }
            // Who meets whom on a ladder depends on all its entries.
            if !arrivals.are_over() && (self.contest.is_ladder() || self.has_versions) {
                continue;
            }
            self.require_panel()?;
            if self.has_versions {
                self.store.set_versions(&self.contest)?;
            } else {
                self.store.set_contest(&self.contest)?;
            }
            self.has_begun = true;
            on_play();
            let progress =
                (self.play_ready(builder.house(), arrivals.are_over())).map_err(advise_resuming)?;
            self.played += progress.played;
            if arrivals.are_over() || self.stop.is_cancelled() {
                return Ok(Progress {
                    played: self.played,
                    ..progress
                });
            }
        }
    }

    fn take(
        &mut self,
        Prepared {
            player,
            entry,
            entrant,
            was_examined,
        }: Prepared,
    ) -> Result<()> {
        if was_examined {
            // An admission holds only under the terms that are stored with it.
            if !self.has_begun {
                self.store.set_contest(&self.contest)?;
                self.has_begun = true;
            }
            self.store.add_admission(&entrant)?;
        }
        self.contest.entrants[player] = entrant;
        self.ready.insert(player, entry);
        Ok(())
    }

    /// Against a member that cannot play, every entry would earn its marks for nothing.
    fn require_panel(&self) -> Result<()> {
        for member in self.contest.entrants.iter().filter(|it| it.is_on_panel) {
            if let Some(reason) = member.exclusion() {
                return Err(Failure::BadInput(format!(
                    "{} is on the panel, but cannot play: {reason}\nMend it, take it off the panel, \
                     or set admit = true under [entry.{:?}]",
                    member.name, member.name
                )));
            }
        }
        Ok(())
    }

    /// The matches that decide the ranking, then the panel's if those are others, then the final's.
    fn play_ready(&mut self, house: &House, are_all_ready: bool) -> Result<Progress> {
        let contest = &self.contest.clone();
        let paired_seeds = self.plan.rules.conventions().paired_seeds;
        let ready = BTreeSet::from_iter(self.ready.keys().copied());
        let is_ready = |player| ready.contains(&player);
        let mut progress = match contest.ranked_part() {
            Part::League => {
                let league = self.store.league(contest)?.only_among(is_ready);
                self.play(&mut league.scheduler(paired_seeds), house, "league")?
            }
            Part::Ladder => {
                let stored = self.store.ladder_results(contest, None)?;
                self.play(
                    &mut Ladder::new(contest, stored, paired_seeds),
                    house,
                    "ladder",
                )?
            }
            Part::Panel | Part::Final | Part::Trials => Progress::default(),
        };
        if contest.is_open || progress.was_stopped {
            return Ok(progress);
        }
        let panel = League::of_panel(contest).only_among(is_ready);
        if panel.len() > 0 {
            progress.add(self.play(&mut panel.scheduler(paired_seeds), house, "panel")?);
        }
        if are_all_ready && !progress.was_stopped && contest.finalists.is_some() {
            let standings = Standings::derive(&self.store, contest.clone(), &*self.plan.rules)?;
            let finalists = standings.bracket.into_iter().flat_map(|it| it.finalists);
            if let Some(mut knockout) = Knockout::new(contest, finalists, paired_seeds) {
                progress.add(self.play(&mut knockout, house, "final")?);
            }
        }
        Ok(progress)
    }

    fn play(
        &mut self,
        scheduler: &mut dyn Scheduler,
        house: &House,
        stage: &str,
    ) -> Result<Progress> {
        let Run {
            runtime, contest, ..
        } = self;
        let ready = self.ready.iter().map(|(&player, entry)| (player, entry));
        let players = ready.filter(|&(player, _)| contest.entrants[player].plays());
        let playing = self.plan.playing(runtime, contest, house, players);
        let mut log = ContestLog::new(&mut self.store, contest)?;
        let task = runtime.task(message!(
            "tournament-playing",
            game = &contest.game,
            seed = contest.seed,
            stage
        ));
        playing.drive(scheduler, Some(&mut log), self.stop, |_, progress| {
            task.show(progress.played, progress.scheduled - progress.found);
        })
    }
}

fn advise_resuming(failure: Failure) -> Failure {
    match failure {
        Failure::Internal(cause) => Failure::Internal(format!(
            "{cause}. What was stored is kept: run the same command to go on"
        )),
        other => other,
    }
}
