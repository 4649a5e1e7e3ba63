//! Plays two versions of a bot until a sequential test says whether the new one is better.

mod compared_game;
mod evidence;
mod trials;

use std::collections::BTreeMap;

use joute_game::{Record, Rules};
use joute_stats::SequentialTest;

use super::{Next, Pairing, Scheduler};
pub use compared_game::ComparedGame;
pub use evidence::{Evidence, VersionTotals};
pub use trials::{NEW, OLD, Seating, Trials};

/// Games count in the order of the trials, so neither their length nor `--jobs` sways the result.
pub struct Comparison<'a> {
    rules: &'a dyn Rules,
    trials: Trials,
    most_games: usize,
    next_game: usize,
    /// By their numbers, the games that have been played but do not count yet.
    uncounted: BTreeMap<usize, ComparedGame>,
    pub evidence: Evidence,
}

impl<'a> Comparison<'a> {
    pub fn new(
        rules: &'a dyn Rules,
        trials: Trials,
        test: SequentialTest,
        most_trials: usize,
    ) -> Comparison<'a> {
        Comparison {
            rules,
            trials,
            most_games: most_trials * trials.games_per_trial(),
            next_game: 0,
            uncounted: BTreeMap::new(),
            evidence: Evidence::new(test, trials),
        }
    }

    /// Whether it has a verdict, or has played all that it may.
    pub fn is_over(&self) -> bool {
        self.evidence.is_final() || self.evidence.games == self.most_games
    }

    fn take_next_trial(&mut self) -> Option<Vec<ComparedGame>> {
        let games = self.evidence.games..self.evidence.games + self.trials.games_per_trial();
        let is_whole = self.uncounted.range(games.clone()).count() == games.len();
        is_whole.then(|| {
            games
                .filter_map(|game| self.uncounted.remove(&game))
                .collect()
        })
    }
}

impl Scheduler for Comparison<'_> {
    fn next(&mut self) -> Next {
        if self.next_game == self.most_games {
            return Next::Done;
        }
        let game = self.next_game;
        self.next_game += 1;
        Next::Play(self.trials.seating(game).pairing(game as u64, None))
    }

    fn planned(&self) -> u64 {
        self.most_games as u64
    }

    fn on_result(&mut self, pairing: &Pairing, record: &Record) {
        let number = pairing.position as usize;
        let game = ComparedGame::new(self.trials.seating(number), record, self.rules);
        self.uncounted.insert(number, game);
        while self.evidence.games < self.most_games
            && let Some(trial) = self.take_next_trial()
        {
            self.evidence.add(&trial);
            if self.evidence.is_final() {
                self.most_games = self.evidence.games;
                self.next_game = self.most_games;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use joute_game::{RankedBy, Settings, Side};
    use joute_stats::Verdict;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::samples::{GroupRules, drain, group_record, record};

    /// The new version wins three seeds in four. Results come in the order that `arrange` gives.
    fn compare(arrange: fn(&mut [Pairing])) -> (Verdict, usize) {
        let rules = joute_registry::GAMES[0]
            .configure(&Settings::default())
            .unwrap();
        let test = SequentialTest {
            elo0: 0.0,
            elo1: 20.0,
        };
        let mut comparison = Comparison::new(
            &*rules,
            Trials {
                seed: 1,
                field: 0,
                seats: 2,
                variants: 1,
            },
            test,
            1000,
        );
        let mut pairings = drain(&mut comparison);
        arrange(&mut pairings);
        for pairing in pairings {
            let new = if pairing.players[Side::First] == NEW {
                Side::First
            } else {
                Side::Second
            };
            let winner = if pairing.seed % 4 == 0 { !new } else { new };
            comparison.on_result(&pairing, &record(winner, pairing.seed));
        }
        assert!(comparison.is_over() && comparison.next() == Next::Done);
        (comparison.evidence.verdict(), comparison.evidence.games)
    }

    #[test]
    fn it_stops_at_the_same_game_in_whatever_order_results_come() {
        let (verdict, games) = compare(|_| ());
        assert!(verdict == Verdict::Better && games < 1000, "{games}");
        assert_eq!(compare(<[_]>::reverse), (verdict, games));
    }

    /// Against one opponent, where points add up. `score` is given the version.
    fn test_for_loss(margin: f64, mut score: impl FnMut(usize) -> i64) -> Verdict {
        let rules = GroupRules {
            seats: 2,
            ranking: RankedBy::Score,
        };
        let trials = Trials {
            seed: 1,
            field: 1,
            seats: 2,
            variants: 1,
        };
        let mut comparison =
            Comparison::new(&rules, trials, SequentialTest::for_loss(margin), 10_000);
        while let Next::Play(pairing) = comparison.next() {
            let scores = pairing
                .players
                .map(|&entry| if entry <= OLD { score(entry) } else { 0 });
            comparison.on_result(&pairing, &group_record(&scores, pairing.seed));
        }
        comparison.evidence.verdict()
    }

    #[test]
    fn an_equal_version_is_not_worse_though_it_may_be_behind_on_points() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let verdicts = (0..400).map(|_| test_for_loss(60.0, |_| rng.random_range(0..100)));
        let passed = verdicts.filter(|&it| it == Verdict::NotWorse).count();
        println!("not worse in {passed} of 400 comparisons");
        assert!((367..=393).contains(&passed), "{passed}");
    }

    #[test]
    fn a_version_that_wins_by_little_and_loses_by_much_is_worse() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let score = |version| match version {
            NEW if rng.random_bool(0.25) => 0,
            NEW => 101,
            _ => 100,
        };
        assert_eq!(test_for_loss(20.0, score), Verdict::Worse);
    }

    #[test]
    fn the_pairs_of_one_game_are_no_more_evidence_than_the_game() {
        let games_to_decide = |seats| {
            let rules = GroupRules {
                seats,
                ranking: RankedBy::Wins,
            };
            let test = SequentialTest {
                elo0: 0.0,
                elo1: 20.0,
            };
            let trials = Trials {
                seed: 1,
                field: 0,
                seats,
                variants: 1,
            };
            let mut comparison = Comparison::new(&rules, trials, test, 500);
            for pairing in drain(&mut comparison) {
                let winner = if pairing.seed % 4 == 0 { OLD } else { NEW };
                let scores = pairing.players.map(|&entry| i64::from(entry == winner));
                comparison.on_result(&pairing, &group_record(&scores, pairing.seed));
            }
            assert_eq!(comparison.evidence.verdict(), Verdict::Better);
            comparison.evidence.games
        };
        assert_eq!([5, 8].map(games_to_decide), [games_to_decide(2); 2]);
    }
}
