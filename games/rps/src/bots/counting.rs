//! The bots that count their opponent's throws and expect more of the same.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::Strategy;
use crate::{ByThrow, History, Payoff, Throw};

pub(super) struct Frequency;

impl Strategy<Throw> for Frequency {
    fn choose(&mut self, history: &History, rng: &mut ChaCha8Rng) -> Throw {
        best_reply(&their_throws(history), &history.payoff, rng)
    }
}

/// The opponent's throws, by both throws of the round before.
#[derive(Default)]
pub(super) struct Markov(ByThrow<ByThrow<ByThrow<u64>>>);

impl Strategy<Throw> for Markov {
    fn choose(&mut self, history: &History, rng: &mut ChaCha8Rng) -> Throw {
        if let [.., before, last] = history.rounds() {
            self.0[before.mine][before.theirs][last.theirs] += 1;
        }
        let seen = history
            .rounds()
            .last()
            .map(|last| &self.0[last.mine][last.theirs]);
        let seen = seen.filter(|&seen| *seen != ByThrow::default());
        best_reply(seen.unwrap_or(&their_throws(history)), &history.payoff, rng)
    }
}

fn their_throws(history: &History) -> ByThrow<u64> {
    ByThrow::from_fn(|throw| history.opponent.moves[throw].into())
}

fn best_reply(seen: &ByThrow<u64>, payoff: &Payoff, rng: &mut ChaCha8Rng) -> Throw {
    let gain = ByThrow::from_fn(|mine| {
        Throw::ALL
            .iter()
            .map(|&theirs| seen[theirs] as i64 * payoff.gain(mine, theirs))
            .sum::<i64>()
    });
    let is_best = |throw: &Throw| gain.0.iter().all(|&other| gain[*throw] >= other);
    Throw::ALL
        .into_iter()
        .filter(is_best)
        .choose(rng)
        .expect("one of three gains is the greatest")
}
