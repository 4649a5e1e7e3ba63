//! The test's verdicts on simulated pairs of games.

use joute_stats::{SequentialTest, Verdict};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const TEST: SequentialTest = SequentialTest {
    elo0: 0.0,
    elo1: SequentialTest::USUAL_MARGIN,
};

/// How many of these comparisons end in `Better`, for a player who wins this share of games.
fn called_better(comparisons: usize, share: f64) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut compare = || {
        let mut counts = [0; 5];
        loop {
            let wins = (0..2).filter(|_| rng.random_bool(share)).count();
            counts[2 * wins] += 1;
            match TEST.verdict(&counts) {
                Verdict::Undecided => {}
                verdict => return verdict,
            }
        }
    };
    let better = (0..comparisons)
        .filter(|_| compare() == Verdict::Better)
        .count();
    println!("better in {better} of {comparisons} comparisons");
    better
}

// Both ranges are three standard deviations wide on each side.

#[test]
fn an_equal_player_is_called_better_one_time_in_twenty() {
    assert!((70..=130).contains(&called_better(2000, 0.5)));
}

#[test]
fn a_player_ahead_by_the_margin_is_called_better_nineteen_times_in_twenty() {
    let share = 1.0 / (1.0 + 10_f64.powf(-TEST.elo1 / 400.0));
    assert!((367..=393).contains(&called_better(400, share)));
}
