//! Which system calls a confined process can make: the seccomp filters.
//!
//! Any other fails with ENOSYS, to which libraries respond by trying an older call or doing without.

use std::collections::BTreeMap;
use std::io;
use std::sync::OnceLock;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

use super::{kernel, ranges};
use crate::confinement::Role;

pub(super) const ARCHITECTURE: Option<TargetArch> = if cfg!(target_arch = "x86_64") {
    Some(TargetArch::x86_64)
} else if cfg!(target_arch = "aarch64") {
    Some(TargetArch::aarch64)
} else {
    None
};

/// These reach only the caller's own state, or paths that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Descriptors
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_eventfd2, SYS_ppoll,
    SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt,
    // Files
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_mknodat, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_flock,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Threads and children
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getpriority, SYS_getcpu, SYS_execve, SYS_wait4, SYS_waitid,
    SYS_exit, SYS_exit_group,
    // Signals and time
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_restart_syscall, SYS_clock_gettime,
    SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Who and where it is. Without capabilities, it can set an id only to what it already is.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_setresuid, SYS_setresgid, SYS_getgroups, SYS_capget,
    SYS_getrusage, SYS_uname, SYS_sysinfo, SYS_getrandom,
];

/// Older forms of the above, which newer architectures never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_eventfd, SYS_fork, SYS_getdents, SYS_getpgrp, SYS_getrlimit, SYS_link, SYS_lstat, SYS_mkdir,
    SYS_pause, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename, SYS_renameat, SYS_rmdir, SYS_select,
    SYS_setrlimit, SYS_stat, SYS_symlink, SYS_time, SYS_unlink, SYS_vfork,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[RENAMEAT];

/// Landlock keeps these inside, or else a second filter does.
const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];
const NETWORK: &[c_long] = &[
    SYS_connect,
    SYS_bind,
    SYS_setsockopt,
    SYS_sendmmsg,
    SYS_recvmmsg,
];

/// Runtimes give up if these fail with ENOSYS, so they do nothing and give another answer.
const ANSWERED: &[(c_long, c_int)] = &[
    // .NET asks for the cores that it has. A real call could take those of another match.
    (SYS_sched_setaffinity, 0),
    // Go's linker then does without. A real call could fill the disk at one stroke.
    (SYS_fallocate, EOPNOTSUPP),
];

/// Landlock does not guard a file's mode, so a build's calls go to the broker. Each is given with
/// the index of its mode.
const MODES: &[(c_long, u8)] = &[
    (SYS_fchmod, 1),
    (SYS_fchmodat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_chmod, 1),
];

/// These mean nothing to a build that runs once, so they succeed undone.
const OWNERS_AND_TIMES: &[c_long] = &[
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    SYS_chown,
    #[cfg(target_arch = "x86_64")]
    SYS_lchown,
];

/// These go to the broker where Landlock refuses every move between folders, since rustc needs one.
const MOVES: &[c_long] = &[
    SYS_renameat2,
    RENAMEAT,
    #[cfg(target_arch = "x86_64")]
    SYS_rename,
];

/// libc does not name it on every architecture.
pub(super) const RENAMEAT: c_long = if cfg!(target_arch = "x86_64") {
    264
} else {
    38
};

/// It gives a process its own auxiliary vector. libc names it only for Android.
const PR_GET_AUXV: c_int = 0x4155_5856;

/// The argument at this index, with this mask, has this value.
type Test = (u8, c_int, c_int);

/// Calls that are allowed when they pass any one of their tests.
fn conditional(role: Role) -> Vec<(c_long, Vec<Test>)> {
    let one_of = |index, values: &[c_int]| values.iter().map(|&value| (index, !0, value)).collect();
    // Before its third version, Landlock lets a file that is opened for reading be truncated.
    let open = |flags| {
        vec![
            (flags, O_TRUNC, 0),
            (flags, O_ACCMODE, O_WRONLY),
            (flags, O_ACCMODE, O_RDWR),
        ]
    };
    let namespaces = CLONE_NEWNS
        | CLONE_NEWCGROUP
        | CLONE_NEWUTS
        | CLONE_NEWIPC
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET;
    let terminal_and_pipe = [
        TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ];
    let mut calls = vec![
        (SYS_openat, open(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, open(1)),
        // Shared anonymous memory escapes the data limit.
        (SYS_mmap, vec![(3, MAP_SHARED, 0), (3, MAP_ANONYMOUS, 0)]),
        (SYS_clone, vec![(0, namespaces | CLONE_PARENT, 0)]),
        (SYS_prlimit64, one_of(0, &[0])),
        (
            SYS_prctl,
            one_of(
                0,
                &[
                    PR_SET_NAME,
                    PR_GET_NAME,
                    PR_CAPBSET_READ,
                    PR_SET_TIMERSLACK,
                    PR_GET_AUXV,
                ],
            ),
        ),
        // Not F_SETOWN, which aims a signal.
        (
            SYS_fcntl,
            one_of(
                1,
                &[
                    F_DUPFD,
                    F_DUPFD_CLOEXEC,
                    F_GETFD,
                    F_SETFD,
                    F_GETFL,
                    F_SETFL,
                    F_GETLK,
                    F_SETLK,
                    F_SETLKW,
                    F_GETPIPE_SZ,
                ],
            ),
        ),
        (
            SYS_ioctl,
            one_of(1, &terminal_and_pipe.map(|request| request as c_int)),
        ),
        // A datagram socket could be pointed elsewhere afterwards.
        (
            SYS_socketpair,
            vec![(1, 0xf, SOCK_STREAM), (1, 0xf, SOCK_SEQPACKET)],
        ),
    ];
    if role == Role::Download {
        calls.push((SYS_socket, one_of(0, &[AF_INET, AF_INET6])));
    }
    // Without a broker, read-only mounts guard the modes of all but a build's own files.
    if role != Role::Bot && kernel::is_listener_taken() {
        let special = (S_ISUID | S_ISGID) as c_int;
        calls.extend(
            MODES
                .iter()
                .map(|&(call, mode)| (call, vec![(mode, special, 0)])),
        );
    }
    calls
}

pub(super) fn allowed(role: Role) -> io::Result<&'static BpfProgram> {
    static FILTERS: [OnceLock<io::Result<BpfProgram>>; 3] = [const { OnceLock::new() }; 3];
    once(&FILTERS[role as usize], || {
        let mut always = [HARMLESS, OLDER, SIGNALS].concat();
        let mut answered = ANSWERED.to_vec();
        if role != Role::Bot {
            answered.extend(OWNERS_AND_TIMES.iter().map(|&call| (call, 0)));
            if !kernel::is_listener_taken() {
                always.extend(MODES.iter().map(|&(call, _)| call));
            }
        }
        if role == Role::Download {
            always.extend(NETWORK);
        }
        let refusal = SeccompAction::Errno(ENOSYS as u32);
        let filter = compile(conditional(role).into_iter(), SeccompAction::Allow, refusal)?;
        ranges::allow_too(ranges::answer_too(filter, &answered)?, always)
    })
}

pub(super) fn brokered() -> io::Result<&'static BpfProgram> {
    static FILTER: OnceLock<io::Result<BpfProgram>> = OnceLock::new();
    once(&FILTER, || {
        // seccompiler has no action for a notification, so another stands in for it and is replaced.
        let mut calls = Vec::from_iter(MODES.iter().map(|&(call, _)| call));
        if !kernel::allows_moves() {
            calls.extend(MOVES);
        }
        let calls = calls.into_iter().map(|call| (call, Vec::new()));
        let mut filter = compile(calls, SeccompAction::Trace(0), SeccompAction::Allow)?;
        for instruction in filter
            .iter_mut()
            .filter(|instruction| instruction.k == SECCOMP_RET_TRACE)
        {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
        Ok(filter)
    })
}

fn once(
    filter: &'static OnceLock<io::Result<BpfProgram>>,
    make: impl FnOnce() -> io::Result<BpfProgram>,
) -> io::Result<&'static BpfProgram> {
    filter.get_or_init(make).as_ref().map_err(io::Error::other)
}

fn compile(
    calls: impl Iterator<Item = (c_long, Vec<Test>)>,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> io::Result<BpfProgram> {
    let rule = |(index, mask, value): Test| {
        let [mask, value] = [mask, value].map(|bits| u64::from(bits.cast_unsigned()));
        let test = SeccompCondition::new(
            index,
            SeccompCmpArgLen::Dword,
            SeccompCmpOp::MaskedEq(mask),
            value,
        );
        SeccompRule::new(vec![test?])
    };
    let architecture = ARCHITECTURE.ok_or(io::ErrorKind::Unsupported)?;
    let rules = calls
        .map(|(call, tests)| Ok((call, tests.into_iter().map(rule).collect::<Result<_, _>>()?)));
    (rules.collect::<Result<BTreeMap<_, _>, BackendError>>())
        .and_then(|rules| SeccompFilter::new(rules, otherwise, on_match, architecture)?.try_into())
        .map_err(io::Error::other)
}
