//! The strongest shooter that we can make against a finished placement.
//!
//! A placement could last only by playing on the quirks of the solver's shooter. So this one
//! searches for other tactics on fresh fleets, works its odds out more closely, and looks ahead.

use joute_battleship::Fleet;
use joute_battleship::bots::Placement;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::fitted::{Fitted, Tactics};
use crate::mean::Mean;
use crate::shooters::Shooter;

/// Neither the solver's seed nor that of the measurements.
const SEED: u64 = 3;
const PASSES: usize = 3;

type Setting = fn(&mut Tactics) -> &mut f64;

/// Each setting, with the values to try besides the plain one.
const TRIALS: [(Setting, [f64; 2]); 4] = [
    (|tactics| &mut tactics.aim.sweep_bonus, [0.05, 0.4]),
    (|tactics| &mut tactics.aim.clearing_bonus, [0.01, 0.1]),
    (|tactics| &mut tactics.two_ship_bonus, [-0.3, 0.5]),
    (|tactics| &mut tactics.border_bonus, [-0.1, 0.1]),
];

/// Tries each change of tactics on that many fleets, and keeps those that save shots.
pub(crate) fn to(placement: &Placement, fleets: u32) -> Shooter {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let fleets: Vec<Fleet> = (0..fleets).map(|_| placement.draw(&mut rng)).collect();
    let mut mean_shots = |tactics| {
        let mut fitted = Fitted::to(placement, tactics);
        let sink = |&fleet| fitted.shots_to_sink(fleet, &mut rng) as f64;
        let mean = Mean::of(fleets.iter().map(sink));
        println!("{mean} with {tactics:?}");
        mean.value
    };
    let mut best = Tactics::PLAIN;
    let mut fewest = mean_shots(best);
    for (setting, values) in TRIALS {
        for value in values {
            let mut tactics = best;
            *setting(&mut tactics) = value;
            let shots = mean_shots(tactics);
            if shots < fewest {
                best = tactics;
                fewest = shots;
            }
        }
    }
    best.passes = PASSES;
    best.looks_ahead = true;
    Shooter::Fitted(Box::new(Fitted::to(placement, best)))
}
