//! Plays what a plan asks for and the store lacks.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::thread;

use joute_entry::{Entry, EntryBuilder, House};
use joute_runner::{Failure, Result, Runtime};
use joute_sandbox::Cancellation;

use super::preparation::{Arrivals, Preparation, Prepared};
use super::{Plan, Served, list};
use crate::store::ContestLog;
use crate::{
    Contest, Executor, Lineup, LocalExecutor, PackedMatch, PlayerId, Progress, Store, drive,
};

struct Run<'a> {
    plan: &'a Plan,
    runtime: &'a Runtime,
    stop: &'a Cancellation,
    store: Store,
    contest: Contest,
    ready: BTreeMap<PlayerId, Entry>,
    /// Whether the store has a contest with entrants.
    has_begun: bool,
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
        list::check(&self.listed, served.uploads.len(), &*self.rules)?;
        let is_over = Cancellation::default();
        let supervisor = runtime.supervisor.until(stop).until(&is_over);
        let unless_stopped = |failure| {
            if stop.is_cancelled() {
                Failure::Interrupted
            } else {
                failure
            }
        };
        let specs = self
            .specs(runtime, &supervisor, served)
            .map_err(unless_stopped)?;

        let (store, mut contest) = self.open_store()?;
        contest.entrants = specs
            .iter()
            .map(|spec| self.entrant(spec, served))
            .collect();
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
            let task = self.runtime.task("Building and admitting", "entries");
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
            self.store.set_contest(&self.contest)?;
            self.has_begun = true;
            on_play();
            let progress = self.play_ready(builder.house()).map_err(advise_resuming)?;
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

    fn play_ready(&mut self, house: &House) -> Result<Progress> {
        let Run {
            plan,
            runtime,
            stop,
            store,
            contest,
            ready,
            ..
        } = self;
        let schedule = store
            .schedule(contest)?
            .only_among(|player| ready.contains_key(&player));
        let mut scheduler = schedule.scheduler(plan.rules.conventions().paired_seeds);
        let players = ready
            .iter()
            .filter(|&(&player, _)| contest.entrants[player].plays());
        let lineup = Lineup {
            runner: plan.runner(house, &runtime.supervisor),
            policy: &plan.policy,
            entries: players.map(|(&player, entry)| (player, entry)).collect(),
        };
        let mut log = ContestLog::new(store, contest)?;
        let task = runtime.task(
            &format!("{}, seed {}", contest.game, contest.seed),
            "matches",
        );
        thread::scope(|scope| {
            let jobs = schedule.len().clamp(1, runtime.jobs as u64) as usize;
            let mut executor: Box<dyn Executor> = match &plan.remote {
                Some(remote) => remote.executor(contest, &lineup, runtime)?,
                None => Box::new(LocalExecutor::start(
                    scope,
                    &lineup,
                    jobs,
                    PackedMatch::new,
                )?),
            };
            drive(
                &mut scheduler,
                &mut *executor,
                Some(&mut log),
                stop,
                |_, progress| {
                    task.show(progress.played, progress.scheduled - progress.found);
                },
            )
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
