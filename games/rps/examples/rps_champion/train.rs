//! Trains the network: play some matches, learn to forecast the opponents in them, and again.

use std::io;

use joute_game::seed;
use joute_rps::champion::network::{Activations, Network};
use joute_rps::champion::{self, Ensemble};
use joute_rps::{ByThrow, Throw};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::gradient::{Adam, backpropagate};
use crate::measure::margin;
use crate::opponent::{Opponent, Throws};
use crate::switching;

/// Matches replayed side by side, so that a step does not follow one opponent.
const REPLAYS: usize = 32;
const ROUNDS_A_STEP: usize = 4;
const STEPS_A_GENERATION: usize = 1500;
const GENERATIONS_KEPT: usize = 10;
const SWITCHING_MATCHES: usize = 8;
const FIRST_RATE: f32 = 0.01;
/// Pulls each expert's bias towards none, so that records count for more than names.
const BIAS_DECAY: f32 = 0.02;

pub(crate) fn train(
    bots: &[Opponent],
    classes: &[Opponent],
    generations: usize,
) -> io::Result<Network> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut network = untrained(&mut rng);
    let mut adam = Adam::new(&mut network);
    let mut matches = Vec::new();
    for generation in 0..generations {
        let seed = seed::derive(generation as u64, &[b"training"]);
        let play = |opponent: &Opponent, rounds, payoff| {
            opponent.play(
                champion::with_network(network.clone(), 0),
                rounds,
                payoff,
                seed,
            )
        };
        let mut total = 0;
        for bot in bots {
            let throws = play(bot, 1000, joute_rps::payoff(1, 0, -1))?;
            total += margin(&throws);
            matches.push(throws);
        }
        for class in classes {
            let payoff = joute_rps::payoff([5, 3][generation % 2], 1, 0);
            matches.push(play(class, 120, payoff)?);
        }
        for _ in 0..SWITCHING_MATCHES {
            matches.push(switching::play(
                champion::with_network(network.clone(), 0),
                2500,
                rng.random(),
            ));
        }
        eprintln!(
            "generation {generation}: return {}",
            total / bots.len() as i64
        );

        let kept = matches
            .len()
            .saturating_sub(GENERATIONS_KEPT * matches.len() / (generation + 1));
        let rate = FIRST_RATE * (1.0 - generation as f32 / generations as f32);
        fit(&mut network, &mut adam, &matches[kept..], rate, &mut rng);
    }
    Ok(network)
}

fn untrained(rng: &mut ChaCha8Rng) -> Network {
    let mut network = Network::BLANK;
    network
        .weights()
        .for_each(|weight| *weight = rng.random_range(-0.4..0.4));
    for unit in &mut network.units {
        unit.predictor_biases.fill(0.0);
    }
    network
}

struct Replay<'a> {
    ensemble: Ensemble,
    rest: &'a [(Throw, Throw)],
}

impl Replay<'_> {
    /// Half stop early, since a match may be short and its start is where most is to be learnt.
    fn any<'a>(matches: &'a [Throws], rng: &mut ChaCha8Rng) -> Replay<'a> {
        let throws = &matches[rng.random_range(0..matches.len())];
        let length = if rng.random() {
            throws.len()
        } else {
            rng.random_range(20..=100)
        };
        Replay {
            ensemble: Ensemble::default(),
            rest: &throws[..length],
        }
    }
}

fn fit(
    network: &mut Network,
    adam: &mut Adam,
    matches: &[Throws],
    rate: f32,
    rng: &mut ChaCha8Rng,
) {
    let mut replays: Vec<_> = (0..REPLAYS).map(|_| Replay::any(matches, rng)).collect();
    let mut activations = Activations::BLANK;
    for _ in 0..STEPS_A_GENERATION {
        let mut slope = Network::BLANK;
        for replay in &mut replays {
            for &(mine, theirs) in replay.rest.iter().take(ROUNDS_A_STEP) {
                let features = replay.ensemble.features();
                let odds = network.forecast(features, &mut activations);
                backpropagate(
                    network,
                    features,
                    &activations,
                    errors(odds, theirs),
                    &mut slope,
                );
                replay.ensemble.learn(mine, theirs);
            }
            match replay.rest.get(ROUNDS_A_STEP..) {
                Some(rest @ [_, ..]) => replay.rest = rest,
                _ => *replay = Replay::any(matches, rng),
            }
        }
        adam.step(network, &mut slope, rate);
        for bias in network
            .units
            .iter_mut()
            .flat_map(|unit| &mut unit.predictor_biases)
        {
            *bias *= 1.0 - rate * BIAS_DECAY;
        }
    }
}

/// The gradient of the cross-entropy.
fn errors(odds: ByThrow<f32>, theirs: Throw) -> ByThrow<f32> {
    ByThrow::from_fn(|throw| odds[throw] - f32::from(u8::from(throw == theirs)))
}
