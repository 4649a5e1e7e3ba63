//! Moves that come out otherwise than they were meant.

use std::fmt;
use std::str::FromStr;

use joute_game::{BySide, seed};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::Move;

/// The probability that a move is turned into the next one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Noise(f64);

/// One round's moves.
#[derive(Clone, Copy)]
pub struct Played<M> {
    /// As the bots gave them.
    pub meant: BySide<M>,
    /// After any noise. These are paid, and told to both bots.
    pub moves: BySide<M>,
}

impl<M: Move> Played<M> {
    pub(crate) fn flips(&self) -> BySide<bool> {
        BySide::from_fn(|side| self.meant[side] != self.moves[side])
    }
}

impl Noise {
    pub(crate) fn is_some(self) -> bool {
        self.0 > 0.0
    }

    /// Turns each round's moves into those that are played. The bots' own seeds tell nothing of it.
    pub(crate) fn in_match<M: Move>(self, match_seed: u64) -> impl FnMut(BySide<M>) -> Played<M> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed::derive(match_seed, &[b"noise"]));
        move |meant| {
            let moves = meant.map(|meant| {
                // Records depend on these draws, so they do not go through rand's distributions.
                if self.is_some() && f64::from(rng.next_u32()) < self.0 * (1_u64 << 32) as f64 {
                    M::ALL[(meant.index() + 1) % M::ALL.len()]
                } else {
                    meant
                }
            });
            Played { meant, moves }
        }
    }
}

impl FromStr for Noise {
    type Err = String;

    fn from_str(text: &str) -> Result<Noise, String> {
        match text.parse::<f64>() {
            // -0 would be a second spelling of 0.
            Ok(odds @ 0.0..=1.0) => Ok(Noise(odds.abs())),
            _ => Err(format!(
                "{text:?} is not a probability from 0 to 1, such as 0.05"
            )),
        }
    }
}

impl fmt::Display for Noise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
