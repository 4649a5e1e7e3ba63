//! Keeps a stranger's program away from everything but its own files.
//!
//! Landlock decides which paths it can reach, and seccomp which system calls it can make. Neither
//! needs root. Resource limits hold each process in check, and a [`Sandbox`] adds up what a whole
//! process group uses, which no limit of the kernel's does without cgroups.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod system;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use system::Sandbox;
pub use system::{limitations, protections};

const MIB: u64 = 1 << 20;

/// What a confined process may do. It can always read the system's programs and libraries, and
/// write in a scratch folder of its own, which is its `TMPDIR` and its `HOME`.
#[derive(Clone, Debug)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Searched for programs before the system's folders.
    pub program_folders: Vec<PathBuf>,
    pub role: Role,
    pub quota: Quota,
    pub needs: RuntimeNeeds,
}

/// What only some runtimes need.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuntimeNeeds {
    /// Address space that it makes writable at its start, and hardly uses. This is added to each
    /// process's limit on data, but not to the limit on the memory that the group holds.
    pub reserved_bytes: u64,
    /// Whether its locks need `/dev/shm`. Where the system allows, its scratch folder appears there.
    pub shared_memory: bool,
}

impl RuntimeNeeds {
    #[must_use]
    pub fn and(self, other: RuntimeNeeds) -> RuntimeNeeds {
        RuntimeNeeds {
            reserved_bytes: self.reserved_bytes.max(other.reserved_bytes),
            shared_memory: self.shared_memory || other.shared_memory,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Bot,
    /// Can also set the modes of the files that it may write, as a linker must.
    Build,
    /// A build step that also has the network.
    Download,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quota {
    pub memory_bytes: u64,
    /// In all the folders that it may write.
    pub disk_bytes: u64,
    pub files: u64,
    /// Threads and processes together.
    pub tasks: u64,
}

impl Quota {
    pub const BOT: Quota = Quota {
        memory_bytes: 512 * MIB,
        disk_bytes: 64 * MIB,
        files: 1000,
        tasks: 64,
    };
    pub const REFEREE: Quota = Quota {
        memory_bytes: 2048 * MIB,
        tasks: 256,
        ..Quota::BOT
    };
    pub const BUILD: Quota = Quota {
        memory_bytes: 4096 * MIB,
        disk_bytes: 4096 * MIB,
        files: 200_000,
        tasks: 1024,
    };
}

impl Confinement {
    pub fn new(role: Role, quota: Quota) -> Confinement {
        Confinement {
            readable: Vec::new(),
            writable: Vec::new(),
            program_folders: Vec::new(),
            role,
            quota,
            needs: RuntimeNeeds::default(),
        }
    }

    /// Whether a process so confined could read this path, which must be canonical.
    pub fn exposes(&self, path: &std::path::Path) -> bool {
        let open = system::system_paths().iter().chain(&self.readable);
        open.filter_map(|open| open.canonicalize().ok())
            .any(|open| path.starts_with(open))
    }
}

/// Something that confinement needs from the system.
#[derive(Clone, Debug, Serialize)]
pub struct Protection {
    pub name: &'static str,
    pub holds: bool,
    /// What it stops, or why it is missing.
    pub detail: String,
}
