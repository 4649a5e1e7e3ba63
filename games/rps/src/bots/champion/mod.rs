//! The champion: an ensemble of experts, a network that weighs them, and a guard against being
//! outplayed.
//!
//! What is public here is for the `rps_champion` example, which trains the network.

mod advice;
mod context;
mod counts;
mod ensemble;
mod equilibrium;
mod form;
mod guard;
pub mod math;
pub mod network;
mod opponent_models;
mod prediction;
mod recent;
mod record;
mod repeats;
mod reply;
mod scoreboard;
mod stacks;

use std::sync::Arc;

use joute_game::Bot;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::{Player, Strategy};
use crate::{ByThrow, History, Throw};
pub use advice::EXPERTS;
pub use ensemble::{Ensemble, Features, MATCH_FEATURES};
use equilibrium::Equilibrium;
use guard::Guard;
use network::{Activations, Network};
use reply::best_reply;

/// The most that is added at random to each throw's odds, so that close calls cannot be foreseen.
const JITTER: f32 = 0.02;

pub(super) fn trained(seed: u64) -> Box<dyn Bot> {
    with_network(Arc::clone(&network::TRAINED), seed)
}

pub fn with_network(network: Arc<Network>, seed: u64) -> Box<dyn Bot> {
    Player::boxed(move || Champion::new(Arc::clone(&network)), seed)
}

struct Champion {
    network: Arc<Network>,
    activations: Box<Activations>,
    ensemble: Box<Ensemble>,
    /// The last forecast.
    odds: ByThrow<f32>,
    guard: Guard,
    equilibrium: Option<Equilibrium>,
    /// The throw that the last forecast called for, played or not.
    called_for: Option<Throw>,
}

impl Champion {
    fn new(network: Arc<Network>) -> Champion {
        Champion {
            network,
            activations: Box::new(Activations::BLANK),
            ensemble: Box::default(),
            odds: ByThrow::default(),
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
            self.ensemble.learn(last.mine, last.theirs, self.odds);
            if let Some(throw) = self.called_for {
                let surplus = payoff.gain(throw, last.theirs) as f64 - equilibrium.floor;
                self.guard.learn(surplus as f32);
            }
        }
        self.odds = self
            .network
            .forecast(self.ensemble.features(), &mut self.activations);
        let odds = ByThrow(self.odds.0.map(|odds| odds + JITTER * rng.random::<f32>()));
        let throw = *self.called_for.insert(best_reply(odds, payoff));
        if self.guard.is_outplayed() {
            equilibrium.draw(rng)
        } else {
            throw
        }
    }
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
        let mut champion = Champion::new(Arc::clone(&network::TRAINED));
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
