//! The champion: an ensemble of experts, a network that weighs them, and a guard against being
//! outplayed.
//!
//! What is public here is for the `rps_champion` example, which trains the network.

mod advice;
mod contexts;
mod ensemble;
mod equilibrium;
mod guard;
pub mod math;
pub mod network;
mod opponent_models;
mod prediction;
mod recent;
mod record;
mod repeats;
mod stacks;

use joute_game::Bot;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::{Player, Strategy};
use crate::{ByThrow, History, Payoff, Throw};
pub use advice::EXPERTS;
pub use ensemble::{Ensemble, Features};
use equilibrium::Equilibrium;
use guard::Guard;
use network::{Activations, Network};

/// The most that is added at random to each throw's odds, so that close calls cannot be foreseen.
const JITTER: f32 = 0.02;

pub(super) fn trained(seed: u64) -> Box<dyn Bot> {
    with_network(network::TRAINED.clone(), seed)
}

pub fn with_network(network: Network, seed: u64) -> Box<dyn Bot> {
    Player::boxed(move || Champion::new(network.clone()), seed)
}

struct Champion {
    network: Network,
    activations: Activations,
    ensemble: Ensemble,
    guard: Guard,
    equilibrium: Option<Equilibrium>,
    /// The throw that the last forecast called for, played or not.
    called_for: Option<Throw>,
}

impl Champion {
    fn new(network: Network) -> Champion {
        Champion {
            network,
            activations: Activations::BLANK,
            ensemble: Ensemble::default(),
            guard: Guard::default(),
            equilibrium: None,
            called_for: None,
        }
    }
}

impl Strategy<Throw> for Champion {
    fn choose(&mut self, history: &History, rng: &mut ChaCha8Rng) -> Throw {
        let payoff = &history.payoff;
        let equilibrium = self
            .equilibrium
            .get_or_insert_with(|| Equilibrium::of(payoff));
        if let Some(last) = history.rounds().last() {
            self.ensemble.learn(last.mine, last.theirs);
            if let Some(throw) = self.called_for {
                let surplus = payoff.gain(throw, last.theirs) as f64 - equilibrium.floor;
                self.guard.learn(surplus as f32);
            }
        }
        let odds = self
            .network
            .forecast(self.ensemble.features(), &mut self.activations);
        let odds = ByThrow(odds.0.map(|odds| odds + JITTER * rng.random::<f32>()));
        let throw = *self.called_for.insert(best_reply(odds, payoff));
        if self.guard.is_outplayed() {
            equilibrium.draw(rng)
        } else {
            throw
        }
    }
}

fn best_reply(odds: ByThrow<f32>, payoff: &Payoff) -> Throw {
    let gain = ByThrow::from_fn(|mine| -> f64 {
        let share = |&theirs: &Throw| f64::from(odds[theirs]) * payoff.gain(mine, theirs) as f64;
        Throw::ALL.iter().map(share).sum()
    });
    Throw::ALL
        .into_iter()
        .fold(Throw::Rock, |a, b| if gain[b] > gain[a] { b } else { a })
}

#[cfg(test)]
mod tests {
    use joute_game::Side;
    use rand::SeedableRng;

    use super::*;
    use crate::Round;

    #[test]
    fn it_plays_the_equilibrium_against_an_opponent_that_knows_every_forecast() {
        const ROUNDS: u32 = 4000;
        let payoff = "0,-1,2,1,0,-1,-2,1,0".parse().unwrap();
        let mut history = History::new(Side::First, payoff, "champion", "seer");
        let mut champion = Champion::new(network::TRAINED.clone());
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..ROUNDS {
            let mine = champion.choose(&history, &mut rng);
            history.push(Round::new(
                mine,
                champion.called_for.unwrap().counter(),
                &payoff,
            ));
        }
        let shares = Throw::ALL.map(|throw| f64::from(history.me.moves[throw]) / f64::from(ROUNDS));
        for (share, odds) in shares.into_iter().zip([0.25, 0.5, 0.25]) {
            assert!((share - odds).abs() < 0.03, "{shares:?}");
        }
        assert!(history.me.score > -200, "{}", history.me.score);
    }
}
