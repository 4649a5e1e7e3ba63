//! What matches are worth in the standings.

use std::fmt;
use std::ops::{AddAssign, Sub};

use serde::{Serialize, Serializer};

use crate::{BySide, End, Side};

/// Tournament points, exact to the half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    halves: i64,
}

impl Points {
    pub const fn whole(points: i64) -> Points {
        Points { halves: 2 * points }
    }

    pub const fn halves(halves: i64) -> Points {
        Points { halves }
    }

    const fn as_whole(self) -> Option<i64> {
        if self.halves % 2 == 0 {
            Some(self.halves / 2)
        } else {
            None
        }
    }

    const fn as_f64(self) -> f64 {
        self.halves as f64 / 2.0
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.halves += other.halves;
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points {
            halves: self.halves - other.halves,
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.as_f64()),
        }
    }
}

/// All the matches between two entries, added up. A side here is an entry, whichever seat it had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairTotals {
    pub wins: BySide<u32>,
    pub draws: u32,
    pub voids: u32,
    pub scores: BySide<i64>,
}

impl PairTotals {
    pub fn add(&mut self, end: End, scores: BySide<i64>) {
        match end {
            End::Win(seat) => self.wins[Side::of(seat)] += 1,
            End::Draw => self.draws += 1,
            End::Void => self.voids += 1,
        }
        self.scores = self.scores.zip(scores).map(|(total, score)| total + score);
    }

    pub fn matches(&self) -> u32 {
        self.wins.iter().sum::<u32>() + self.draws + self.voids
    }

    /// The totals after this many matches, if they went on at the same rate.
    #[must_use]
    pub fn projected_to(&self, matches: u32) -> PairTotals {
        let played = i128::from(self.matches().max(1));
        let project = |total: i64| (i128::from(total) * i128::from(matches)).div_euclid(played);
        let wins = self.wins.map(|wins| project(wins.into()) as u32);
        let draws = project(self.draws.into()) as u32;
        let voids = matches - wins.iter().sum::<u32>() - draws;
        PairTotals {
            wins,
            draws,
            voids,
            scores: self.scores.map(|score| project(score) as i64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_points_have_no_fraction() {
        let points = [Points::whole(3), Points::halves(5), Points::halves(-1)];
        assert_eq!(serde_json::to_string(&points).unwrap(), "[3,2.5,-0.5]");
        assert_eq!(
            points.map(|points| points.to_string()),
            ["3", "2.5", "-0.5"]
        );
    }
}
