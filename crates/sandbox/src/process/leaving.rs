//! How a process leaves the table.

use std::io;
use std::time::Duration;

use joute_game::{Exit, Usage};

use super::{Process, State};
use crate::ProcessPool;
use crate::child::Child;
use crate::pipes::Pipes;
use crate::process_pool::Waiting;

impl<'h> Process<'h> {
    /// Closes its input; it then has the grace period to exit.
    pub(crate) fn dismiss(&mut self) {
        match &mut self.child {
            _ if matches!(self.state, State::Leaving | State::Gone(_)) => {}
            Some(child) => {
                child.group.measure_memory();
                child.timer.restart();
                self.pipes.stdin.close();
                self.off_turn.resume(child);
                self.state = State::Leaving;
            }
            None => self.state = State::Gone(Exit::Dismissed),
        }
    }

    /// For a bot that has played without a fault: it waits in the pool if it can play again. If it
    /// is confined, nothing that it does from now on could be seen, so it gets no grace period.
    pub(crate) fn release(&mut self, pool: &mut ProcessPool<'h>) -> io::Result<()> {
        let (State::Idle, Some(child)) = (&self.state, &mut self.child) else {
            return Ok(());
        };
        let is_settled = self.unsent.is_empty() && self.inbox.unread().is_empty();
        if self.launch.is_reusable
            && is_settled
            && !self.off_turn.has_worked()
            && let Some(usage) = child.charge()
            && let Some(child) = self.child.take()
        {
            self.off_turn.resume(&child);
            self.drain_stderr()?;
            (self.usage, self.state) = (usage, State::Gone(Exit::Dismissed));
            pool.keep(Waiting {
                launch: self.launch.clone(),
                child,
                pipes: std::mem::take(&mut self.pipes),
            });
        } else if self.launch.confinement.is_some() {
            self.child
                .iter_mut()
                .for_each(|child| child.group.measure_memory());
            self.end_if_due(self.limits.grace)?;
        }
        Ok(())
    }

    pub(crate) fn exit(&self) -> Exit {
        if let State::Gone(exit) = self.state {
            exit
        } else {
            Exit::Dismissed
        }
    }

    pub(crate) fn into_report(self) -> (Usage, String) {
        let stderr = self.launch.without_own_folder(self.stderr.to_string());
        (
            Usage {
                worked_off_turn: self.off_turn.has_worked(),
                ..self.usage
            },
            stderr,
        )
    }

    pub(super) fn end_if_due(&mut self, waited: Duration) -> io::Result<()> {
        self.inbox.discard();
        let has_exited = self.child.as_ref().map_or(Ok(true), Child::has_exited)?;
        if let Some(child) = self
            .child
            .take_if(|_| has_exited || waited >= self.limits.grace)
        {
            let exit;
            (exit, self.usage) = child.end()?;
            self.drain_stderr()?;
            (self.pipes, self.state) = (Pipes::default(), State::Gone(exit));
        }
        Ok(())
    }
}
