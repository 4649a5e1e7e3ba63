//! Teaches the network to forecast the opponents of recorded matches.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use joute_rps::champion::Ensemble;
use joute_rps::champion::network::{Activations, Network};
use joute_rps::{ByThrow, Throw};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::adam::Adam;
use crate::gradient::backpropagate;
use crate::measure::margin;
use crate::opponent::Throws;

/// Matches replayed side by side, so that the steps do not follow a few opponents.
const REPLAYS: usize = 192;
const REPLAYS_A_STEP: usize = 16;
const ROUNDS_A_REPLAY: usize = 8;
/// Pulls the weights towards none, so that a predictor's record counts for more than its name.
const WEIGHT_DECAY: f32 = 0.03;

pub(crate) struct Learner {
    pub(crate) network: Network,
    adam: Adam,
    replays: VecDeque<Replay>,
    rng: ChaCha8Rng,
}

impl Learner {
    pub(crate) fn new() -> Learner {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut network = Network::BLANK;
        for weight in network.weights() {
            *weight = rng.random_range(-0.3..0.3);
        }
        network.predictor_biases = Network::BLANK.predictor_biases;
        Learner {
            adam: Adam::new(&mut network),
            network,
            replays: VecDeque::new(),
            rng,
        }
    }

    pub(crate) fn step(&mut self, matches: &[Rc<Throws>], rate: f32) {
        while self.replays.len() < REPLAYS {
            self.replays.push_back(Replay::any(matches, &mut self.rng));
        }
        let mut activations = Activations::BLANK;
        let mut slope = Network::BLANK;
        for _ in 0..REPLAYS_A_STEP {
            let mut replay = self.replays.pop_front().expect("replays were added");
            for round in replay.rounds.by_ref().take(ROUNDS_A_REPLAY) {
                let (mine, theirs) = replay.throws[round];
                let features = replay.ensemble.features();
                let odds = self.network.forecast(features, &mut activations);
                let errors = errors(odds, theirs);
                backpropagate(&self.network, features, &activations, errors, &mut slope);
                replay.ensemble.learn(mine, theirs, odds);
            }
            if !replay.rounds.is_empty() {
                self.replays.push_back(replay);
            }
        }
        self.adam.step(&mut self.network, &mut slope, rate);
        for weight in self.network.weights() {
            *weight *= 1.0 - rate * WEIGHT_DECAY;
        }
    }
}

struct Replay {
    ensemble: Box<Ensemble>,
    throws: Rc<Throws>,
    rounds: Range<usize>,
}

impl Replay {
    /// Many stop early, since a match may be short. A match that was won almost whole has little to
    /// teach after its start, and so has one against chance.
    fn any(matches: &[Rc<Throws>], rng: &mut ChaCha8Rng) -> Replay {
        let throws = Rc::clone(&matches[rng.random_range(0..matches.len())]);
        let odds_of_whole = match 100 * margin(&throws) / throws.len() as i64 {
            95.. => 0.05,
            ..3 => 0.3,
            _ => 0.7,
        };
        let length = if rng.random_bool(odds_of_whole) {
            throws.len()
        } else {
            rng.random_range(20..=100).min(throws.len())
        };
        Replay {
            ensemble: Box::default(),
            throws,
            rounds: 0..length,
        }
    }
}

/// The gradient of the cross-entropy.
fn errors(odds: ByThrow<f32>, theirs: Throw) -> ByThrow<f32> {
    ByThrow::from_fn(|throw| odds[throw] - f32::from(u8::from(throw == theirs)))
}
