//! Experts that think as a strong opponent does: it keeps a few predictors, scores them, and goes by
//! those that have done best.

use std::ops::Range;

use super::advice::Advice;
use super::ensemble::{FIRST_HAND, UNCOUNTED};
use super::math::{dot, greatest};
use super::prediction::Prediction;
use super::recent::Recent;
use super::repeats::{Choice::*, Repeats};
use super::scoreboard::{SCORINGS, Scoreboard};
use crate::{ByThrow, Throw};
use Model::*;

/// How an opponent may choose, and among which experts.
enum Model {
    /// It follows the predictor with the best score.
    Leader(Range<usize>),
    /// Each predictor votes with its score.
    Vote(Range<usize>),
}

/// Each is tried with every scoring. The last chooses among all the others.
fn models() -> [Model; MODELS] {
    [
        Leader(Repeats::on_both_players(Newest(u8::MAX))),
        Leader(Repeats::on_any_player(Newest(u8::MAX))),
        Leader(Repeats::on_both_players(Newest(5))),
        Leader(Repeats::on_any_player(Newest(5))),
        Leader(Repeats::on_any_player(Oldest)),
        Leader(Repeats::on_both_players(Majority(u8::MAX))),
        Leader(Repeats::on_any_player(Lagging)),
        Leader(Recent::ROCK_AND_LAST_ROUND),
        Leader(0..UNCOUNTED),
        Leader(UNCOUNTED..FIRST_HAND),
        Vote(Repeats::on_both_players(Newest(u8::MAX))),
        Vote(Repeats::on_any_player(Newest(u8::MAX))),
        Leader(FIRST_HAND..FIRST_HAND + EXPERTS - SCORINGS.len()),
    ]
}

const MODELS: usize = 13;
pub(super) const EXPERTS: usize = MODELS * SCORINGS.len();

pub(super) fn advise(scoreboards: &[Scoreboard; SCORINGS.len()], advice: &mut Advice) {
    for (number, model) in models().iter().enumerate() {
        let predictions = scoreboards.each_ref().map(|scoreboard| match model {
            Leader(known) => leaders(scoreboard, known, advice),
            Vote(known) => vote(scoreboard, known, advice),
        });
        let say = advice.writer(FIRST_HAND + number * SCORINGS.len());
        predictions.into_iter().for_each(say);
    }
}

/// The mean advice of the known predictors that have the best score.
fn leaders(scoreboard: &Scoreboard, known: &Range<usize>, advice: &Advice) -> Prediction {
    let scores = scoreboard.scores.each_ref().map(|row| &row[known.clone()]);
    let best_by_turn = scores.map(greatest);
    let best = greatest(&best_by_turn);
    let mut total = ByThrow([0.0; 3]);
    let mut count = 0.0;
    for turn in (0..3).filter(|&turn| best_by_turn[turn] == best) {
        for (expert, &score) in known.clone().zip(scores[turn]) {
            if score == best {
                for throw in Throw::ALL {
                    total[throw] += advice.towards(throw, turn)[expert];
                }
                count += 1.0;
            }
        }
    }
    Prediction(ByThrow(total.0.map(|total| total / count)))
}

fn vote(scoreboard: &Scoreboard, known: &Range<usize>, advice: &Advice) -> Prediction {
    let mut votes = ByThrow([0.0; 3]);
    for (turn, scores) in scoreboard.scores.iter().enumerate() {
        for throw in Throw::ALL {
            let leanings = advice.towards(throw, turn);
            votes[throw] += dot(&scores[known.clone()], &leanings[known.clone()]);
        }
    }
    Prediction::to_greatest(votes)
}
