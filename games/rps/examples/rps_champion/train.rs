//! Trains the judge: play some matches, learn to forecast the opponents in them, and again.

use std::io;

use joute_game::seed;
use joute_rps::champion::judge::{Judge, Reasoning};
use joute_rps::champion::{self, Panel};
use joute_rps::{ByThrow, Payoff, Throw};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::gradient::{Adam, backpropagate};
use crate::measure::margin;
use crate::medley;
use crate::opponent::{Opponent, Throws};

/// Matches replayed side by side, so that a step does not follow one opponent.
const REPLAYS: usize = 32;
const ROUNDS_A_STEP: usize = 4;
const STEPS_A_GENERATION: usize = 1500;
const GENERATIONS_KEPT: usize = 10;
const MEDLEYS: usize = 8;
const FIRST_RATE: f32 = 0.01;
/// Pulls each expert's reputation towards none, so that records count for more than names.
const REPUTATION_DECAY: f32 = 0.02;

pub(crate) fn train(
    bots: &[Opponent],
    classes: &[Opponent],
    generations: usize,
) -> io::Result<Judge> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut judge = untrained(&mut rng);
    let mut adam = Adam::new(&mut judge);
    let mut matches = Vec::new();
    for generation in 0..generations {
        let seed = seed::derive(generation as u64, &[b"training"]);
        let play = |opponent: &Opponent, rounds, payoff| {
            opponent.play(champion::with_judge(judge.clone(), 0), rounds, payoff, seed)
        };
        let mut total = 0;
        for bot in bots {
            let throws = play(bot, 1000, Payoff::new(1, 0, -1))?;
            total += margin(&throws);
            matches.push(throws);
        }
        for class in classes {
            let payoff = Payoff::new([5, 3][generation % 2], 1, 0);
            matches.push(play(class, 120, payoff)?);
        }
        for _ in 0..MEDLEYS {
            matches.push(medley::play(champion::with_judge(judge.clone(), 0), 2500, rng.random()));
        }
        eprintln!("generation {generation}: return {}", total / bots.len() as i64);

        let kept =
            matches.len().saturating_sub(GENERATIONS_KEPT * matches.len() / (generation + 1));
        let rate = FIRST_RATE * (1.0 - generation as f32 / generations as f32);
        study(&mut judge, &mut adam, &matches[kept..], rate, &mut rng);
    }
    Ok(judge)
}

fn untrained(rng: &mut ChaCha8Rng) -> Judge {
    let mut judge = Judge::BLANK;
    judge.weights().for_each(|weight| *weight = rng.random_range(-0.4..0.4));
    for unit in &mut judge.units {
        unit.reputations.fill(0.0);
    }
    judge
}

struct Replay<'a> {
    panel: Panel,
    rest: &'a [(Throw, Throw)],
}

impl Replay<'_> {
    /// Half stop early, since a match may be short and its start is where most is to be learnt.
    fn any<'a>(matches: &'a [Throws], rng: &mut ChaCha8Rng) -> Replay<'a> {
        let throws = &matches[rng.random_range(0..matches.len())];
        let length = if rng.random() { throws.len() } else { rng.random_range(20..=100) };
        Replay { panel: Panel::default(), rest: &throws[..length] }
    }
}

fn study(judge: &mut Judge, adam: &mut Adam, matches: &[Throws], rate: f32, rng: &mut ChaCha8Rng) {
    let mut replays: Vec<_> = (0..REPLAYS).map(|_| Replay::any(matches, rng)).collect();
    let mut reasoning = Reasoning::BLANK;
    for _ in 0..STEPS_A_GENERATION {
        let mut slope = Judge::BLANK;
        for replay in &mut replays {
            for &(mine, theirs) in replay.rest.iter().take(ROUNDS_A_STEP) {
                let evidence = replay.panel.evidence();
                let odds = judge.forecast(evidence, &mut reasoning);
                backpropagate(judge, evidence, &reasoning, errors(odds, theirs), &mut slope);
                replay.panel.learn(mine, theirs);
            }
            match replay.rest.get(ROUNDS_A_STEP..) {
                Some(rest @ [_, ..]) => replay.rest = rest,
                _ => *replay = Replay::any(matches, rng),
            }
        }
        adam.step(judge, &mut slope, rate);
        for reputation in judge.units.iter_mut().flat_map(|unit| &mut unit.reputations) {
            *reputation *= 1.0 - rate * REPUTATION_DECAY;
        }
    }
}

/// The gradient of the cross-entropy.
fn errors(odds: ByThrow<f32>, theirs: Throw) -> ByThrow<f32> {
    ByThrow::from_fn(|throw| odds[throw] - f32::from(u8::from(throw == theirs)))
}
