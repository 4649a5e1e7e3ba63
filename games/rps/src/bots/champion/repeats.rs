//! Experts that find the longest repeat of the latest rounds, and expect what followed it.

use super::prediction::Prediction;
use crate::Throw;

/// How far back a repeat is looked for. It bounds the time that a move takes.
const REACH: usize = 1024;
const NEAR: usize = 32;

/// A round is a byte with my throw in one pair of bits and theirs in another.
const MINE: u8 = 0b1100;
const THEIRS: u8 = 0b0011;
const COMPARED: [u8; 3] = [MINE, THEIRS, MINE | THEIRS];

pub(super) struct Repeats {
    /// Newest first.
    rounds: Vec<u8>,
    /// For each comparison and age: how many rounds just before that one match the latest rounds.
    lengths: [[u8; REACH]; COMPARED.len()],
}

impl Repeats {
    pub(super) const EXPERTS: usize = 6 * COMPARED.len();

    pub(super) fn new() -> Repeats {
        Repeats {
            rounds: Vec::with_capacity(REACH),
            lengths: [[0; REACH]; COMPARED.len()],
        }
    }

    pub(super) fn learn(&mut self, mine: Throw, theirs: Throw) {
        let latest = (mine as u8) << 2 | theirs as u8;
        self.rounds.truncate(REACH - 1);
        for (bits, lengths) in COMPARED.iter().zip(&mut self.lengths) {
            for (length, round) in lengths.iter_mut().zip(&self.rounds) {
                *length = if (round ^ latest) & bits == 0 {
                    length.saturating_add(1)
                } else {
                    0
                };
            }
        }
        self.rounds.insert(0, latest);
    }

    pub(super) fn advise(&self, say: &mut impl FnMut(Prediction)) {
        for lengths in &self.lengths {
            let [newest, oldest] = longest(lengths);
            let [near, _] = longest(&lengths[..NEAR]);
            for age in [newest, oldest, near] {
                let sequel = age.map(|age| usize::from(self.rounds[age]));
                for shift in [2, 0] {
                    let throw = sequel.map(|round| Throw::ALL[round >> shift & 0b11]);
                    say(throw.map(Prediction::towards).unwrap_or_default());
                }
            }
        }
    }
}

/// The ages of the newest and the oldest of the longest repeats, if there is any repeat.
fn longest(lengths: &[u8]) -> [Option<usize>; 2] {
    // Whole blocks are searched first, which vector code does at once.
    let greatest = |lengths: &[u8]| lengths.iter().copied().fold(0, u8::max);
    let longest = greatest(lengths).max(1);
    let blocks = lengths.as_chunks::<NEAR>().0.iter().enumerate();
    let ages = blocks
        .filter(|(_, block)| greatest(*block) == longest)
        .flat_map(|(number, _)| number * NEAR..(number + 1) * NEAR)
        .filter(|&age| lengths[age] == longest);
    [ages.clone().next(), ages.clone().next_back()]
}
