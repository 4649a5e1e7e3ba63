//! Matches of more than two seats, whose pairs are not independent.

use std::collections::BTreeMap;

use joute_stats::{Estimate, Meeting, PRIOR_DEVIATION, bradley_terry_in_groups};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// Every match seats all the players, and orders them so that each pair follows its Elo difference.
fn meetings(elos: &[f64], matches: u32, rng: &mut ChaCha8Rng) -> Vec<Meeting> {
    let mut wins = BTreeMap::<[usize; 2], [u32; 2]>::new();
    for _ in 0..matches {
        let time = |elo: &f64| -rng.random::<f64>().ln() / 10_f64.powf(elo / 400.0);
        let times = Vec::from_iter(elos.iter().map(time));
        for a in 0..elos.len() {
            for b in a + 1..elos.len() {
                wins.entry([a, b]).or_default()[usize::from(times[b] < times[a])] += 1;
            }
        }
    }
    let meeting = |(players, wins)| Meeting {
        players,
        wins,
        draws: 0,
    };
    wins.into_iter().map(meeting).collect()
}

#[test]
fn an_interval_holds_the_true_rating_nineteen_times_in_twenty() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seats in [3, 8] {
        let middle = (seats - 1) as f64 / 2.0;
        let elos = Vec::from_iter((0..seats).map(|player| 40.0 * (player as f64 - middle)));
        let mut held = 0;
        for _ in 0..2400 / seats {
            let meetings = meetings(&elos, 40, &mut rng);
            let ratings = bradley_terry_in_groups(seats, seats, &meetings, PRIOR_DEVIATION);
            for (rating, elo) in ratings.iter().zip(&elos) {
                let [low, high] = rating.interval();
                held += u32::from((low..high).contains(elo));
            }
        }
        println!("{seats} seats: {held} of 2400");
        assert!((2232..=2328).contains(&held), "{seats} seats: {held}");
    }
}

#[test]
fn a_sweep_of_many_seats_proves_no_more_than_a_sweep_of_two() {
    let mut counts = [0; 65];
    counts[64] = 10;
    let of_two = Estimate::new(&[0, 0, 0, 0, 10]);
    assert_eq!(Estimate::new(&counts).interval, of_two.interval);
}
