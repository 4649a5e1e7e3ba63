//! Where Landlock cannot keep signals inside, a filter lets them go only to the group's first
//! process, or to the whole group. That is enough for `abort`, and for Go to interrupt a goroutine.
//!
//! Neither id can come to mean a stranger, since joute reaps that process after the group's end.

use libc::{BPF_JEQ, BPF_JMP, BPF_RET, EPERM, SECCOMP_RET_ALLOW, SECCOMP_RET_ERRNO};
use seccompiler::sock_filter;

use super::ranges::{LOAD, OFFSET_OF_THE_CALL, instruction};

/// Of its low half, which is all that the kernel reads of an id.
const OFFSET_OF_THE_FIRST_ARGUMENT: u32 = 16;

/// It allocates nothing, since the id is known only after the fork. The main filter refuses the
/// calls of other architectures.
pub(super) fn filter(leader: i32) -> [sock_filter; 11] {
    let if_equal = |value: u32, yes, no| instruction(BPF_JMP | BPF_JEQ, value, yes, no);
    [
        instruction(LOAD, OFFSET_OF_THE_CALL, 0, 0),
        if_equal(libc::SYS_tgkill as u32, 5, 0),
        if_equal(libc::SYS_tkill as u32, 4, 0),
        if_equal(libc::SYS_kill as u32, 0, 6),
        // `kill` can name the group.
        instruction(LOAD, OFFSET_OF_THE_FIRST_ARGUMENT, 0, 0),
        if_equal(0, 4, 0),
        if_equal((-leader).cast_unsigned(), 3, 0),
        // Each of the three can name the process.
        instruction(LOAD, OFFSET_OF_THE_FIRST_ARGUMENT, 0, 0),
        if_equal(leader.cast_unsigned(), 1, 0),
        instruction(BPF_RET, SECCOMP_RET_ERRNO | EPERM as u32, 0, 0),
        instruction(BPF_RET, SECCOMP_RET_ALLOW, 0, 0),
    ]
}
