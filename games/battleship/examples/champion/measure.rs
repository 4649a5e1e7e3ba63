//! The figures in the docs.

use std::time::{Duration, Instant};

use joute_battleship::bots::Placement;
use joute_battleship::{Cells, Fleet};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::best_response;
use crate::mean::Mean;
use crate::shooters::{Shooter, built_in, fleet_in, practise};

/// Nothing was tuned on this seed.
const SEED: u64 = 2022;

const HEADING: &str = "fleets       number shooter   mean shots and standard error";

/// A name for some fleets, and how to draw one.
type Kind = (&'static str, fn(&mut ChaCha8Rng) -> Fleet);

const UNIFORM: Kind = ("uniform", Fleet::random);
const BORDER: Kind = ("border", |rng| fleet_in(Cells::BORDER, rng));
const INTERIOR: Kind = ("interior", |rng| fleet_in(Cells::INTERIOR, rng));
const CHAMPION: Kind = ("champion's", |rng| Placement::champion().draw(rng));
const MINIMAX: Kind = ("minimax's", |rng| Placement::minimax().draw(rng));

pub(crate) fn shots(fleets: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let few = fleets.div_ceil(5);
    let trials = [
        (UNIFORM, "champion", fleets),
        (BORDER, "champion", few),
        (INTERIOR, "champion", few),
        (UNIFORM, "minimax", few),
        (CHAMPION, "champion", few),
        (CHAMPION, "density", few),
        (CHAMPION, "hunter", few),
        (MINIMAX, "minimax", few),
        (MINIMAX, "density", few),
        (MINIMAX, "hunter", few),
    ];
    println!("{HEADING}");
    for (kind, shooter, fleets) in trials {
        trial(kind, Shooter::BuiltIn(shooter), fleets, &mut rng);
    }
}

/// The two grids of a game are independent, so a duel is a pair of trials.
pub(crate) fn duels(fleets: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let few = fleets.div_ceil(5);
    let fitted_to_minimax = best_response::to(Placement::minimax(), few);
    let fitted_to_champion = best_response::to(Placement::champion(), few);

    println!("{HEADING}");
    let champion = trial(MINIMAX, Shooter::BuiltIn("champion"), few, &mut rng);
    let fitted_champion = trial(MINIMAX, fitted_to_minimax, fleets, &mut rng);
    let minimax = trial(CHAMPION, Shooter::BuiltIn("minimax"), few, &mut rng);
    let fitted_minimax = trial(CHAMPION, fitted_to_champion, few, &mut rng);

    println!("fitted shooters  minimax's wins, %");
    println!("neither          {:.1}", wins(&minimax, &champion));
    println!("minimax's        {:.1}", wins(&fitted_minimax, &champion));
    println!(
        "both             {:.1}",
        wins(&fitted_minimax, &fitted_champion)
    );
}

/// Prints the mean, and returns the shots that each fleet lasted.
fn trial(
    (kind, draw): Kind,
    mut shooter: Shooter,
    fleets: u32,
    rng: &mut ChaCha8Rng,
) -> Vec<usize> {
    let sink = |_| shooter.shots_to_sink(draw(rng), rng);
    let shots: Vec<usize> = (0..fleets).map(sink).collect();
    let mean = Mean::of(shots.iter().map(|&shots| shots as f64));
    println!("{kind:11} {fleets:7} {shooter:9} {mean:.2}");
    shots
}

/// As a percentage. The first seat wins a tie, and each side has that seat in every other game.
fn wins(ours: &[usize], theirs: &[usize]) -> Mean {
    let games = ours.iter().zip(theirs).enumerate();
    let won = games.map(|(game, (&ours, &theirs))| ours < theirs + game % 2);
    Mean::of(won.map(|won| 100.0 * f64::from(won)))
}

/// Only shots are timed: the other two replies of a turn take no thought, and would flatter it.
pub(crate) fn times(games: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let start = Instant::now();
    built_in("champion", SEED).hear(b"your turn", &mut Vec::new());
    println!("from nothing to the first shot: {:.1?}", start.elapsed());

    println!("fleets        median      mean      99th   slowest");
    for (kind, draw) in [UNIFORM, BORDER, INTERIOR, CHAMPION] {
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
