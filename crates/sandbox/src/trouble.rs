//! The machine's trouble, which must never become a bot's result.

use std::path::Path;
use std::time::Duration;
use std::{fmt, io};

use crate::procfs::Scheduling;

/// A sleep that ends this late, and not for want of a core, means that joute was not running.
const SHORTEST_FREEZE: Duration = Duration::from_millis(250);
const MIB: u64 = 1 << 20;
const FEWEST_FREE_FILES: u64 = 16;

/// Trouble that joute makes up for, but that the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Bots had to wait for a core.
    Overloaded,
    /// joute was stopped, as by Ctrl-Z or a machine that slept.
    Frozen,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Trouble::Overloaded => {
                "this machine is overloaded. Bots are not charged for the time that they wait for a \
                 core, but one that searches by its own clock does less. Stop other programs, or \
                 lower --jobs"
            }
            Trouble::Frozen => {
                "joute was frozen for a while, as by Ctrl-Z or a machine that slept. No bot is \
                 charged for that time, and what was being played is played again"
            }
        })
    }
}

/// Tells a thread that was frozen from one that only waited for a core, which a bot can cause.
pub(crate) struct FreezeDetector {
    scheduling: Scheduling,
    pub was_frozen: bool,
}

impl FreezeDetector {
    pub(crate) fn new() -> FreezeDetector {
        FreezeDetector {
            scheduling: Scheduling::of_this_thread(),
            was_frozen: false,
        }
    }

    pub(crate) fn note_sleep(&mut self, planned: Duration, slept: Duration) {
        let late = slept.saturating_sub(planned);
        if late > SHORTEST_FREEZE {
            let earlier = std::mem::replace(&mut self.scheduling, Scheduling::of_this_thread());
            self.was_frozen |= late > SHORTEST_FREEZE + self.scheduling.since(earlier).waited;
        }
    }
}

/// A program that failed may have done so for want of the room that it was promised there.
pub(crate) fn require_room(folder: &Path, promised_bytes: u64) -> io::Result<()> {
    let Ok(disk) = rustix::fs::statvfs(folder) else {
        return Ok(());
    };
    let free_bytes = disk.f_bavail.saturating_mul(disk.f_frsize);
    // A file system that has no limit on its blocks, or on its files, says that it has none at all.
    let lack = if disk.f_blocks > 0 && free_bytes < promised_bytes {
        format!(
            "{} MiB free, and a program may need {}",
            free_bytes / MIB,
            promised_bytes / MIB
        )
    } else if disk.f_files > 0 && disk.f_favail < FEWEST_FREE_FILES {
        "no room for more files".into()
    } else {
        return Ok(());
    };
    let message = format!(
        "the disk of {} has {lack}, so a failure there is not the entry's. Make room, or set \
         TMPDIR to another folder",
        folder.display()
    );
    Err(io::Error::new(io::ErrorKind::StorageFull, message))
}
