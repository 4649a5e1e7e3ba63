//! What this kernel offers, where machines differ. Each thing is tried once.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::sys::confine;
use crate::sys::mounts::Mounts;

/// Linux 5.19.
const FIRST_LANDLOCK_WITH_MOVES: u32 = 2;
/// Linux 6.12.
const FIRST_LANDLOCK_WITH_SIGNAL_SCOPE: u32 = 6;

static LANDLOCK: LazyLock<Option<u32>> = LazyLock::new(confine::landlock_version);

/// Whether Landlock ever lets a file move from one folder to another.
pub(super) fn allows_moves() -> bool {
    *LANDLOCK >= Some(FIRST_LANDLOCK_WITH_MOVES)
}

pub(super) fn keeps_signals_inside() -> bool {
    *LANDLOCK >= Some(FIRST_LANDLOCK_WITH_SIGNAL_SCOPE)
}

/// A process can be under only one seccomp listener, and WSL2's mirrored networking has one.
pub(super) fn is_listener_taken() -> bool {
    static IS_TAKEN: LazyLock<bool> = LazyLock::new(|| {
        confine::try_listener().is_err_and(|error| error.kind() == io::ErrorKind::ResourceBusy)
    });
    *IS_TAKEN
}

/// Why a process cannot have read-only mounts of its own, if it cannot.
pub(super) fn read_only_mounts_error() -> Option<&'static io::Error> {
    static ERROR: LazyLock<Option<io::Error>> =
        LazyLock::new(|| try_mounts(Mounts::read_only_except(&[], Path::new("/"))).err());
    ERROR.as_ref()
}

pub(super) fn can_replace_shared_memory() -> bool {
    static CAN: LazyLock<bool> =
        LazyLock::new(|| try_mounts(Mounts::with_shared_memory_in("/dev/shm".as_ref())).is_ok());
    *CAN
}

fn try_mounts(mounts: io::Result<Mounts>) -> io::Result<()> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", ":"]).stdin(Stdio::null());
    mounts?.on_exec(&mut shell);
    shell.status().map(drop)
}
