//! The one owner of a child's process group.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use joute_game::{Exit, Fault, Usage};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitIdStatus, kill_process, kill_process_group, waitid,
};

use crate::confinement::Sandbox;
use crate::group::Group;
use crate::pipes::{Interest, Pipes};
use crate::timer::Timer;
use crate::{Launch, Supervisor, spawning, sys};

/// Within this much of its start, one look at a process's memory is as good as another.
const EARLY_LIFE: Duration = Duration::from_millis(25);

/// A process and all that it starts. They die when this is dropped, or when the thread that spawned
/// them ends. Having a group of their own, they do not get the terminal's Ctrl-C.
pub(crate) struct Child<'h> {
    supervisor: &'h Supervisor,
    pid: Pid,
    pub group: Group,
    pub timer: Timer,
    age_when_measured: Duration,
    /// Already counted, in its earlier matches.
    cpu_charged: Duration,
    reaped: bool,
    sandbox: Option<Sandbox>,
}

impl<'h> Child<'h> {
    /// The caller will [update its timer](Child::update_timer) about that often.
    pub(crate) fn spawn(
        supervisor: &'h Supervisor,
        launch: &Launch,
        look_every: Duration,
    ) -> io::Result<(Child<'h>, Pipes)> {
        supervisor.start_cleaner()?;
        let (mut command, sandbox) = launch.command(|| supervisor.scratch_root())?;
        let spawned = spawning::spawn(&mut command)?;
        let pid = Pid::from_child(&spawned);
        supervisor.register(pid);
        let mut child = Child {
            supervisor,
            pid,
            group: Group::new(pid),
            timer: Timer::new(look_every),
            age_when_measured: Duration::ZERO,
            cpu_charged: Duration::ZERO,
            reaped: false,
            sandbox,
        };
        child.sandbox.as_mut().map_or(Ok(()), Sandbox::started)?;
        Ok((child, Pipes::of(spawned)?))
    }

    pub(crate) fn signal(&self, signal: Signal) {
        // It fails only if the group is already gone.
        let _ = kill_process_group(self.pid, signal);
    }

    /// Leaves the process unreaped, so that its id still names its group.
    pub(crate) fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let report = waitid(WaitId::Pid(self.pid), options)?;
        Ok(report.as_ref().is_some_and(is_exit))
    }

    pub(crate) fn update_timer(&mut self) {
        self.timer.look(&mut self.group);
    }

    /// For a process that may exit unannounced. A peak only rises, so ever rarer looks will do.
    pub(crate) fn measure_memory_now_and_then(&mut self) {
        let age = self.group.age();
        if age >= 2 * self.age_when_measured {
            self.age_when_measured = age.max(EARLY_LIFE);
            self.group.measure_memory();
        }
    }

    /// The limit that a confined group is over, if any, by the members that were last found.
    pub(crate) fn excess(&self) -> Option<Fault> {
        self.sandbox.as_ref()?.excess(&self.group)
    }

    /// What to wait for before [`Child::serve_request`]. Only a confined build makes requests.
    pub(crate) fn awaiting_request(&self) -> Option<Interest<'_>> {
        self.sandbox.as_ref()?.awaiting_request()
    }

    pub(crate) fn serve_request(&self) {
        if let Some(sandbox) = &self.sandbox {
            sandbox.serve_request();
        }
    }

    /// What it has used since this was last asked, where the system tells that of a live process.
    pub(crate) fn charge(&mut self) -> Option<Usage> {
        let cpu = Some(self.group.cpu()).filter(|cpu| !cpu.is_zero())?;
        let earlier = std::mem::replace(&mut self.cpu_charged, cpu);
        self.group.measure_memory();
        Some(usage(cpu - earlier, self.group.peak_memory_bytes()))
    }

    /// Kills whatever is left of the group.
    pub(crate) fn end(mut self) -> io::Result<(Exit, Usage)> {
        self.kill_and_reap()
    }

    fn kill_and_reap(&mut self) -> io::Result<(Exit, Usage)> {
        self.reaped = true;
        let left_by_itself = self.has_exited();
        // What the kernel says at the leader's end leaves out the members that it did not wait for.
        let group_cpu = self.group.cpu();
        self.signal(Signal::KILL);
        // The leader may have moved itself to another group.
        let _ = kill_process(self.pid, Signal::KILL);
        self.supervisor.unregister(self.pid);
        let (status, used) = sys::reap(self.pid)?;

        let exit = match status.signal() {
            Some(libc::SIGKILL) if !left_by_itself? => Exit::Dismissed,
            Some(signal) => Exit::Signal(signal),
            None => Exit::Code(status.code().unwrap_or_default()),
        };
        // The kernel's figure includes the copy of joute that the child was before its exec, so it
        // can be believed only when it is above joute's own.
        let own_peak = sys::own_usage().peak_memory_bytes;
        let peak = Some(used.peak_memory_bytes).filter(|&peak| peak > own_peak);
        let cpu = used.cpu.max(group_cpu).saturating_sub(self.cpu_charged);
        Ok((exit, usage(cpu, peak.max(self.group.peak_memory_bytes()))))
    }
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.kill_and_reap();
        }
    }
}

/// macOS also reports a child that has stopped, even when it is asked only for exits.
fn is_exit(report: &WaitIdStatus) -> bool {
    report.exited() || report.killed() || report.dumped()
}

fn usage(cpu: Duration, peak_memory_bytes: Option<u64>) -> Usage {
    Usage {
        cpu_micros: cpu.as_micros() as u64,
        peak_memory_bytes,
        ..Usage::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_of_a_stop_is_not_an_exit() {
        let mut sleeper = std::process::Command::new("sleep")
            .arg("60")
            .spawn()
            .unwrap();
        let pid = Pid::from_child(&sleeper);
        let reports_exit = |signal, options| {
            kill_process(pid, signal).unwrap();
            let report = waitid(WaitId::Pid(pid), options | WaitIdOptions::NOWAIT);
            is_exit(&report.unwrap().unwrap())
        };
        let stopped = reports_exit(Signal::STOP, WaitIdOptions::STOPPED);
        let killed = reports_exit(Signal::KILL, WaitIdOptions::EXITED);
        sleeper.wait().unwrap();
        assert_eq!([stopped, killed], [false, true]);
    }
}
