//! The mix of throws that earns the most against an opponent that knows it.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::{ByThrow, Payoff, Throw};

pub(super) struct Equilibrium {
    odds: ByThrow<f64>,
    /// What it earns a round, at the least.
    pub floor: f64,
}

impl Equilibrium {
    /// The best mix is a corner: a point where two things hold, each either that a throw is never
    /// played or that two of the opponent's throws pay the same.
    pub(super) fn of(payoff: &Payoff) -> Equilibrium {
        let unplayed = |throw| Throw::ALL.map(|mine| i64::from(mine == throw));
        let indifferent = |theirs: Throw| {
            Throw::ALL.map(|mine| payoff.gain(mine, theirs) - payoff.gain(mine, theirs.counter()))
        };
        let planes = [Throw::ALL.map(indifferent), Throw::ALL.map(unplayed)].concat();
        let corners = planes
            .iter()
            .flat_map(|a| planes.iter().map(|b| cross(*a, *b)));
        corners
            .filter(|corner| *corner != [0; 3] && corner.iter().all(|&weight| weight >= 0))
            .map(|corner| Equilibrium::mixing(corner, payoff))
            .fold(Equilibrium::mixing([1; 3], payoff), |best, other| {
                if other.floor > best.floor {
                    other
                } else {
                    best
                }
            })
    }

    fn mixing(weights: [i64; 3], payoff: &Payoff) -> Equilibrium {
        let total = weights.iter().sum::<i64>() as f64;
        let odds = ByThrow(weights.map(|weight| weight as f64 / total));
        // Summed exactly, so that rounding does not choose between equally good mixes.
        let against = |theirs| {
            let share =
                |mine| i128::from(weights[mine as usize]) * i128::from(payoff.gain(mine, theirs));
            Throw::ALL.map(share).iter().sum()
        };
        let least = Throw::ALL
            .map(against)
            .into_iter()
            .fold(i128::MAX, i128::min);
        Equilibrium {
            odds,
            floor: least as f64 / total,
        }
    }

    pub(super) fn draw(&self, rng: &mut ChaCha8Rng) -> Throw {
        let ByThrow([rock, paper, _]) = self.odds;
        match rng.random::<f64>() {
            lot if lot < rock => Throw::Rock,
            lot if lot < rock + paper => Throw::Paper,
            _ => Throw::Scissors,
        }
    }
}

fn cross(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_games_are_solved() {
        for (payoff, odds, floor) in [
            ("5,1,0", [1.0 / 3.0; 3], 2.0),
            ("0,-1,2,1,0,-1,-2,1,0", [0.25, 0.5, 0.25], 0.0),
            ("3,0,3,0,1,1,-1,-1,-1", [0.25, 0.75, 0.0], 0.75),
            ("1,1,1,2,3,4,0,9,9", [0.0, 1.0, 0.0], 2.0),
            ("7,7,7", [1.0 / 3.0; 3], 7.0),
        ] {
            let found = Equilibrium::of(&payoff.parse().unwrap());
            assert_eq!(found.odds, ByThrow(odds), "{payoff}");
            assert!((found.floor - floor).abs() < 1e-9, "{payoff}");
        }
    }
}
