//! What a whole process group is using at this moment.

use std::fs::{self, DirEntry};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt as _;

use crate::child::status_field;
use crate::confinement::Quota;
use crate::sys::confine::group_of;

const BLOCK: u64 = 512;
const TOO_YOUNG_FOR_IDS_TO_WRAP: Duration = Duration::from_millis(50);
const MOST_IDS_TO_TRY: i32 = 256;

#[derive(Default)]
pub(super) struct Census {
    pub memory_bytes: u64,
    pub disk_bytes: u64,
    pub files: u64,
    pub tasks: u64,
}

impl Census {
    /// Stops counting what is already past the quota. No confined process can leave its group.
    pub(super) fn take(group: Pid, age: Duration, writable: &[PathBuf], quota: &Quota) -> Census {
        let mut census = Census::default();
        if age < TOO_YOUNG_FOR_IDS_TO_WRAP && is_plainly_alone(group) {
            census.add_process(format!("/proc/{}", group.as_raw_pid()).as_ref());
        } else {
            members(group)
                .take(quota.tasks as usize + 1)
                .for_each(|path| census.add_process(&path));
        }
        let files = writable.iter().flat_map(|folder| WalkDir::new(folder).min_depth(1));
        for found in files.take(quota.files as usize + 1) {
            census.files += 1;
            match found.and_then(|found| found.metadata()) {
                Ok(file) => census.disk_bytes += BLOCK * file.blocks(),
                Err(error)
                    if error
                        .io_error()
                        .is_some_and(|error| error.kind() == std::io::ErrorKind::NotFound) => {}
                // A folder made unreadable could hide anything.
                Err(_) => census.files += quota.files,
            }
        }
        census
    }

    fn add_process(&mut self, process: &Path) {
        // A first thread that has exited shows no memory, though the others still hold it.
        let live = listing(&process.join("task")).find_map(|thread| {
            let status = fs::read(thread.path().join("status")).ok()?;
            let kibibytes = status_field(&status, "RssAnon")? + status_field(&status, "RssShmem")?;
            Some((thread.path(), kibibytes, status_field(&status, "Threads")?))
        });
        let Some((thread, kibibytes, threads)) = live else {
            self.tasks += 1;
            return;
        };
        self.tasks += threads;
        self.memory_bytes += 1024 * kibibytes;
        let open_files =
            listing(&thread.join("fd")).filter_map(|open| fs::metadata(open.path()).ok());
        let deleted = open_files.filter(|file| file.is_file() && file.nlink() == 0);
        self.disk_bytes += deleted.map(|file| BLOCK * file.blocks()).sum::<u64>();
    }
}

fn members(group: Pid) -> impl Iterator<Item = PathBuf> {
    let members = listing(Path::new("/proc")).filter(move |process| {
        let id = process.file_name().to_str().and_then(|name| name.parse().ok());
        id.is_some_and(|id| is_member(id, group))
    });
    members.map(|process| process.path())
}

/// Listing `/proc` is dear beside a short match. Ids are given out in order, so whatever a leader has
/// started is among the few that came after its own.
fn is_plainly_alone(leader: Pid) -> bool {
    let latest = fs::read_to_string("/proc/sys/kernel/ns_last_pid").unwrap_or_default();
    let own = leader.as_raw_pid();
    latest.trim().parse().is_ok_and(|latest| {
        (own..own + MOST_IDS_TO_TRY).contains(&latest)
            && !(own + 1..=latest).any(|id| is_member(id, leader))
    })
}

fn is_member(id: i32, group: Pid) -> bool {
    Pid::from_raw(id).and_then(group_of) == Some(group)
}

fn listing(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use rustix::process::{Signal, kill_process_group};

    use super::*;

    #[test]
    fn a_young_group_is_counted_as_an_old_one_is() {
        for (script, tasks) in
            [("echo; exec sleep 60", 1), ("(sleep 60 &); echo; exec sleep 60", 2)]
        {
            let mut shell = Command::new("sh");
            shell.args(["-c", script]).process_group(0).stdout(Stdio::piped());
            let mut leader = shell.spawn().unwrap();
            leader.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            let group = Pid::from_child(&leader);
            let counted = [Duration::ZERO, Duration::MAX]
                .map(|age| Census::take(group, age, &[], &Quota::BOT).tasks);
            kill_process_group(group, Signal::KILL).unwrap();
            leader.wait().unwrap();
            assert_eq!(counted, [tasks; 2]);
        }
    }
}
