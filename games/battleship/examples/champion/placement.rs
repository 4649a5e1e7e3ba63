//! Finds the placement by self-play.
//!
//! Each round, several shooters sink fleets from the present placement, and each class of position
//! gains weight by how much longer its fleets lasted. One of them is fitted to the placement anew
//! each round, which punishes whatever has become predictable.

use std::collections::BTreeMap;

use joute_battleship::Ship;
use joute_battleship::champion::{Placement, PositionClass};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::fitted::Fitted;
use crate::shooters::Shooter;

const SEED: u64 = 2;
/// Further rounds gain against the other shooters what they lose against the fitted one.
const ROUNDS: u32 = 7;
const FLEETS: u32 = 5_000;
/// Shots of survival that the placement gives up for one more nat of entropy.
const TEMPERATURE: f64 = 0.195;
/// Pulls the estimate for a rare class towards no gain, as if from this many more fleets.
const DOUBT: f64 = 20.0;

pub(crate) fn find() -> Placement {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut merits = BTreeMap::<PositionClass, f64>::new();
    for round in 0..ROUNDS {
        let step = 5.0 / f64::from(round + 6);
        for (class, gain) in gains(&placement(&merits), &mut rng) {
            let merit = merits.entry(class).or_default();
            *merit += step * (gain - TEMPERATURE * *merit);
        }
    }
    placement(&merits)
}

fn placement(merits: &BTreeMap<PositionClass, f64>) -> Placement {
    Placement::new(|class| (1000.0 * merits.get(&class).unwrap_or(&0.0).exp()) as u16)
}

/// How many shots more than the mean a fleet lasts when it uses each class.
fn gains(placement: &Placement, rng: &mut ChaCha8Rng) -> Vec<(PositionClass, f64)> {
    let fleets: Vec<_> = (0..FLEETS).map(|_| placement.draw(rng)).collect();
    let shooters = [
        (Shooter::BuiltIn("champion"), 0.15),
        (Shooter::BuiltIn("density"), 0.35),
        (Shooter::BuiltIn("hunter"), 0.3),
        (
            Shooter::Fitted(Fitted::to(|rng| placement.draw(rng), rng)),
            0.2,
        ),
    ];
    let mut lives = vec![0.0; fleets.len()];
    for (mut shooter, share) in shooters {
        let mut total = 0.0;
        for (&fleet, life) in fleets.iter().zip(&mut lives) {
            let shots = shooter.shots_to_sink(fleet, rng) as f64;
            *life += share * shots;
            total += shots;
        }
        print!("{shooter} {:.1}  ", total / f64::from(FLEETS));
    }
    println!();

    let mean = lives.iter().sum::<f64>() / f64::from(FLEETS);
    let mut samples = BTreeMap::<PositionClass, Vec<f64>>::new();
    for (fleet, life) in fleets.iter().zip(lives) {
        for ship in Ship::all_in(fleet.cells()) {
            samples
                .entry(PositionClass::of(&ship))
                .or_default()
                .push(life - mean);
        }
    }
    let gain = |sample: Vec<f64>| sample.iter().sum::<f64>() / (sample.len() as f64 + DOUBT);
    samples
        .into_iter()
        .map(|(class, sample)| (class, gain(sample)))
        .collect()
}
