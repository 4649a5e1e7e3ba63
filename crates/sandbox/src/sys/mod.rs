//! The system calls that no library offers safely.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
pub(crate) mod confine;
#[cfg(target_os = "linux")]
pub(crate) mod mounts;

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, getpid, setrlimit};

pub(crate) struct ResourceUsage {
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
}

/// Makes the command's process leave no core file, inherit no descriptor but its three, and die
/// with the thread that spawns it.
pub(crate) fn isolate(command: &mut Command) {
    let parent = getpid();
    let in_child = move || {
        // The kernel would otherwise let each of its sleeps run 50 µs over, on the bot's clock.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::set_current_timer_slack(Some(std::num::NonZero::<u64>::MIN));
        setrlimit(
            Resource::Core,
            Rlimit {
                current: Some(0),
                maximum: Some(0),
            },
        )?;
        tie_to(parent)
    };
    // SAFETY: between fork and exec the closure only makes system calls: it takes no lock and
    // allocates nothing.
    unsafe { command.pre_exec(in_child) };
}

#[cfg(target_os = "linux")]
fn tie_to(parent: Pid) -> io::Result<()> {
    use rustix::process::{Signal, getppid, set_parent_process_death_signal};

    // joute's own descriptors all close on exec; this is for those that it inherited. Kernels
    // before 5.11 refuse the call, and there they stay open.
    // SAFETY: the call takes only integers, and closes nothing before exec.
    unsafe {
        libc::syscall(
            libc::SYS_close_range,
            3,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
    set_parent_process_death_signal(Some(Signal::KILL))?;
    if getppid() == Some(parent) {
        Ok(())
    } else {
        Err(rustix::io::Errno::SRCH.into())
    }
}

/// Elsewhere the cleaner alone ends the bots of a joute that was killed.
#[cfg(not(target_os = "linux"))]
fn tie_to(_: Pid) -> io::Result<()> {
    Ok(())
}

/// Stops this thread from taking the processor from a bot at each character that the bot writes.
/// That saves most of a referee's wake-ups, and spoils its timings. Later children inherit it.
pub fn wait_politely() {
    // SAFETY: the call only reads the parameters, which are integers and must be zero for this policy.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::sched_setscheduler(0, libc::SCHED_BATCH, MaybeUninit::zeroed().as_ptr());
    }
}

/// rustix has this too, but cannot take the answer for a kernel thread, which is 0.
pub(crate) fn group_of(process: Pid) -> Option<Pid> {
    // SAFETY: the call takes and gives only integers.
    Pid::from_raw(unsafe { libc::getpgid(process.as_raw_pid()) }.max(0))
}

/// The processor time of all the threads that a process has had.
#[cfg(target_os = "linux")]
pub(crate) fn cpu_of(process: Pid) -> Option<Duration> {
    let mut clock = 0;
    let mut time = MaybeUninit::zeroed();
    // SAFETY: each pointer is to a live value of the type that its call writes, and a timespec
    // holds only integers, so it is valid zeroed.
    let time: libc::timespec = unsafe {
        let is_read = libc::clock_getcpuclockid(process.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, time.as_mut_ptr()) == 0;
        is_read.then(|| time.assume_init())?
    };
    Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn cpu_of(_: Pid) -> Option<Duration> {
    None
}

/// Waits for a child. Unlike the standard library's wait, this also says what the child used.
pub(crate) fn reap(child: Pid) -> io::Result<(ExitStatus, ResourceUsage)> {
    let mut status = 0;
    let mut usage = MaybeUninit::zeroed();
    // SAFETY: both pointers are to live values of the types that wait4 writes.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, usage.as_mut_ptr()) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: rusage holds only integers, so it was valid from the moment it was zeroed.
    Ok((
        ExitStatus::from_raw(status),
        unsafe { usage.assume_init() }.into(),
    ))
}

pub(crate) fn own_usage() -> ResourceUsage {
    let mut usage = MaybeUninit::zeroed();
    // SAFETY: the pointer is to a live rusage, which holds only integers and so is valid zeroed.
    unsafe {
        libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr());
        usage.assume_init().into()
    }
}

impl From<libc::rusage> for ResourceUsage {
    fn from(usage: libc::rusage) -> ResourceUsage {
        let duration = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
        };
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        ResourceUsage {
            cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
            peak_memory_bytes: usage.ru_maxrss as u64 * unit,
        }
    }
}
