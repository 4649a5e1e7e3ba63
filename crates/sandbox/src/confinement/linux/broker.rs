//! Changes file modes, and on old kernels moves files, on behalf of a confined build, and only where it may write.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File, Permissions};
use std::io::{self, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::os::unix::net::UnixDatagram;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags, RenameFlags};
use rustix::io::Errno;
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};

use super::syscalls::RENAMEAT;
use crate::pipes::Interest;
use crate::sys::confine::{Request, next_request};

pub(super) struct Broker {
    from_child: UnixDatagram,
    listener: Option<OwnedFd>,
}

impl Broker {
    /// Also gives the socket through which the child must send its seccomp listener.
    pub(super) fn new() -> io::Result<(Broker, OwnedFd)> {
        let (from_child, to_broker) = UnixDatagram::pair()?;
        Ok((
            Broker {
                from_child,
                listener: None,
            },
            to_broker.into(),
        ))
    }

    pub(super) fn receive_listener(&mut self) -> io::Result<()> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut received = RecvAncillaryBuffer::new(&mut space);
        let flags = RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC;
        recvmsg(
            &self.from_child,
            &mut [IoSliceMut::new(&mut [0])],
            &mut received,
            flags,
        )?;
        if let Some(RecvAncillaryMessage::ScmRights(mut descriptors)) = received.drain().next() {
            self.listener = descriptors.next();
        }
        Ok(())
    }

    pub(super) fn awaiting_request(&self) -> Option<Interest<'_>> {
        self.listener
            .as_ref()
            .map(|listener| Interest::data(listener.as_fd()))
    }

    pub(super) fn serve(&self, writable: &[PathBuf]) {
        // A request is gone if its caller has died.
        if let Some(request) = self.listener.as_ref().and_then(next_request) {
            let result = perform(&request, writable);
            request.answer(result);
        }
    }
}

fn perform(request: &Request, writable: &[PathBuf]) -> io::Result<()> {
    let caller = PathBuf::from(format!("/proc/{}", request.caller));
    let descriptor = |number: u64| match number as i32 {
        libc::AT_FDCWD => caller.join("cwd"),
        number => caller.join(format!("fd/{number}")),
    };
    let path =
        |folder, address| io::Result::Ok(descriptor(folder).join(read_path(&caller, address)?));
    #[cfg(target_arch = "x86_64")]
    let here = libc::AT_FDCWD as u64;
    match (request.call, request.arguments) {
        (libc::SYS_fchmod, [file, mode, ..]) => set_mode(&descriptor(file), mode, writable),
        (libc::SYS_fchmodat, [at, name, mode, ..]) => set_mode(&path(at, name)?, mode, writable),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_chmod, [name, mode, ..]) => set_mode(&path(here, name)?, mode, writable),
        (libc::SYS_renameat2, [at, old, to, new, flags, _]) => {
            rename(&path(at, old)?, &path(to, new)?, flags as u32, writable)
        }
        (RENAMEAT, [at, old, to, new, ..]) => rename(&path(at, old)?, &path(to, new)?, 0, writable),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_rename, [old, new, ..]) => {
            rename(&path(here, old)?, &path(here, new)?, 0, writable)
        }
        _ => Err(Errno::NOSYS.into()),
    }
}

fn set_mode(path: &Path, mode: u64, writable: &[PathBuf]) -> io::Result<()> {
    let file = open_inside(path, writable)?;
    fs::set_permissions(path_of(&file), Permissions::from_mode(mode as u32 & 0o777))
}

fn rename(old: &Path, new: &Path, flags: u32, writable: &[PathBuf]) -> io::Result<()> {
    let flags = RenameFlags::from_bits_retain(flags);
    // The only other flag leaves a device behind.
    if !(RenameFlags::NOREPLACE | RenameFlags::EXCHANGE).contains(flags) {
        return Err(Errno::INVAL.into());
    }
    let folder_of = |path: &Path| open_inside(path.parent().ok_or(Errno::BUSY)?, writable);
    // A last name is never followed, so the move stays within the two folders.
    let old_name = old.file_name().ok_or(Errno::BUSY)?;
    let new_name = new.file_name().ok_or(Errno::BUSY)?;
    Ok(rustix::fs::renameat_with(
        folder_of(old)?,
        old_name,
        folder_of(new)?,
        new_name,
        flags,
    )?)
}

/// The descriptor pins the file, so the caller cannot swap it between the check and the change.
fn open_inside(path: &Path, writable: &[PathBuf]) -> io::Result<OwnedFd> {
    let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let real = fs::read_link(path_of(&file))?;
    if writable.iter().any(|folder| real.starts_with(folder)) {
        Ok(file)
    } else {
        Err(Errno::PERM.into())
    }
}

fn path_of(file: &OwnedFd) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

fn read_path(caller: &Path, address: u64) -> io::Result<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    let length = File::open(caller.join("mem"))?.read_at(&mut bytes, address)?;
    let text = CStr::from_bytes_until_nul(&bytes[..length]).map_err(io::Error::other)?;
    let path = Path::new(OsStr::from_bytes(text.to_bytes()));
    Ok(path
        .strip_prefix("/proc/self")
        .map_or_else(|_| path.into(), |own| caller.join(own)))
}
