//! Has a scheduler's matches played wherever the plan says.

use std::thread;

use joute_runner::{Result, Runtime};
use joute_sandbox::Cancellation;

use super::Plan;
use crate::{
    Contest, Executor, Lineup, LocalExecutor, MatchLog, PackedMatch, Progress, Scheduler, drive,
};

pub(super) struct Playing<'a> {
    pub plan: &'a Plan,
    pub runtime: &'a Runtime,
    pub stop: &'a Cancellation,
    pub contest: &'a Contest,
    pub lineup: &'a Lineup<'a>,
}

impl Playing<'_> {
    pub(super) fn drive<S: Scheduler + ?Sized>(
        &self,
        scheduler: &mut S,
        log: Option<&mut dyn MatchLog>,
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
                Some(remote) => remote.executor(self.contest, self.lineup, self.runtime)?,
                None => Box::new(LocalExecutor::start(scope, self.lineup, jobs, pack)?),
            };
            drive(scheduler, &mut *executor, log, self.stop, report)
        })
    }
}
