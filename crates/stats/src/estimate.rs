//! How far apart two players are, and how sure that is.

use std::f64::consts::SQRT_2;

use crate::elo;
use crate::outcomes::Outcomes;

/// The standard errors on each side of a 95% interval.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// With fewer games than this on one side, the normal approximation does not hold.
const FEW_GAMES: f64 = 5.0;

/// An Elo difference. Every figure is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub elo: f64,
    /// At 95%.
    pub interval: [f64; 2],
    /// The probability that the true difference is positive.
    pub superiority: f64,
}

impl Estimate {
    /// No figure is further from zero. One that rounds to this is unbounded.
    pub const LIMIT: i32 = 1200;

    /// By the normal approximation, or by Wilson's interval for a sweep or nearly one.
    ///
    /// ```
    /// let twenty_nil = joute_stats::Estimate::new(&[0, 0, 20]);
    /// assert_eq!(twenty_nil.interval[0].round(), 287.0);
    /// ```
    pub fn new(counts: &[u32]) -> Estimate {
        // However many seats a pair of games has, it is worth no more than two games.
        let steps = (counts.len() - 1) as f64;
        let games_per_trial = (steps / 2.0).min(2.0);
        let games = games_per_trial * f64::from(counts.iter().sum::<u32>());
        let won: f64 = counts
            .iter()
            .zip(0_u32..)
            .map(|(&n, step)| f64::from(n) * f64::from(step) * games_per_trial / steps)
            .sum();
        let normal = Estimate::normal(counts);
        if won.min(games - won) >= FEW_GAMES {
            return normal;
        }
        let [low, high] = wilson(won, games).map(elo::from_score);
        Estimate {
            elo: normal.elo.clamp(low, high),
            interval: [low, high],
            ..normal
        }
    }

    /// By the normal approximation alone.
    pub fn normal(counts: &[u32]) -> Estimate {
        let outcomes = Outcomes(counts);
        let trials = outcomes.total();
        let mean = outcomes.sum(|score| score) / trials;
        let error = outcomes.sum(|score| (score - mean).powi(2)).sqrt() / trials;
        Estimate {
            elo: elo::from_score(mean),
            interval: [mean - Z_95 * error, mean + Z_95 * error].map(elo::from_score),
            superiority: libm::erfc((0.5 - mean) / (error * SQRT_2)) / 2.0,
        }
    }
}

/// Wilson's 95% interval for the share of games won. With no games, it is all of 0 to 1.
pub fn wilson(won: f64, games: f64) -> [f64; 2] {
    let z_squared = Z_95 * Z_95;
    let spread = if games > 0.0 {
        won * (games - won) / games
    } else {
        0.0
    };
    let reach = Z_95 * (spread + z_squared / 4.0).sqrt();
    [-reach, reach]
        .map(|reach| ((won + z_squared / 2.0 + reach) / (games + z_squared)).clamp(0.0, 1.0))
}
