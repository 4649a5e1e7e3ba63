//! What a whole process group is using at this moment.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use rustix::process::Pid;
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt as _;

use crate::confinement::Quota;
use crate::group::Group;
use crate::procfs::{self, Status};

const BLOCK: u64 = 512;

#[derive(Default)]
pub(super) struct GroupUsage {
    pub memory_bytes: u64,
    pub disk_bytes: u64,
    pub files: u64,
    pub tasks: u64,
}

impl GroupUsage {
    /// Stops counting what is already past the quota. No confined process can leave its group.
    pub(super) fn take(group: &Group, writable: &[PathBuf], quota: &Quota) -> GroupUsage {
        let mut usage = GroupUsage::default();
        group
            .members()
            .take(quota.tasks as usize + 1)
            .for_each(|id| usage.add_process(id));
        let files = writable
            .iter()
            .flat_map(|folder| WalkDir::new(folder).min_depth(1));
        for found in files.take(quota.files as usize + 1) {
            usage.files += 1;
            match found.and_then(|found| found.metadata()) {
                Ok(file) => usage.disk_bytes += BLOCK * file.blocks(),
                Err(error)
                    if error
                        .io_error()
                        .is_some_and(|error| error.kind() == std::io::ErrorKind::NotFound) => {}
                // A folder made unreadable could hide anything.
                Err(_) => usage.files += quota.files,
            }
        }
        usage
    }

    fn add_process(&mut self, process: Pid) {
        let read = |thread| {
            let status = Status::of(thread)?;
            Some((
                thread,
                status.own_memory_bytes()?,
                status.number("Threads")?,
            ))
        };
        // A first thread that has exited shows no memory, though the others still hold it.
        let live = read(process).or_else(|| procfs::threads(process).find_map(read));
        let Some((thread, memory_bytes, threads)) = live else {
            self.tasks += 1;
            return;
        };
        self.tasks += threads;
        self.memory_bytes += memory_bytes;
        let descriptors = fs::read_dir(format!("/proc/{thread}/fd"))
            .into_iter()
            .flatten();
        let open_files = descriptors
            .flatten()
            .filter_map(|open| fs::metadata(open.path()).ok());
        let deleted = open_files.filter(|file| file.is_file() && file.nlink() == 0);
        self.disk_bytes += deleted.map(|file| BLOCK * file.blocks()).sum::<u64>();
    }
}
