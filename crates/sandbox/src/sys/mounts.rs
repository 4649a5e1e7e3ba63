//! Gives a process mounts of its own, in a user namespace, between fork and exec.

use std::ffi::{CStr, CString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::mount::{MountPropagationFlags, mount_bind, mount_change};
use rustix::process::{chdir, getegid, geteuid};

use super::confine::checked;

/// All made before the fork, since nothing may be allocated after it.
pub(crate) struct Mounts {
    /// The files that keep the process's ids as they were, each with what to write to it.
    identity: [(&'static CStr, String); 3],
    layout: Layout,
}

enum Layout {
    SharedMemoryIn(CString),
    ReadOnlyExcept {
        writable: Vec<CString>,
        working_folder: CString,
    },
}

impl Mounts {
    /// That folder stands in for `/dev/shm`.
    pub(crate) fn with_shared_memory_in(folder: &Path) -> io::Result<Mounts> {
        Ok(Mounts::new(Layout::SharedMemoryIn(c_path(folder)?)))
    }

    pub(crate) fn read_only_except(
        writable: &[PathBuf],
        working_folder: &Path,
    ) -> io::Result<Mounts> {
        let writable = writable.iter().map(|folder| c_path(folder));
        Ok(Mounts::new(Layout::ReadOnlyExcept {
            writable: writable.collect::<io::Result<_>>()?,
            working_folder: c_path(&std::path::absolute(working_folder)?)?,
        }))
    }

    fn new(layout: Layout) -> Mounts {
        let unchanged = |id: u32| format!("{id} {id} 1");
        let identity = [
            (c"/proc/self/setgroups", "deny".into()),
            (c"/proc/self/uid_map", unchanged(geteuid().as_raw())),
            (c"/proc/self/gid_map", unchanged(getegid().as_raw())),
        ];
        Mounts { identity, layout }
    }

    /// This must come before the restrictions, which take away the means to undo it.
    pub(crate) fn on_exec(self, command: &mut Command) {
        // SAFETY: `apply` only makes system calls: it takes no lock and allocates nothing.
        unsafe { command.pre_exec(move || self.apply()) };
    }

    fn apply(&self) -> io::Result<()> {
        // SAFETY: the call takes only flags, and these leave the descriptors as they are.
        checked(unsafe { libc::unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNS) }.into())?;
        for (path, text) in &self.identity {
            let file = rustix::fs::open(*path, OFlags::WRONLY | OFlags::CLOEXEC, Mode::empty())?;
            rustix::io::write(file, text.as_bytes())?;
        }
        // What the system mounts later would otherwise appear here too, and be writable.
        let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
        mount_change(c"/", private)?;
        match &self.layout {
            Layout::SharedMemoryIn(folder) => Ok(mount_bind(folder.as_c_str(), c"/dev/shm")?),
            Layout::ReadOnlyExcept {
                writable,
                working_folder,
            } => {
                change_attributes(c"/", libc::MOUNT_ATTR_RDONLY, 0)?;
                for folder in writable.iter().map(CString::as_c_str) {
                    mount_bind(folder, folder)?;
                    change_attributes(folder, 0, libc::MOUNT_ATTR_RDONLY)?;
                }
                // The process is still in the read-only mount that lies under the new one.
                Ok(chdir(working_folder.as_c_str())?)
            }
        }
    }
}

/// Of that mount, and of all those under it.
fn change_attributes(mount: &CStr, set: u64, clear: u64) -> io::Result<()> {
    let attributes = libc::mount_attr {
        attr_set: set,
        attr_clr: clear,
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: the kernel only reads the path, and a live value whose size it is given.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            mount.as_ptr(),
            libc::AT_RECURSIVE,
            &raw const attributes,
            size_of_val(&attributes),
        )
    };
    checked(result).map(drop)
}

fn c_path(path: &Path) -> io::Result<CString> {
    Ok(CString::new(path.as_os_str().as_bytes())?)
}
