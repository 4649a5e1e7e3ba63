//! What Linux's `/proc` says of processes and threads. Elsewhere, every answer is empty.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use rustix::process::Pid;

/// Enough for a whole `stat` or `schedstat`, which one read then gives.
const LONGEST_LINE: usize = 1024;
const USUAL_STATUS: usize = 4096;

/// A process's `stat`, or a thread's.
pub(crate) struct Stat {
    /// Running, or waiting for a core.
    pub is_runnable: bool,
    pub threads: u64,
    /// Of the children that it has waited for.
    pub children_cpu: Duration,
}

/// A thread's `schedstat`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scheduling {
    pub ran: Duration,
    /// For a core. The kernel adds a wait only once it is over.
    pub waited: Duration,
}

/// A process's `status`.
pub(crate) struct Status(String);

impl Stat {
    pub(crate) fn of_process(process: Pid) -> Option<Stat> {
        parse_line(&format!("/proc/{process}/stat"), Stat::parse)
    }

    pub(crate) fn of_thread(thread: Pid) -> Option<Stat> {
        parse_line(&format!("/proc/{thread}/task/{thread}/stat"), Stat::parse)
    }

    fn parse(line: &str) -> Option<Stat> {
        // proc_pid_stat(5) numbers the fields from 1. The second is a name that the process chooses.
        let fields = Vec::from_iter(line.rsplit_once(") ")?.1.split(' ').take(18));
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        let ticks = number(16)? + number(17)?;
        let millis = 1000 * ticks / rustix::param::clock_ticks_per_second();
        Some(Stat {
            is_runnable: fields[0] == "R",
            threads: number(20)?,
            children_cpu: Duration::from_millis(millis),
        })
    }
}

impl Scheduling {
    pub(crate) fn of(thread: Pid) -> Option<Scheduling> {
        parse_line(&format!("/proc/{thread}/schedstat"), Scheduling::parse)
    }

    pub(crate) fn of_this_thread() -> Scheduling {
        parse_line("/proc/thread-self/schedstat", Scheduling::parse).unwrap_or_default()
    }

    pub(crate) fn since(self, earlier: Scheduling) -> Scheduling {
        Scheduling {
            ran: self.ran.saturating_sub(earlier.ran),
            waited: self.waited.saturating_sub(earlier.waited),
        }
    }

    fn parse(line: &str) -> Option<Scheduling> {
        let mut times = line
            .split(' ')
            .map(|nanos| nanos.parse().ok().map(Duration::from_nanos));
        Some(Scheduling {
            ran: times.next()??,
            waited: times.next()??,
        })
    }
}

impl Status {
    pub(crate) fn of(thread: Pid) -> Option<Status> {
        // The file gives no size, so `fs::read` would take eight reads to find it.
        let mut bytes = Vec::with_capacity(USUAL_STATUS);
        let mut file = File::open(format!("/proc/{thread}/status")).ok()?;
        file.read_to_end(&mut bytes).ok()?;
        // The first line is the process's name, which it chooses, and which need not be UTF-8.
        Some(Status(String::from_utf8_lossy(&bytes).into()))
    }

    pub(crate) fn number(&self, name: &str) -> Option<u64> {
        let value = self
            .0
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
        value.split_whitespace().next()?.parse().ok()
    }

    /// The memory that it holds now, without the files that it has mapped.
    pub(crate) fn own_memory_bytes(&self) -> Option<u64> {
        Some(1024 * (self.number("RssAnon")? + self.number("RssShmem")?))
    }

    pub(crate) fn peak_memory_bytes(&self) -> Option<u64> {
        Some(1024 * self.number("VmHWM")?)
    }
}

pub(crate) fn processes() -> impl Iterator<Item = Pid> {
    ids_in("/proc")
}

pub(crate) fn threads(process: Pid) -> impl Iterator<Item = Pid> {
    ids_in(&format!("/proc/{process}/task"))
}

/// The id that the kernel last gave to a process or a thread.
pub(crate) fn latest_id() -> Option<i32> {
    parse_line("/proc/sys/kernel/ns_last_pid", |line| {
        line.trim().parse().ok()
    })
}

/// On the whole machine, with the caller.
pub(crate) fn runnable_threads() -> Option<usize> {
    parse_line("/proc/loadavg", |line| {
        line.split(' ').nth(3)?.split_once('/')?.0.parse().ok()
    })
}

fn ids_in(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    items.filter_map(|item| Pid::from_raw(item.file_name().to_str()?.parse().ok()?))
}

fn parse_line<T>(path: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let mut line = [0; LONGEST_LINE];
    let length = File::open(path).ok()?.read(&mut line).ok()?;
    parse(&String::from_utf8_lossy(&line[..length]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_pass_for_the_fields_after_it() {
        let line = "7 (a) R 1 (b) S 1 7 7 0 -1 0 0 0 0 0 5 5 0 0 20 0 3 0 99 0 0\n";
        let stat = Stat::parse(line).unwrap();
        assert!(!stat.is_runnable && stat.threads == 3 && stat.children_cpu.is_zero());
    }
}
