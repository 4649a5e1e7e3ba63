//! Random numbers that follow `JOUTE_SEED`, so that a match can be played again.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

pub struct Random(DefaultHasher);

impl Random {
    pub fn from_environment() -> Random {
        let mut state = DefaultHasher::new();
        match std::env::var("JOUTE_SEED") {
            Ok(seed) => seed.hash(&mut state),
            Err(_) => RandomState::new().hash_one(0).hash(&mut state),
        }
        Random(state)
    }

    /// One of the choices, of which there must be some.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.0.write_u8(0);
        choices[self.0.finish() as usize % choices.len()]
    }
}
