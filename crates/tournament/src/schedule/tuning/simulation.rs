//! Tuning a simulated bot, whose strength for any values is known. `JOUTE_TEST_SEEDS` gives more seeds
//! than a quick test has.

use std::env;

use joute_game::{BySide, RankedBy, Side};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::samples::{GroupRules, drain, record};

const RULES: GroupRules = GroupRules {
    seats: 2,
    ranking: RankedBy::Wins,
};

/// In Elo below the best, which is at 7, 0.3, 80 and -0.6. The middle of the ranges is 157 below.
fn strength(values: &[f64]) -> f64 {
    let off = [
        (values[0] - 7.0) / 4.0,
        (values[1] - 0.3) * 2.0,
        (values[2] - 80.0) / 50.0,
        values[3] + 0.6,
    ];
    -(200.0 * off[0].powi(2)
        + 150.0 * off[1].powi(2)
        + 120.0 * off[2].powi(2)
        + 80.0 * off[3].powi(2)
        - 60.0 * off[0] * off[1])
}

fn template() -> Template {
    let ranges = ["a=1..9", "b=0.0..1.0", "c=0..100", "d=-1.0..1.0"];
    Template {
        words: ["{a}", "{b}", "{c}", "{d}"].map(String::from).into(),
        parameters: ranges.map(|range| range.parse().unwrap()).into(),
    }
}

fn values(arguments: &[String]) -> Vec<f64> {
    arguments.iter().map(|word| word.parse().unwrap()).collect()
}

fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-lead / 400.0))
}

/// Each round's results come latest first. An opponent is as strong as the middle of the ranges.
fn tune(
    template: &Template,
    seed: u64,
    field: usize,
    games: usize,
    strength: fn(&[f64]) -> f64,
) -> Tuning<'_> {
    let trials = Trials {
        seed,
        field,
        seats: 2,
        variants: 1,
    };
    let mut tuning = Tuning::new(&RULES, template, trials, games / trials.games_per_trial());
    let middle = template.arguments_at(&template.middle());
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while let round @ [_, ..] = &drain(&mut tuning)[..] {
        for pairing in round.iter().rev() {
            let elo = BySide::from_fn(|side| {
                strength(&values(pairing.arguments[side].as_ref().unwrap_or(&middle)))
            });
            let is_first = rng.random_bool(chance(elo[Side::First] - elo[Side::Second]));
            let winner = if is_first { Side::First } else { Side::Second };
            tuning.on_result(pairing, &record(winner, pairing.seed));
        }
    }
    assert!(tuning.next() == Next::Done && tuning.games() <= games as u64);
    tuning
}

/// The best of so many random values, each of which plays its share of the games against the middle.
fn random_search(template: &Template, seed: u64, candidates: usize) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let strength_at = |point: &[f64]| strength(&values(&template.arguments_at(point)));
    let tried = (0..candidates).map(|_| {
        let elo = strength_at(&[(); 4].map(|()| rng.random_range(-1.0..1.0)));
        let odds = chance(elo - strength_at(&template.middle()));
        (
            (0..20_000 / candidates)
                .filter(|_| rng.random_bool(odds))
                .count(),
            elo,
        )
    });
    tried.max_by_key(|&(wins, _)| wins).unwrap().1
}

fn seeds(usual: u64) -> u64 {
    env::var("JOUTE_TEST_SEEDS").map_or(usual, |it| it.parse().unwrap())
}

#[test]
fn it_comes_within_15_elo_for_nine_seeds_in_ten_and_beats_random_search() {
    let template = template();
    let seeds = seeds(10);
    let found = Vec::from_iter((0..seeds).map(|seed| {
        let tuning = tune(&template, seed, 0, 20_000, strength);
        assert!(tuning.has_gained());
        strength(&values(&template.arguments_at(tuning.best())))
    }));
    let close = found.iter().filter(|&&elo| elo >= -15.0).count() as u64;
    let mean = found.iter().sum::<f64>() / seeds as f64;
    let random = [25, 50, 100, 200, 400, 1000].map(|candidates| {
        (0..seeds)
            .map(|seed| random_search(&template, seed, candidates))
            .sum::<f64>()
            / seeds as f64
    });
    println!("within 15 Elo for {close} of {seeds}; mean {mean:.1}; random search {random:.1?}");
    assert!(10 * close >= 9 * seeds && random.iter().all(|&elo| elo < mean));
}

#[test]
fn it_finds_the_same_optimum_against_an_opponent() {
    let template = template();
    let tuning = tune(&template, 1, 1, 20_000, strength);
    assert!(
        tuning.has_gained() && strength(&values(&template.arguments_at(tuning.best()))) > -30.0
    );
    let leads = Vec::from_iter(tuning.effects()[0].iter().map(|it| it.unwrap().lead));
    assert!(leads[0] < leads[3] && leads[3] < leads[6], "{leads:?}");
}

#[test]
fn where_the_values_do_nothing_it_claims_a_gain_at_most_one_time_in_twenty() {
    let template = template();
    let seeds = seeds(100);
    let claims = (0..seeds).filter(|&seed| tune(&template, seed, 0, 600, |_| 0.0).has_gained());
    let claims = claims.count() as u64;
    println!("a gain was claimed for {claims} of {seeds}");
    assert!(20 * claims <= seeds);
}

#[test]
fn the_shortest_search_finds_a_value_that_always_wins() {
    let template = Template {
        words: vec!["{n}".into()],
        parameters: vec!["n=1..3".parse().unwrap()],
    };
    let games = 4 * Tuning::fewest_trials(&template);
    let misses = (0..100).filter(|&seed| {
        let tuning = tune(&template, seed, 1, games, |n| {
            [-2000.0, 0.0, 2000.0][n[0] as usize - 1]
        });
        template.arguments_at(tuning.best()) != ["3"]
    });
    assert_eq!(Vec::from_iter(misses), [0; 0]);
}
