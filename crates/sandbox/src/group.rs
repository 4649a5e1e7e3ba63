//! What a whole process group is doing, as far as the system tells.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use crate::procfs::{self, Stat, Status};
use crate::sys;

const TOO_YOUNG_FOR_IDS_TO_WRAP: Duration = Duration::from_millis(50);
const MOST_IDS_TO_TRY: i32 = 256;

pub(crate) struct Group {
    leader: Pid,
    born: Instant,
    /// As of the latest [`Group::find_members`], each with its own processor time.
    members: HashMap<Pid, Duration>,
    /// What the members that have gone had used, when they were last seen.
    departed_cpu: Option<Duration>,
    /// Of the children that its members have waited for.
    children_cpu: Duration,
    cpu: Duration,
    most_threads: usize,
    peak_memory_bytes: Option<u64>,
}

/// A group at one moment.
pub(crate) struct Activity {
    /// Since it started.
    pub cpu: Duration,
    pub threads: Vec<Pid>,
    /// How many of those are running, or waiting for a core.
    pub runnable: usize,
}

impl Group {
    pub(crate) fn new(leader: Pid) -> Group {
        Group {
            leader,
            born: Instant::now(),
            members: HashMap::from([(leader, Duration::ZERO)]),
            departed_cpu: None,
            children_cpu: Duration::ZERO,
            cpu: Duration::ZERO,
            most_threads: 1,
            peak_memory_bytes: None,
        }
    }

    pub(crate) fn age(&self) -> Duration {
        self.born.elapsed()
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = Pid> {
        self.members.keys().copied()
    }

    /// The most that it has been seen to have at once, in all its processes.
    pub(crate) fn most_threads(&self) -> usize {
        self.most_threads
    }

    /// A process that comes and goes between two looks may leave no trace of the time that it used.
    pub(crate) fn may_hide_cpu(&self) -> bool {
        self.departed_cpu.is_some()
    }

    pub(crate) fn find_members(&mut self) {
        if self.members.len() == 1 && self.is_plainly_alone() {
            return;
        }
        let mut earlier = std::mem::take(&mut self.members);
        let others = procfs::processes().filter(|&id| id != self.leader && self.contains(id));
        let found = others.chain([self.leader]);
        self.members = found
            .map(|id| (id, earlier.remove(&id).unwrap_or_default()))
            .collect();
        for cpu in earlier.into_values() {
            *self.departed_cpu.get_or_insert_default() += cpu;
        }
    }

    pub(crate) fn activity(&mut self) -> Activity {
        let mut threads = Vec::new();
        let mut runnable = 0;
        let mut children_cpu = Duration::ZERO;
        for (&process, cpu) in &mut self.members {
            let Some(stat) = Stat::of_process(process) else {
                *self.departed_cpu.get_or_insert_default() += std::mem::take(cpu);
                continue;
            };
            children_cpu += stat.children_cpu;
            if stat.threads == 1 {
                threads.push(process);
                runnable += usize::from(stat.is_runnable);
                continue;
            }
            for thread in procfs::threads(process) {
                threads.push(thread);
                runnable += Stat::of_thread(thread).map_or(0, |stat| stat.is_runnable.into());
            }
        }
        self.most_threads = self.most_threads.max(threads.len());
        self.children_cpu = children_cpu;
        // Read after the states: a thread's time is up to date only once it has left its core.
        Activity {
            cpu: self.cpu(),
            threads,
            runnable,
        }
    }

    /// Since it started. This is cheap, since it reads no file.
    pub(crate) fn cpu(&mut self) -> Duration {
        for (&process, cpu) in &mut self.members {
            *cpu = sys::cpu_of(process).unwrap_or(*cpu);
        }
        // A member that has gone is in its parent's figure too, if the parent waited for it.
        let gone = self.children_cpu.max(self.departed_cpu.unwrap_or_default());
        self.cpu = self.cpu.max(gone + self.members.values().sum());
        self.cpu
    }

    /// Notes the peak of its largest process, with what the others hold now.
    pub(crate) fn measure_memory(&mut self) {
        let sizes = |status: Status| status.peak_memory_bytes().zip(status.own_memory_bytes());
        let sizes = Vec::from_iter(self.members().filter_map(Status::of).filter_map(sizes));
        let all: u64 = sizes.iter().map(|(_, own)| own).sum();
        let total = sizes.iter().max().map(|(peak, own)| peak + all - own);
        self.peak_memory_bytes = self.peak_memory_bytes.max(total);
    }

    pub(crate) fn peak_memory_bytes(&self) -> Option<u64> {
        self.peak_memory_bytes
    }

    /// Listing `/proc` is dear beside a short match. Ids are given out in order, so whatever a young
    /// leader has started is among the few that came after its own.
    fn is_plainly_alone(&self) -> bool {
        let own = self.leader.as_raw_pid();
        self.age() < TOO_YOUNG_FOR_IDS_TO_WRAP
            && procfs::latest_id().is_some_and(|latest| {
                (own..own + MOST_IDS_TO_TRY).contains(&latest)
                    && !(own + 1..=latest)
                        .filter_map(Pid::from_raw)
                        .any(|id| self.contains(id))
            })
    }

    fn contains(&self, id: Pid) -> bool {
        sys::group_of(id) == Some(self.leader)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use rustix::process::{Signal, kill_process_group};

    use super::*;

    #[test]
    fn a_young_group_is_counted_as_an_old_one_is() {
        for (script, members) in [
            ("echo; exec sleep 60", 1),
            ("(sleep 60 &); echo; exec sleep 60", 2),
        ] {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", script])
                .process_group(0)
                .stdout(Stdio::piped());
            let mut leader = shell.spawn().unwrap();
            leader
                .stdout
                .as_mut()
                .unwrap()
                .read_exact(&mut [0])
                .unwrap();
            let id = Pid::from_child(&leader);
            let counted = [Duration::ZERO, TOO_YOUNG_FOR_IDS_TO_WRAP].map(|age| {
                let mut group = Group {
                    born: Instant::now() - age,
                    ..Group::new(id)
                };
                group.find_members();
                group.members().count()
            });
            kill_process_group(id, Signal::KILL).unwrap();
            leader.wait().unwrap();
            assert_eq!(counted, [members; 2]);
        }
    }
}
