//! The system calls that confine a process.

use std::ffi::CStr;
use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use libc::{c_long, c_ulong};
use rustix::fs::{Mode, OFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use rustix::process::{Resource, Rlimit, getpid, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};
use seccompiler::{BpfProgram, sock_filter};

/// All made before the fork, since nothing may be allocated after it.
pub(crate) struct Restrictions {
    pub limits: Vec<(Resource, u64)>,
    pub ruleset: OwnedFd,
    /// Added to the ruleset after the fork, when `/proc/self` is the new process.
    pub own_files: &'static [&'static CStr],
    /// A further filter, made from the new process's id.
    pub signal_filter: Option<fn(i32) -> [sock_filter; 11]>,
    pub allowed_calls: &'static BpfProgram,
    /// With the socket through which to send this filter's listener.
    pub brokered_calls: Option<(&'static BpfProgram, OwnedFd)>,
}

pub(crate) fn on_exec(command: &mut Command, restrictions: Restrictions) {
    // SAFETY: `apply` only makes system calls: it takes no lock and allocates nothing.
    unsafe { command.pre_exec(move || restrictions.apply()) };
}

impl Restrictions {
    fn apply(&self) -> io::Result<()> {
        for &(resource, limit) in &self.limits {
            let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(limit)));
            setrlimit(
                resource,
                Rlimit {
                    current: limit,
                    maximum: limit,
                },
            )?;
        }
        // Root keeps its capabilities unless they are dropped, and an exec would give them back.
        set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets {
                effective: none,
                permitted: none,
                inheritable: none,
            },
        )?;
        for file in self.own_files {
            // Most programs never read these, so one that cannot be opened stops nothing.
            let _ = allow_reading(&self.ruleset, file);
        }
        // SAFETY: the call takes only a descriptor, which `self` keeps open, and flags.
        checked(unsafe {
            libc::syscall(
                libc::SYS_landlock_restrict_self,
                self.ruleset.as_raw_fd(),
                0,
            )
        })?;

        if let Some((filter, socket)) = &self.brokered_calls {
            send(socket, &listen(filter)?)?;
        }
        if let Some(filter) = self.signal_filter {
            install(&filter(getpid().as_raw_pid()), 0)?;
        }
        install(self.allowed_calls, 0).map(drop)
    }
}

/// The landlock crate would allocate.
fn allow_reading(ruleset: &OwnedFd, file: &CStr) -> io::Result<()> {
    const PATH_BENEATH: u32 = 1;
    const READ_FILE: u64 = 1 << 2;
    #[repr(C, packed)]
    struct Rule {
        allowed_access: u64,
        parent_fd: i32,
    }
    let file = rustix::fs::open(file, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let rule = Rule {
        allowed_access: READ_FILE,
        parent_fd: file.as_raw_fd(),
    };
    // SAFETY: the rule has the layout of `landlock_path_beneath_attr`, and the kernel only reads it.
    let result = unsafe {
        libc::syscall(
            libc::SYS_landlock_add_rule,
            ruleset.as_raw_fd(),
            PATH_BENEATH,
            &raw const rule,
            0,
        )
    };
    checked(result).map(drop)
}

/// Asks for a seccomp listener in a thread of its own, with which the filter ends.
pub(crate) fn try_listener() -> io::Result<()> {
    let attempt = || {
        let allow_all = sock_filter {
            code: libc::BPF_RET as u16,
            jt: 0,
            jf: 0,
            k: libc::SECCOMP_RET_ALLOW,
        };
        set_no_new_privs(true)?;
        listen(&[allow_all]).map(drop)
    };
    let thread = std::thread::Builder::new().spawn(attempt)?;
    thread.join().map_err(|_| io::ErrorKind::Other)?
}

fn listen(filter: &[sock_filter]) -> io::Result<OwnedFd> {
    let listener = install(filter, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER)?;
    // SAFETY: with that flag, the call returns a new descriptor that nothing else owns.
    Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) })
}

fn install(filter: &[sock_filter], flags: c_ulong) -> io::Result<c_long> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut().cast(),
    };
    // SAFETY: seccompiler's instructions have the kernel's layout, and the kernel only copies them.
    checked(unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &raw const program,
        )
    })
}

fn send(socket: &OwnedFd, descriptor: &OwnedFd) -> io::Result<()> {
    let descriptors = [descriptor.as_fd()];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut message = SendAncillaryBuffer::new(&mut space);
    message.push(SendAncillaryMessage::ScmRights(&descriptors));
    sendmsg(
        socket,
        &[IoSlice::new(&[0])],
        &mut message,
        SendFlags::empty(),
    )?;
    Ok(())
}

pub(super) fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}

pub(crate) fn landlock_version() -> Option<u32> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the kernel reads no attributes, and creates nothing.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0_usize,
            ASK_VERSION,
        )
    };
    version.try_into().ok()
}

pub(crate) fn has_seccomp() -> bool {
    let action = libc::SECCOMP_RET_USER_NOTIF;
    // SAFETY: the kernel reads one integer through the pointer, and changes nothing.
    unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_GET_ACTION_AVAIL,
            0,
            &raw const action,
        ) == 0
    }
}

/// A system call whose caller waits for joute to carry it out.
pub(crate) struct Request<'a> {
    listener: &'a OwnedFd,
    id: u64,
    pub caller: u32,
    pub call: c_long,
    pub arguments: [u64; 6],
}

/// Blocks unless the listener is ready.
pub(crate) fn next_request(listener: &OwnedFd) -> Option<Request<'_>> {
    let mut notice = MaybeUninit::<libc::seccomp_notif>::zeroed();
    // SAFETY: the pointer is to the type that this request fills, which holds only integers.
    let libc::seccomp_notif { id, pid, data, .. } = unsafe {
        let result = libc::ioctl(
            listener.as_raw_fd(),
            libc::SECCOMP_IOCTL_NOTIF_RECV,
            notice.as_mut_ptr(),
        );
        (result == 0).then(|| notice.assume_init())?
    };
    Some(Request {
        listener,
        id,
        caller: pid,
        call: data.nr.into(),
        arguments: data.args,
    })
}

impl Request<'_> {
    pub(crate) fn answer(self, result: io::Result<()>) {
        let error = result
            .err()
            .map_or(0, |error| -error.raw_os_error().unwrap_or(libc::EPERM));
        let response = libc::seccomp_notif_resp {
            id: self.id,
            val: 0,
            error,
            flags: 0,
        };
        // SAFETY: the pointer is to the type that this request reads. It fails if the caller died.
        unsafe {
            libc::ioctl(
                self.listener.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_SEND,
                &raw const response,
            )
        };
    }
}
