//! The champion: a friend until it is wronged, which then learns how its opponent works and plays
//! the best reply.
//!
//! It uses only sums, products and quotients of floats, which are the same on every machine. What is
//! public here is for the `dilemma_champion` example, through which it is tuned.

mod memory;
mod model;
mod planner;
mod tuning;

use joute_game::Bot;
use joute_matrix::{Player, Strategy};
use rand::rngs::ChaCha8Rng;

use crate::{History, Payoff, Stance};
use model::Gains;
use planner::Planner;
pub use tuning::Tuning;

pub(super) fn trained(seed: u64) -> Box<dyn Bot> {
    let tuning = include_str!("tuning.txt").parse();
    with_tuning(tuning.expect("training writes every value"), seed)
}

pub fn with_tuning(tuning: Tuning, seed: u64) -> Box<dyn Bot> {
    Player::boxed(
        move || Champion {
            tuning,
            planner: None,
        },
        seed,
    )
}

struct Champion {
    tuning: Tuning,
    /// Made in the first round, once the payoffs are known.
    planner: Option<Planner>,
}

impl Strategy<Stance> for Champion {
    fn choose(&mut self, history: &History, _: &mut ChaCha8Rng) -> Stance {
        let new_planner = || Planner::new(scaled(&history.payoff), self.tuning);
        let planner = self.planner.get_or_insert_with(new_planner);
        if let Some(last) = history.rounds().last() {
            planner.learn(last.mine, last.theirs);
        }
        planner.choose()
    }
}

fn scaled(payoff: &Payoff) -> Gains {
    let range = (payoff.most() - payoff.least()).max(1) as f64;
    let gain = |mine, theirs| (payoff.gain(mine, theirs) - payoff.least()) as f64 / range;
    Stance::BOTH.map(|mine| Stance::BOTH.map(|theirs| gain(mine, theirs)))
}
