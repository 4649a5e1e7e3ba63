//! Allows runs of neighbouring system calls with two instructions each, where seccompiler would
//! spend five on every call. The kernel compiles a filter at each start, in time with its length.

use std::io;

use libc::{
    BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JGT, BPF_JMP, BPF_LD, BPF_RET, BPF_W, SECCOMP_RET_ALLOW,
    SECCOMP_RET_ERRNO, c_int, c_long,
};
use seccompiler::{BpfProgram, sock_filter};

pub(super) const LOAD: u32 = BPF_LD | BPF_W | BPF_ABS;
pub(super) const OFFSET_OF_THE_CALL: u32 = 0;

/// The filter ends in its verdict on the calls that it does not name. These now escape that verdict.
pub(super) fn allow_too(mut filter: BpfProgram, mut calls: Vec<c_long>) -> io::Result<BpfProgram> {
    let verdict = take_verdict(&mut filter)?;
    calls.sort_unstable();
    let runs = Vec::from_iter(calls.chunk_by(|call, next| next - call <= 1));

    filter.push(instruction(LOAD, OFFSET_OF_THE_CALL, 0, 0));
    for (index, run) in runs.iter().enumerate() {
        let first = run[0] as u32;
        let last = run[run.len() - 1] as u32;
        let past_the_verdict = 2 * (runs.len() - index) - 1;
        let jump = u8::try_from(past_the_verdict).map_err(io::Error::other)?;
        // Below this run, a call is in none; above it, the next run decides.
        filter.push(instruction(BPF_JMP | BPF_JGE, first, 0, jump));
        filter.push(instruction(BPF_JMP | BPF_JGT, last, 0, jump));
    }
    filter.extend([verdict, instruction(BPF_RET, SECCOMP_RET_ALLOW, 0, 0)]);
    Ok(filter)
}

/// These calls now do nothing and give that error number, which for 0 is a success.
pub(super) fn answer_too(
    mut filter: BpfProgram,
    answers: &[(c_long, c_int)],
) -> io::Result<BpfProgram> {
    let verdict = take_verdict(&mut filter)?;
    filter.push(instruction(LOAD, OFFSET_OF_THE_CALL, 0, 0));
    for &(call, error) in answers {
        filter.push(instruction(BPF_JMP | BPF_JEQ, call as u32, 0, 1));
        filter.push(instruction(BPF_RET, SECCOMP_RET_ERRNO | error as u32, 0, 0));
    }
    filter.push(verdict);
    Ok(filter)
}

fn take_verdict(filter: &mut BpfProgram) -> io::Result<sock_filter> {
    let verdict = filter.pop().filter(|last| u32::from(last.code) == BPF_RET);
    verdict.ok_or_else(|| io::Error::other("a filter does not end in a verdict"))
}

/// A jump skips `jt` instructions if its test is true, and `jf` if not.
pub(super) fn instruction(code: u32, k: u32, jt: u8, jf: u8) -> sock_filter {
    sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFUSED: u32 = 7;

    fn verdict(filter: &[sock_filter], call: u32) -> u32 {
        let sock_filter { code, jt, jf, k } = filter[0];
        let is_true = match u32::from(code) {
            BPF_RET => return k,
            LOAD => true,
            code if code == BPF_JMP | BPF_JGE => call >= k,
            _ => call > k,
        };
        verdict(
            &filter[1 + usize::from(if is_true { jt } else { jf })..],
            call,
        )
    }

    #[test]
    fn exactly_the_given_calls_are_allowed() {
        let calls = vec![9, 1, 2, 3, 3, 5, 8, 400];
        let filter = allow_too(vec![instruction(BPF_RET, REFUSED, 0, 0)], calls.clone()).unwrap();
        for call in (0..500).chain([0x4000_0001, u32::MAX]) {
            let expected = if calls.contains(&call.into()) {
                SECCOMP_RET_ALLOW
            } else {
                REFUSED
            };
            assert_eq!(verdict(&filter, call), expected, "{call}");
        }
    }
}
