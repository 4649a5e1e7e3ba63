//! The test's verdicts on simulated pairs of games.

use joute_stats::{SequentialTest, Verdict};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const MARGIN: f64 = SequentialTest::USUAL_MARGIN;

/// How many of these comparisons end in that verdict, for a player who is ahead by `elo`.
fn called(wanted: Verdict, comparisons: usize, elo: f64) -> usize {
    let test = match wanted {
        Verdict::NotWorse => SequentialTest::for_loss(MARGIN),
        _ => SequentialTest::for_gain(MARGIN),
    };
    let share = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut compare = || {
        let mut counts = [0; 5];
        loop {
            let wins = (0..2).filter(|_| rng.random_bool(share)).count();
            counts[2 * wins] += 1;
            match test.verdict(&counts) {
                Verdict::Undecided => {}
                verdict => return verdict,
            }
        }
    };
    let count = (0..comparisons).filter(|_| compare() == wanted).count();
    println!(
        "at {elo:+} Elo, {} in {count} of {comparisons} comparisons",
        wanted.name()
    );
    count
}

// The ranges are three standard deviations wide on each side.

#[test]
fn an_equal_player_is_called_better_one_time_in_twenty() {
    assert!((70..=130).contains(&called(Verdict::Better, 2000, 0.0)));
}

#[test]
fn a_player_ahead_by_the_margin_is_called_better_nineteen_times_in_twenty() {
    assert!((367..=393).contains(&called(Verdict::Better, 400, MARGIN)));
}

#[test]
fn a_player_behind_by_the_margin_is_called_not_worse_one_time_in_twenty() {
    assert!((29..=71).contains(&called(Verdict::NotWorse, 1000, -MARGIN)));
}

#[test]
fn an_equal_player_is_called_not_worse_nineteen_times_in_twenty() {
    assert!((929..=971).contains(&called(Verdict::NotWorse, 1000, 0.0)));
}
