//! Confinement on Linux.

mod broker;
mod environment;
mod group_usage;
mod kernel;
mod own_signals;
mod paths;
mod ranges;
mod syscalls;

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::Command;

use joute_game::{Fault, FaultKind, Message, message};
use rustix::process::Resource;
use tempfile::TempDir;

use super::{Confinement, MIB, Protection, Quota, Role};
use crate::group::Group;
use crate::pipes::Interest;
use crate::sys::confine::{self, Restrictions};
use crate::sys::mounts::Mounts;
use broker::Broker;
use group_usage::GroupUsage;
pub(super) use paths::system_paths;

const OPEN_FILES_OF_A_BOT: u64 = 256;

pub fn protections() -> Vec<Protection> {
    let protection = |name, found: Result<String, &str>| Protection {
        name,
        holds: found.is_ok(),
        detail: found.unwrap_or_else(String::from),
    };
    let landlock = confine::landlock_version()
        .map(|version| format!("version {version}; keeps a bot to its own files"))
        .ok_or("it needs Linux 5.13, with landlock in the kernel's lsm= list");
    let seccomp = (confine::has_seccomp() && syscalls::ARCHITECTURE.is_some())
        .then(|| "keeps a bot from the network, other processes and file modes".into())
        .ok_or("it needs a kernel with seccomp filters, on x86-64 or AArch64");
    let usage = (Path::new("/proc/self/status").exists())
        .then(|| "lets joute add up a bot's memory, threads and files".into())
        .ok_or("it is not mounted");
    vec![
        protection("Landlock", landlock),
        protection("seccomp", seccomp),
        protection("/proc", usage),
    ]
}

/// What an honest entry cannot do when it is confined here, though it could on another machine.
pub fn limitations() -> Vec<Message> {
    let mut found = Vec::new();
    if confine::landlock_version().is_none() {
        return found;
    }
    if !kernel::keeps_signals_inside() {
        found.push(message!("sandbox-limit-signals"));
    }
    if !kernel::allows_moves() {
        found.push(if kernel::is_listener_taken() {
            message!("sandbox-limit-all-moves")
        } else {
            message!("sandbox-limit-moves")
        });
    }
    if !kernel::can_replace_shared_memory() {
        found.push(message!("sandbox-limit-shared-memory"));
    }
    found
}

/// The mounts of its own that a process needs, if any.
fn mounts(
    confinement: &Confinement,
    writable: &[PathBuf],
    scratch: &Path,
    command: &Command,
) -> io::Result<Option<Mounts>> {
    if confinement.role != Role::Bot && kernel::is_listener_taken() {
        if let Some(error) = kernel::read_only_mounts_error() {
            let problem = message!("sandbox-no-listener", cause = error.to_string());
            return Err(io::Error::other(problem.to_string()));
        }
        let folder = command.get_current_dir().unwrap_or(Path::new("."));
        return Mounts::read_only_except(writable, folder).map(Some);
    }
    let would_hide_files = || {
        let mut paths = confinement.readable.iter().chain(writable);
        paths.any(|path| path.starts_with("/dev/shm"))
    };
    let is_wanted = confinement.needs.shared_memory && !would_hide_files();
    (is_wanted && kernel::can_replace_shared_memory())
        .then(|| Mounts::with_shared_memory_in(scratch))
        .transpose()
}

/// The confinement of one process group. Dropping it deletes the scratch folder.
pub(crate) struct Sandbox {
    quota: Quota,
    /// The scratch folder among them.
    writable: Vec<PathBuf>,
    broker: Option<Broker>,
    _scratch: TempDir,
}

impl Sandbox {
    /// Arranges for the command's process to confine itself between fork and exec.
    pub(crate) fn prepare(
        confinement: &Confinement,
        scratch_root: &Path,
        command: &mut Command,
    ) -> io::Result<Sandbox> {
        let Confinement { role, quota, .. } = *confinement;
        let scratch = tempfile::tempdir_in(scratch_root)?;
        let writable = confinement
            .writable
            .iter()
            .map(PathBuf::as_path)
            .chain([scratch.path()]);
        let writable = writable
            .map(Path::canonicalize)
            .collect::<io::Result<Vec<_>>>()?;
        command
            .env_clear()
            .envs(environment::variables(confinement, scratch.path()));

        if let Some(mounts) = mounts(confinement, &writable, scratch.path(), command)? {
            mounts.on_exec(command);
        }
        let has_broker = role != Role::Bot && !kernel::is_listener_taken();
        let (broker, to_broker): (Option<Broker>, Option<OwnedFd>) =
            has_broker.then(Broker::new).transpose()?.unzip();
        let data_bytes = quota
            .memory_bytes
            .saturating_add(confinement.needs.reserved_bytes);
        let mut limits = vec![
            (Resource::Data, data_bytes),
            (Resource::Fsize, quota.disk_bytes),
        ];
        limits.extend((role == Role::Bot).then_some((Resource::Nofile, OPEN_FILES_OF_A_BOT)));
        let restrictions = Restrictions {
            limits,
            ruleset: paths::ruleset(confinement, &writable)?,
            own_files: paths::OWN_FILES,
            signal_filter: (!kernel::keeps_signals_inside()).then_some(own_signals::filter),
            allowed_calls: syscalls::allowed(role)?,
            brokered_calls: to_broker
                .map(|socket| syscalls::brokered().map(|calls| (calls, socket)))
                .transpose()?,
        };
        confine::on_exec(command, restrictions);
        Ok(Sandbox {
            quota,
            writable,
            broker,
            _scratch: scratch,
        })
    }

    pub(crate) fn started(&mut self) -> io::Result<()> {
        self.broker
            .as_mut()
            .map_or(Ok(()), Broker::receive_listener)
    }

    pub(crate) fn awaiting_request(&self) -> Option<Interest<'_>> {
        self.broker.as_ref()?.awaiting_request()
    }

    pub(crate) fn serve_request(&self) {
        if let Some(broker) = &self.broker {
            broker.serve(&self.writable);
        }
    }

    /// The limit that the group is over, if any.
    pub(crate) fn excess(&self, group: &Group) -> Option<Fault> {
        let Quota {
            memory_bytes,
            disk_bytes,
            files,
            tasks,
        } = self.quota;
        let used = GroupUsage::take(group, &self.writable, &self.quota);
        let (kind, detail) = if used.tasks > tasks {
            (FaultKind::Crash, message!("sandbox-over-tasks", tasks))
        } else if used.memory_bytes > memory_bytes {
            (
                FaultKind::Memory,
                message!("sandbox-over-memory", mib = memory_bytes / MIB),
            )
        } else if used.disk_bytes > disk_bytes {
            (
                FaultKind::Crash,
                message!("sandbox-over-disk", mib = disk_bytes / MIB),
            )
        } else if used.files > files {
            (FaultKind::Crash, message!("sandbox-over-files", files))
        } else {
            return None;
        };
        Some(Fault::new(kind, detail))
    }
}
