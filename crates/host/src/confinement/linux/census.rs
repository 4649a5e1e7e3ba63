//! What a whole process group is using at this moment.

use std::fs::{self, DirEntry};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::process::Pid;
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt as _;

use crate::child::status_field;
use crate::confinement::Quota;
use crate::sys::confine::group_of;

const BLOCK: u64 = 512;

#[derive(Default)]
pub(super) struct Census {
    pub memory_bytes: u64,
    pub disk_bytes: u64,
    pub files: u64,
    pub tasks: u64,
}

impl Census {
    /// Stops counting what is already past the quota. No confined process can leave its group.
    pub(super) fn take(group: Pid, writable: &[PathBuf], quota: &Quota) -> Census {
        let mut census = Census::default();
        let members = listing(Path::new("/proc")).filter(|process| {
            let pid =
                process.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?));
            pid.and_then(group_of) == Some(group)
        });
        for process in members.take(quota.tasks as usize + 1) {
            census.add_process(&process.path());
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

fn listing(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}
