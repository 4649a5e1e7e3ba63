//! Trains the network: play some matches, learn to forecast the opponents in them, and again.

use std::io;
use std::rc::Rc;
use std::sync::Arc;

use joute_game::seed;
use joute_rps::champion::network::Network;
use joute_rps::{champion, payoff};

use crate::learner::Learner;
use crate::measure::margin;
use crate::opponent::Opponent;
use crate::switching;

const SCRIPTS_A_GENERATION: usize = 120;
const SWITCHING_MATCHES: u8 = 5;
const STEPS_A_GENERATION: usize = 1200;
const FIRST_RATE: f32 = 0.004;

pub(crate) fn train(
    mut scripts: Vec<Opponent>,
    classes: &[Opponent],
    generations: usize,
) -> io::Result<Network> {
    // Names that are alike are often versions of one script, which would fill a generation.
    scripts.sort_by_cached_key(|script| seed::derive(0, &[script.name.as_bytes()]));
    let mut scripts = scripts.iter().cycle();
    let mut learner = Learner::new();
    let mut matches = Vec::new();
    for generation in 0..generations {
        let seed = seed::derive(generation as u64, &[b"training"]);
        let network = Arc::new(learner.network.clone());
        let champion = || champion::with_network(Arc::clone(&network), 0);
        let mut total = 0;
        for script in scripts.by_ref().take(SCRIPTS_A_GENERATION) {
            match script.play(champion(), 1000, payoff(1, 0, -1), seed) {
                Ok(throws) => {
                    total += margin(&throws);
                    matches.push(Rc::new(throws));
                }
                Err(error) => eprintln!("left out: {error}"),
            }
        }
        for class in classes {
            let payoff = payoff([5, 3][generation % 2], 1, 0);
            matches.push(Rc::new(class.play(champion(), 120, payoff, seed)?));
        }
        for number in 0..SWITCHING_MATCHES {
            let seed = seed::derive(seed, &[&[number]]);
            matches.push(Rc::new(switching::play(champion(), 2500, seed)));
        }
        let mean = total / SCRIPTS_A_GENERATION as i64;
        eprintln!("generation {generation}: {mean:+} a match against its scripts");

        let rate = FIRST_RATE * (1.0 - generation as f32 / generations as f32);
        for _ in 0..STEPS_A_GENERATION {
            learner.step(&matches, rate);
        }
    }
    Ok(learner.network)
}
