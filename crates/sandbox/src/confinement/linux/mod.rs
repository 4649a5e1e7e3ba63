//! Confinement on Linux.

mod broker;
mod environment;
mod group_usage;
mod paths;
mod ranges;
mod syscalls;

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::Command;

use joute_game::{Fault, FaultKind, message};
use rustix::process::Resource;
use tempfile::TempDir;

use super::{Confinement, MIB, Protection, Quota, Role};
use crate::group::Group;
use crate::pipes::Interest;
use crate::sys::confine::{self, Restrictions};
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

        let (broker, to_broker): (Option<Broker>, Option<OwnedFd>) =
            (role != Role::Bot).then(Broker::new).transpose()?.unzip();
        let mut limits = vec![
            (Resource::Data, quota.memory_bytes),
            (Resource::Fsize, quota.disk_bytes),
        ];
        limits.extend((role == Role::Bot).then_some((Resource::Nofile, OPEN_FILES_OF_A_BOT)));
        let restrictions = Restrictions {
            limits,
            ruleset: paths::ruleset(confinement, &writable)?,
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
