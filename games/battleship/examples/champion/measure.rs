//! The figures in the docs.

use std::time::{Duration, Instant};

use joute_battleship::champion::Placement;
use joute_battleship::{Cells, Fleet};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::fitted::Fitted;
use crate::shooters::{Shooter, built_in, fleet_in, practise};

/// Nothing was tuned on this seed.
const SEED: u64 = 2022;

type Draw = fn(&mut ChaCha8Rng) -> Fleet;

const UNIFORM: (&str, Draw) = ("uniform", Fleet::random);
const BORDER: (&str, Draw) = ("border", |rng| fleet_in(Cells::BORDER, rng));
const INTERIOR: (&str, Draw) = ("interior", |rng| fleet_in(Cells::INTERIOR, rng));
const OWN: (&str, Draw) = ("champion's", |rng| Placement::champion().draw(rng));

pub(crate) fn shots(fleets: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut fitted = |(_, draw): (&str, Draw)| Shooter::Fitted(Fitted::to(draw, &mut rng));
    let few = fleets.div_ceil(10);
    let trials = [
        (UNIFORM, Shooter::BuiltIn("champion"), fleets),
        (BORDER, Shooter::BuiltIn("champion"), fleets),
        (INTERIOR, Shooter::BuiltIn("champion"), few),
        (OWN, Shooter::BuiltIn("champion"), fleets),
        (OWN, fitted(OWN), fleets),
        (OWN, Shooter::BuiltIn("density"), few),
        (OWN, Shooter::BuiltIn("hunter"), few),
        (UNIFORM, fitted(UNIFORM), few),
    ];
    println!("fleets       number shooter   mean shots and standard error");
    for ((kind, draw), mut shooter, fleets) in trials {
        let sink = |_| shooter.shots_to_sink(draw(&mut rng), &mut rng) as f64;
        let shots: Vec<f64> = (0..fleets).map(sink).collect();
        let mean = shots.iter().sum::<f64>() / f64::from(fleets);
        let squares: f64 = shots.iter().map(|shots| (shots - mean).powi(2)).sum();
        println!(
            "{kind:11} {fleets:7} {shooter:9} {mean:.2} ± {:.2}",
            squares.sqrt() / f64::from(fleets)
        );
    }
}

/// Only shots are timed: the other two replies of a turn take no thought, and would flatter it.
pub(crate) fn times(games: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let start = Instant::now();
    built_in("champion", SEED).hear(b"your turn", &mut Vec::new());
    println!("from nothing to the first shot: {:.1?}", start.elapsed());

    println!("fleets        median      mean      99th   slowest");
    for (kind, draw) in [UNIFORM, BORDER, INTERIOR, OWN] {
        let mut times = Vec::new();
        for _ in 0..games {
            let mut bot = built_in("champion", rng.random());
            practise(draw(&mut rng), |line, reply| {
                let start = Instant::now();
                bot.hear(line, reply);
                times.extend((line == b"your turn").then(|| start.elapsed()));
            });
        }
        times.sort();
        let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
        let [median, high, slowest] = [50, 99, 100].map(|p| times[(times.len() - 1) * p / 100]);
        println!("{kind:10} {median:>9.1?} {mean:>9.1?} {high:>9.1?} {slowest:>9.1?}");
    }
}
