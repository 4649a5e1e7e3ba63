//! The numbers that training chooses.

use std::str::FromStr;

/// Each is between 0 and 1.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// What a round is worth, compared with the one before it.
    pub(super) discount: f64,
    /// The expected odds of `foe` after the champion's `friend`, and after its `foe`.
    pub(super) odds_after_friend: f64,
    pub(super) odds_after_foe: f64,
    /// The expected odds of `foe` from an opponent that pays no attention.
    pub(super) odds_regardless: f64,
    /// How much the champion's earlier moves count in those odds, beside its last.
    pub(super) earlier_moves: f64,
    /// How far what the opponent has done after each last move replaces the expected odds.
    pub(super) experience: f64,
    /// How many rounds the expected odds are worth, for a strict opponent and, in tens, for an
    /// erratic one.
    pub(super) strict_prior: f64,
    pub(super) erratic_prior: f64,
    /// The first weight of an erratic model, beside a strict one.
    pub(super) erratic_weight: f64,
    /// What each move that a model remembers multiplies its first weight by.
    pub(super) memory_weight: f64,
    /// The same for a model's counter, and for a model that ignores the champion.
    pub(super) counter_weight: f64,
    pub(super) inattentive_weight: f64,
    /// The share of a situation's counts that is forgotten each time it comes again.
    pub(super) forgetting: f64,
    /// The share of the weights that goes back to the first weights each round.
    pub(super) doubt: f64,
    /// What a situation that has never come is worth for being new, after each of the moves.
    pub(super) curiosity_after_friend: f64,
    pub(super) curiosity_after_foe: f64,
    /// How much more a model counts for promising more.
    pub(super) optimism: f64,
    /// What `friend` is worth for the goodwill that no model sees, at first and after a round of
    /// two friends.
    pub(super) goodwill: f64,
    pub(super) loyalty: f64,
    /// The share of the first goodwill that each unanswered `friend` uses up.
    pub(super) impatience: f64,
}

impl FromStr for Tuning {
    type Err = String;

    /// Reads words of the form `name=value`.
    fn from_str(text: &str) -> Result<Tuning, String> {
        let value = |name: &str| {
            text.split_whitespace()
                .find_map(|word| word.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
                .ok_or_else(|| format!("no value for {name}"))
        };
        Ok(Tuning {
            discount: value("discount")?,
            odds_after_friend: value("odds_after_friend")?,
            odds_after_foe: value("odds_after_foe")?,
            odds_regardless: value("odds_regardless")?,
            earlier_moves: value("earlier_moves")?,
            experience: value("experience")?,
            strict_prior: value("strict_prior")?,
            erratic_prior: value("erratic_prior")?,
            erratic_weight: value("erratic_weight")?,
            memory_weight: value("memory_weight")?,
            counter_weight: value("counter_weight")?,
            inattentive_weight: value("inattentive_weight")?,
            forgetting: value("forgetting")?,
            doubt: value("doubt")?,
            curiosity_after_friend: value("curiosity_after_friend")?,
            curiosity_after_foe: value("curiosity_after_foe")?,
            optimism: value("optimism")?,
            goodwill: value("goodwill")?,
            loyalty: value("loyalty")?,
            impatience: value("impatience")?,
        })
    }
}
