//! The ladder among simulated players, whose true strengths are known.

use std::env;

use joute_game::{BySide, Side, seed};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Format;
use crate::samples::{drain, field, group_record, record};

struct Field {
    contest: Contest,
    /// In Elo, with a standard deviation of 300.
    strengths: Vec<f64>,
}

impl Field {
    fn new(entries: usize, seed: u64, budget: Option<u64>) -> Field {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut normal = || (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0;
        Field {
            strengths: (0..entries).map(|_| 300.0 * normal()).collect(),
            contest: Contest {
                format: Format::Ladder,
                budget,
                seed,
                ..field(entries, 2, 4)
            },
        }
    }

    fn winner(&self, pairing: &Pairing) -> Side {
        let [first, second] = Side::BOTH.map(|side| self.strengths[pairing.players[side]]);
        let chance = 1.0 / (1.0 + 10_f64.powf((second - first) / 400.0));
        let is_first = (pairing.seed as f64) < chance * seed::LIMIT as f64;
        if is_first { Side::First } else { Side::Second }
    }

    fn ladder(&self, stored: &[Pairing]) -> Ladder<'_> {
        let mut results = Results::new(Tally::new(2, vec![Rated::UNKNOWN; self.strengths.len()]));
        for pairing in stored {
            let Stage::Ladder { round } = pairing.stage else {
                unreachable!("a ladder gave it")
            };
            let placing = Placing::of_record(&record(self.winner(pairing), 0));
            results.add(round, pairing.players.clone(), pairing.leg, placing);
        }
        Ladder::new(&self.contest, results, false)
    }

    /// Gives each round's results latest first, and returns the pairings in that order.
    fn play(&self, ladder: &mut Ladder) -> Vec<Pairing> {
        let records = BySide::from_fn(|winner| record(winner, 0));
        let mut played = Vec::new();
        while let round @ [_, ..] = &drain(ladder)[..] {
            for pairing in round.iter().rev() {
                ladder.on_result(pairing, &records[self.winner(pairing)]);
                played.push(pairing.clone());
            }
        }
        assert_eq!(ladder.next(), Next::Done);
        played
    }

    fn ratings_by_ladder(&self) -> Vec<f64> {
        let mut ladder = self.ladder(&[]);
        self.play(&mut ladder);
        (ladder.tally.ratings().iter().map(|it| it.rating.elo)).collect()
    }

    /// Entries that are level on points are told apart by their place, which says nothing of them.
    fn points_by_round_robin(&self) -> Vec<f64> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.contest.seed + 1);
        let mut points = vec![0.0; self.strengths.len()];
        for a in 0..points.len() {
            for b in 0..a {
                for _ in 0..self.contest.games_per_pair {
                    let pairing = Pairing {
                        players: [a, b].into(),
                        seed: rng.random_range(0..seed::LIMIT),
                        ..Pairing::default()
                    };
                    points[pairing.players[self.winner(&pairing)]] += 1.0;
                }
            }
        }
        points
    }

    fn missing_from_top_ten(&self, merits: &[f64]) -> f64 {
        let truly = order(&self.strengths);
        let found = order(merits).into_iter().take(10);
        found.filter(|player| !truly[..10].contains(player)).count() as f64
    }

    fn pairs_out_of_order(&self, merits: &[f64]) -> f64 {
        let strengths = Vec::from_iter(order(merits).iter().map(|&it| self.strengths[it]));
        let stronger_below = |rank: usize| {
            let below = strengths[rank..].iter();
            below.filter(|&&it| it > strengths[rank]).count()
        };
        (0..strengths.len()).map(stronger_below).sum::<usize>() as f64
    }
}

fn order(merits: &[f64]) -> Vec<PlayerId> {
    let mut order = Vec::from_iter(0..merits.len());
    order.sort_by(|&a, &b| merits[b].total_cmp(&merits[a]));
    order
}

/// Fails if a ladder with that share of the matches of a round robin, of 200 entries and 4 games a
/// pair, makes more errors than the round robin by over two standard errors. `JOUTE_TEST_SEEDS`
/// gives more seeds than a quick test has.
fn compare(percent: u64, seeds: u64, errors: fn(&Field, &[f64]) -> f64) {
    let seeds = env::var("JOUTE_TEST_SEEDS").map_or(seeds, |it| it.parse().unwrap());
    let trials = Vec::from_iter((0..seeds).map(|seed| {
        let field = Field::new(200, seed, Some(79_600 * percent / 100));
        [field.ratings_by_ladder(), field.points_by_round_robin()].map(|it| errors(&field, &it))
    }));
    let mean = |of: &dyn Fn(&[f64; 2]) -> f64| trials.iter().map(of).sum::<f64>() / seeds as f64;
    let [ladder, round_robin] = [0, 1].map(|format| mean(&|trial| trial[format]));
    let variance = mean(&|[own, other]| (own - other - ladder + round_robin).powi(2));
    let error = (variance / (seeds - 1) as f64).sqrt();
    println!("{percent}%: ladder {ladder:.2}, round robin {round_robin:.2}, error {error:.2}");
    assert!(ladder <= round_robin + 2.0 * error);
}

#[test]
fn a_tenth_of_a_round_robins_matches_find_the_top_ten_as_well() {
    compare(10, 16, Field::missing_from_top_ten);
}

#[test]
fn six_tenths_find_the_whole_order_as_well() {
    compare(60, 6, Field::pairs_out_of_order);
}

#[test]
fn an_interruption_or_a_larger_budget_changes_no_pairing() {
    let sorted = |mut pairings: Vec<Pairing>| {
        pairings.sort_by_key(|pairing| pairing.position);
        pairings
    };
    let field = Field::new(9, 1, Some(301));
    let unbroken = field.play(&mut field.ladder(&[]));
    assert!(
        sorted(unbroken.clone())
            .iter()
            .map(|it| it.position)
            .eq(0..301)
    );
    for stored in (0..=301).step_by(7).map(|count| &unbroken[..count]) {
        let rest = field.play(&mut field.ladder(stored));
        assert_eq!(sorted([stored, &rest].concat()), sorted(unbroken.clone()));
    }
    let shorter = Field::new(9, 1, Some(123));
    let start = shorter.play(&mut shorter.ladder(&[]));
    let rest = field.play(&mut field.ladder(&start));
    assert_eq!(sorted([start, rest].concat()), sorted(unbroken));
}

#[test]
fn without_a_budget_it_rests_until_a_newcomer_has_to_be_placed() {
    let mut field = Field::new(21, 2, None);
    field.strengths[0] = 5000.0;
    let newcomer = field.contest.entrants.pop().unwrap();
    let mut ladder = field.ladder(&[]);
    let settled = field.play(&mut ladder);
    assert!(ladder.tally.ratings()[..20].iter().all(Rated::is_settled));
    assert_eq!(field.play(&mut field.ladder(&settled)), []);

    field.contest.entrants.push(newcomer);
    let placing = field.play(&mut field.ladder(&settled));
    let is_newcomers = |pairing: &Pairing| pairing.players.iter().any(|&player| player == 20);
    assert!(placing.iter().take(20).all(is_newcomers));
    assert!((100..400).contains(&placing.len()), "{}", placing.len());
}

#[test]
fn a_newcomer_meets_those_whom_it_is_not_expected_to_beat() {
    // Only a match can show whether the last would beat the first, as paper beats rock.
    let mut field = Field::new(3, 1, None);
    field.strengths = vec![5000.0, 0.0, -5000.0];
    let newcomer = field.contest.entrants.pop().unwrap();
    let settled = field.play(&mut field.ladder(&[]));
    field.contest.entrants.push(newcomer);
    let placing = field.play(&mut field.ladder(&settled));
    let against_best = |it: &&Pairing| it.players.iter().all(|&player| player != 1);
    let meetings = placing.iter().filter(against_best).count();
    assert!(
        4 * meetings > placing.len(),
        "{meetings} of {}",
        placing.len()
    );
}

#[test]
fn a_group_moves_round_the_seats_and_is_ranked_by_its_results() {
    let contest = Contest {
        format: Format::Ladder,
        budget: Some(200),
        ..field(7, 4, 1)
    };
    let results = Results::new(Tally::new(4, vec![Rated::UNKNOWN; 7]));
    let mut ladder = Ladder::new(&contest, results, true);
    let mut seats = [[0; 4]; 7];
    while let Next::Play(pairing) = ladder.next() {
        for (seat, &player) in pairing.players.enumerate() {
            seats[player][seat.index()] += 1;
        }
        let scores = pairing.players.map(|&player| -(player as i64));
        ladder.on_result(&pairing, &group_record(&scores, 0));
    }
    assert!(
        seats.iter().all(|taken| *taken == [taken[0]; 4]),
        "{seats:?}"
    );
    let ratings = Vec::from_iter(ladder.tally.ratings().iter().map(|it| it.rating.elo));
    assert_eq!(order(&ratings), [0, 1, 2, 3, 4, 5, 6]);
}
