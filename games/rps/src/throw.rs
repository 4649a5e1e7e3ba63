//! The three moves.

use std::fmt;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    pub const ALL: [Throw; 3] = [Throw::Rock, Throw::Paper, Throw::Scissors];

    pub fn parse(text: &[u8]) -> Option<Throw> {
        Throw::ALL
            .into_iter()
            .find(|throw| throw.word().as_bytes() == text)
    }

    pub const fn word(self) -> &'static str {
        match self {
            Throw::Rock => "rock",
            Throw::Paper => "paper",
            Throw::Scissors => "scissors",
        }
    }

    /// The throw that wins against this one.
    pub const fn counter(self) -> Throw {
        Throw::ALL[(self as usize + 1) % 3]
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// One value for each throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByThrow<T>(pub [T; 3]);

impl<T> ByThrow<T> {
    pub fn from_fn(value: impl FnMut(Throw) -> T) -> Self {
        ByThrow(Throw::ALL.map(value))
    }
}

impl<T> Index<Throw> for ByThrow<T> {
    type Output = T;

    fn index(&self, throw: Throw) -> &T {
        &self.0[throw as usize]
    }
}

impl<T> IndexMut<Throw> for ByThrow<T> {
    fn index_mut(&mut self, throw: Throw) -> &mut T {
        &mut self.0[throw as usize]
    }
}
