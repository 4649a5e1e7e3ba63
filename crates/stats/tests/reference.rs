//! Every value of `vectors.json`, which other programs computed.

use joute_stats::{Estimate, Meeting, SequentialTest, bradley_terry, wilson};
use serde_json::{Value, from_value};

fn cases(kind: &str) -> Vec<Value> {
    let mut vectors: Value = serde_json::from_str(include_str!("vectors.json")).unwrap();
    let cases: Vec<Value> = from_value(vectors[kind].take()).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn counts(case: &Value) -> Vec<u32> {
    from_value(case["counts"].clone()).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: &Value, tolerance: f64) {
    assert!(
        (found - number(expected)).abs() < tolerance,
        "{found} is not {expected}"
    );
}

#[test]
fn log_likelihood_ratios() {
    for case in cases("llr") {
        let test = SequentialTest {
            elo0: number(&case["elo0"]),
            elo1: number(&case["elo1"]),
        };
        assert_close(
            test.log_likelihood_ratio(&counts(&case)),
            &case["llr"],
            1e-7,
        );
    }
}

#[test]
fn elo_differences() {
    for case in cases("elo") {
        let Estimate {
            elo,
            interval: [low, high],
            superiority,
        } = Estimate::normal(&counts(&case));
        assert_close(elo, &case["elo"], 1e-9);
        assert_close((high - low) / 2.0, &case["half95"], 1e-9);
        assert_close(superiority, &case["los"], 1e-9);
    }
}

#[test]
fn wilson_intervals() {
    for case in cases("wilson") {
        let [low, high] = wilson(number(&case["wins"]), number(&case["n"]));
        assert_close(low, &case["lo"], 1e-12);
        assert_close(high, &case["hi"], 1e-12);
    }
}

#[test]
fn ratings() {
    for case in cases("bt") {
        let results: Vec<(usize, usize, u32, u32, u32)> =
            from_value(case["results"].clone()).unwrap();
        let meeting = |(a, b, won, draws, lost)| Meeting {
            players: [a, b],
            wins: [won, lost],
            draws,
        };
        let meetings: Vec<Meeting> = results.into_iter().map(meeting).collect();
        let players = case["elo"].as_array().unwrap().len();
        let ratings = bradley_terry(players, &meetings, case["prior_sd"].as_f64());
        for player in 0..players {
            assert_close(ratings[player].elo, &case["elo"][player], 1e-5);
            assert_close(ratings[player].standard_error, &case["se"][player], 1e-5);
        }
    }
}
