//! Has a scheduler's matches played wherever the plan says.

use std::thread;

use joute_entry::{Entry, House};
use joute_runner::{Result, Runtime};
use joute_sandbox::Cancellation;

use super::Plan;
use crate::{
    Contest, Executor, Lineup, LocalExecutor, MatchLog, PackedMatch, PlayerId, Progress, Scheduler,
    drive,
};

pub(super) struct Playing<'a> {
    plan: &'a Plan,
    runtime: &'a Runtime,
    contest: &'a Contest,
    lineup: Lineup<'a>,
}

impl Plan {
    pub(super) fn playing<'a>(
        &'a self,
        runtime: &'a Runtime,
        contest: &'a Contest,
        house: &'a House,
        entries: impl Iterator<Item = (PlayerId, &'a Entry)>,
    ) -> Playing<'a> {
        let lineup = Lineup {
            runner: self.runner(house, &runtime.supervisor),
            variants: &self.variants,
            policy: &self.policy,
            entries: entries.collect(),
        };
        Playing {
            plan: self,
            runtime,
            contest,
            lineup,
        }
    }
}

impl Playing<'_> {
    pub(super) fn drive<S: Scheduler + ?Sized>(
        &self,
        scheduler: &mut S,
        log: Option<&mut dyn MatchLog>,
        stop: &Cancellation,
        report: impl FnMut(&S, &Progress),
    ) -> Result<Progress> {
        let jobs = scheduler.planned().clamp(1, self.runtime.jobs as u64) as usize;
        let pack = if log.is_some() {
            PackedMatch::new
        } else {
            PackedMatch::lazy
        };
        thread::scope(|scope| {
            let mut executor: Box<dyn Executor> = match &self.plan.remote {
                Some(remote) => remote.executor(self.contest, &self.lineup, self.runtime)?,
                None => Box::new(LocalExecutor::start(scope, &self.lineup, jobs, pack)?),
            };
            drive(scheduler, &mut *executor, log, stop, report)
        })
    }
}
