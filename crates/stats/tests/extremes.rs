use joute_stats::{Estimate, Meeting, PRIOR_DEVIATION, bradley_terry};

fn sweep(winner: usize, loser: usize) -> Meeting {
    Meeting {
        players: [winner, loser],
        wins: [100_000, 0],
        draws: 0,
    }
}

#[test]
fn a_field_of_sweeps_is_rated_in_order() {
    let players = 200;
    let meetings: Vec<Meeting> = (0..players)
        .flat_map(|b| (0..b).map(move |a| sweep(a, b)))
        .collect();
    for prior in [Some(PRIOR_DEVIATION), None] {
        let ratings = bradley_terry(players, &meetings, prior);
        assert!(ratings.is_sorted_by(|a, b| a.elo > b.elo));
        assert!(
            ratings
                .iter()
                .all(|rating| (rating.elo + rating.standard_error).is_finite())
        );
    }
}

#[test]
fn players_with_no_match_keep_the_prior() {
    let ratings = bradley_terry(1000, &[sweep(0, 1)], Some(PRIOR_DEVIATION));
    assert!(ratings[0].elo > 800.0);
    assert!(ratings[999].elo.abs() < 1e-3);
    assert!((ratings[999].standard_error - PRIOR_DEVIATION).abs() < 1.0);
}

#[test]
fn the_smallest_fields_have_ratings() {
    assert_eq!(bradley_terry(0, &[], None), []);
    assert_eq!(bradley_terry(1, &[], Some(PRIOR_DEVIATION))[0].elo, 0.0);
}

#[test]
fn an_estimate_is_finite_and_within_its_interval() {
    for counts in [
        [0; 5],
        [0, 0, 0, 0, 1],
        [100_000, 0, 0, 0, 0],
        [0, 0, 1, 0, 60],
        [0, 0, 9, 0, 0],
    ] {
        let Estimate {
            elo,
            interval: [low, high],
            ..
        } = Estimate::new(&counts);
        assert!(
            -1200.0 < low && low <= elo && elo <= high && high < 1200.0,
            "{counts:?}"
        );
    }
}
