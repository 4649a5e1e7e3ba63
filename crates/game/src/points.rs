//! Scores, and what matches are worth in the standings.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{BySide, End, Side};

const SCALE: i128 = 1000;

/// A score or tournament points, exact to the thousandth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
// The padding that a 128-bit alignment needs would be a third of a list of matches.
#[repr(Rust, packed(4))]
pub struct Points {
    /// 64 bits would hold only 9,000 matches at the largest score that a match may have.
    thousandths: i128,
}

impl Points {
    /// Up to this, a thousandth survives being written as a float.
    const LARGEST_FLOAT: f64 = 1e12;

    pub const fn whole(points: i64) -> Points {
        Points {
            thousandths: points as i128 * SCALE,
        }
    }

    pub const fn halves(halves: i64) -> Points {
        Points {
            thousandths: halves as i128 * (SCALE / 2),
        }
    }

    /// Rounded to the thousandth. `None` if it is not finite, or beyond ±10¹².
    pub fn from_f64(points: f64) -> Option<Points> {
        (points.abs() <= Points::LARGEST_FLOAT).then(|| Points::rounded(points))
    }

    pub const fn as_f64(self) -> f64 {
        self.thousandths as f64 / SCALE as f64
    }

    fn rounded(points: f64) -> Points {
        Points {
            thousandths: (points * SCALE as f64).round() as i128,
        }
    }

    fn as_whole(self) -> Option<i64> {
        let whole = i64::try_from(self.thousandths / SCALE).ok()?;
        (Points::whole(whole) == self).then_some(whole)
    }

    /// Times a fraction, rounded down to the thousandth.
    #[must_use]
    pub fn scaled(self, numerator: u64, denominator: u64) -> Points {
        let product = self.thousandths.saturating_mul(numerator.into());
        Points {
            thousandths: product.div_euclid(denominator.max(1).into()),
        }
    }

    fn floor(self) -> Points {
        Points {
            thousandths: (self.thousandths).saturating_sub(self.thousandths.rem_euclid(SCALE)),
        }
    }
}

impl From<i64> for Points {
    fn from(points: i64) -> Points {
        Points::whole(points)
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points {
            thousandths: self.thousandths.saturating_add(other.thousandths),
        }
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::default(), Add::add)
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points {
            thousandths: self.thousandths.saturating_sub(other.thousandths),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.thousandths.unsigned_abs();
        let scale = SCALE.unsigned_abs();
        let digits = format!("{}.{:03}", size / scale, size % scale);
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        f.pad_integral(self.thousandths >= 0, "", digits)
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

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        deserializer.deserialize_any(AnyNumber)
    }
}

struct AnyNumber;

impl de::Visitor<'_> for AnyNumber {
    type Value = Points;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i64<E>(self, points: i64) -> Result<Points, E> {
        Ok(Points::whole(points))
    }

    fn visit_u64<E>(self, points: u64) -> Result<Points, E> {
        let thousandths = i128::from(points) * SCALE;
        Ok(Points { thousandths })
    }

    fn visit_f64<E>(self, points: f64) -> Result<Points, E> {
        Ok(Points::rounded(points))
    }
}

/// All the matches between two entries, added up. A side here is an entry, whichever seat it had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairTotals {
    pub wins: BySide<u32>,
    pub draws: u32,
    pub voids: u32,
    pub scores: BySide<Points>,
}

impl PairTotals {
    pub fn add(&mut self, end: End, scores: BySide<Points>) {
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
        // A game of whole scores keeps whole totals.
        let project_score = |score: Points| {
            let projected = score.scaled(matches.into(), self.matches().into());
            score.as_whole().map_or(projected, |_| projected.floor())
        };
        PairTotals {
            wins,
            draws,
            voids,
            scores: self.scores.map(project_score),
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

    #[test]
    fn any_number_is_read_to_the_thousandth() {
        let text = "[100, -7, 0.1, 2.0, 0.33349, -0.0004, 1e3, 999999999999.999]";
        let points: Vec<Points> = serde_json::from_str(text).unwrap();
        let expected = "100,-7,0.1,2,0.333,0,1000,999999999999.999";
        let printed: Vec<_> = points.iter().map(Points::to_string).collect();
        assert_eq!(printed.join(","), expected);
        let written = serde_json::to_string(&points).unwrap();
        assert_eq!(written, format!("[{expected}]"));
        assert_eq!([points[2]; 10].into_iter().sum::<Points>(), 1.into());
    }

    #[test]
    fn a_float_must_be_finite_and_small_enough() {
        for refused in [f64::NAN, f64::INFINITY, -1.000_001e12] {
            assert_eq!(Points::from_f64(refused), None);
        }
        assert_eq!(Points::from_f64(-1e12), Some((-1_000_000_000_000).into()));
    }

    #[test]
    fn millions_of_the_largest_scores_add_up_exactly() {
        // A million rounds of Rock-Paper-Scissors at a million points each.
        let total = Points::whole(1_000_000_000_000).scaled(9_000_000, 1) + 1.into();
        assert_eq!(total.to_string(), "9000000000000000001");
        let written = serde_json::to_string(&total).unwrap();
        assert_eq!(written, "9000000000000000001");
    }
}
