//! Sound input, damaged at random, for each parser that joute has of its own.
//!
//! The cases are seeded. `JOUTE_FUZZ=1000` runs a thousand times as many.

mod commands;
mod games;
mod mutation;
mod samples;

use std::env;
use std::panic::{self, AssertUnwindSafe};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

type Rng = ChaCha8Rng;

/// `check` says whether the input was accepted. Some must be, or the cases have stopped going deep.
fn fuzz(
    cases: u64,
    mut damaged: impl FnMut(u64, &mut Rng) -> Vec<u8>,
    mut check: impl FnMut(u64, &[u8]) -> bool,
) {
    let factor = env::var("JOUTE_FUZZ").map_or(1, |it| it.parse().expect("JOUTE_FUZZ is a number"));
    let mut accepted = 0;
    for case in 0..cases * factor {
        let input = damaged(case, &mut Rng::seed_from_u64(case));
        match panic::catch_unwind(AssertUnwindSafe(|| check(case, &input))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panic!(
                "case {case}: {}",
                input[..input.len().min(4000)].escape_ascii()
            ),
        }
    }
    println!("{accepted} of {} were accepted", cases * factor);
    assert!(accepted * 20 >= cases * factor);
}

/// Each item in turn.
fn cycled<T>(items: &[T], case: u64) -> &T {
    &items[case as usize % items.len()]
}
