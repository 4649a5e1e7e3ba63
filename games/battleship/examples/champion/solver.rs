//! Solves the game between a placer and a shooter, by smoothed fictitious play.
//!
//! Each round, a shooter is fitted to the present placement and sinks fleets from it. The placer's
//! next move is a soft best response to all the shooters so far: a feature's weight grows
//! exponentially with the shots that it has gained against them. The solution is the mean of the
//! later rounds.

use std::collections::BTreeMap;

use joute_battleship::Fleet;
use joute_battleship::bots::{Feature, Placement};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::fitted::{Fitted, Tactics};
use crate::shooters::Shooter;

const SEED: u64 = 2;
/// Pulls the estimate for a rare feature towards no gain, as if from this many more fleets.
const DOUBT: f64 = 20.0;
/// The fitted shooter's share of the games, for each shot that the fleets fall short by.
const SHARE_PER_SHOT: f64 = 0.15;

/// What the placer plays for.
pub(crate) struct Goal {
    /// The built-in shooters that it meets, each with its part of the games that the fitted shooter
    /// leaves to them.
    pub(crate) built_ins: &'static [(&'static str, f64)],
    /// The further its fleets fall short of this many shots against the fitted shooter, the larger
    /// that shooter's share of the games.
    pub(crate) safe_shots: f64,
    /// Shots of survival that it gives up for one more nat of entropy.
    pub(crate) temperature: f64,
    /// What a gain of one shot in one round adds to the logarithm of a feature's weight. If it is
    /// too large for the fitted shooter's share, the two sides chase each other and never settle.
    pub(crate) step: f64,
    pub(crate) rounds: u32,
    /// In each round.
    pub(crate) fleets: usize,
}

pub(crate) const MINIMAX: Goal = Goal {
    built_ins: &[],
    safe_shots: f64::INFINITY,
    temperature: 0.02,
    step: 0.04,
    rounds: 300,
    fleets: 1_000,
};

pub(crate) const CHAMPION: Goal = Goal {
    built_ins: &[("density", 0.25), ("hunter", 0.5), ("champion", 0.25)],
    safe_shots: 37.7,
    temperature: 0.03,
    step: 0.12,
    rounds: 200,
    fleets: 700,
};

/// The logarithm of each feature's weight.
type Merits = BTreeMap<Feature, f64>;

pub(crate) fn solve(goal: &Goal) -> Placement {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut merits = Merits::new();
    let mut mean_merits = Merits::new();
    let early_rounds = goal.rounds / 2;
    for round in 0..goal.rounds {
        let placement = placement(&merits);
        let fleets: Vec<Fleet> = (0..goal.fleets).map(|_| placement.draw(&mut rng)).collect();
        let payoffs = payoffs(goal, &placement, &fleets, &mut rng);
        for (feature, gain) in gains(&fleets, &payoffs) {
            *merits.entry(feature).or_default() += goal.step * gain;
        }
        if round >= early_rounds {
            for (&feature, merit) in &merits {
                let share = merit / f64::from(goal.rounds - early_rounds);
                *mean_merits.entry(feature).or_default() += share;
            }
        }
    }
    placement(&mean_merits)
}

fn placement(merits: &Merits) -> Placement {
    let weights = merits.iter().map(|(&it, merit)| (it, merit.exp() as f32));
    Placement::new(weights.collect())
}

/// The shots that each fleet lasts, less a charge for being likely.
fn payoffs(goal: &Goal, placement: &Placement, fleets: &[Fleet], rng: &mut ChaCha8Rng) -> Vec<f64> {
    let charge = |&fleet: &Fleet| {
        let features = Feature::all_in(fleet).into_iter();
        let weight: f32 = features.map(|it| placement.weight(it)).product();
        -goal.temperature * f64::from(weight).ln()
    };
    let mut payoffs: Vec<f64> = fleets.iter().map(charge).collect();

    let mut play = |mut shooter: Shooter| {
        let sink = |&fleet| shooter.shots_to_sink(fleet, rng) as f64;
        let shots: Vec<f64> = fleets.iter().map(sink).collect();
        print!("{shooter} {:.1}  ", mean(&shots));
        shots
    };
    let mut pay = |shots: Vec<f64>, share: f64| {
        for (payoff, shots) in payoffs.iter_mut().zip(shots) {
            *payoff += share * shots;
        }
    };
    let fitted = Fitted::to(placement, Tactics::PLAIN);
    let shots = play(Shooter::Fitted(Box::new(fitted)));
    let fitted_share = (SHARE_PER_SHOT * (goal.safe_shots - mean(&shots))).clamp(0.0, 1.0);
    pay(shots, fitted_share);
    for &(name, part) in goal.built_ins {
        pay(play(Shooter::BuiltIn(name)), part * (1.0 - fitted_share));
    }
    println!();
    payoffs
}

/// How much more than the mean a fleet is paid when it has each feature.
fn gains(fleets: &[Fleet], payoffs: &[f64]) -> impl Iterator<Item = (Feature, f64)> {
    let mean = mean(payoffs);
    let mut samples = BTreeMap::<Feature, Vec<f64>>::new();
    for (&fleet, payoff) in fleets.iter().zip(payoffs) {
        for feature in Feature::all_in(fleet) {
            samples.entry(feature).or_default().push(payoff - mean);
        }
    }
    let gain = |sample: Vec<f64>| sample.iter().sum::<f64>() / (sample.len() as f64 + DOUBT);
    samples
        .into_iter()
        .map(move |(feature, sample)| (feature, gain(sample)))
}

fn mean(sample: &[f64]) -> f64 {
    sample.iter().sum::<f64>() / sample.len() as f64
}
