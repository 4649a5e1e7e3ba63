//! What each round pays.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use crate::Move;
use crate::moves::MOST_MOVES;

/// Keeps the total of the longest tournament inside 64 bits.
const LARGEST_GAIN: i64 = 1_000_000;

/// A player's gain, by its own move and then its opponent's. Both players have the same matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payoff<M>([[i64; MOST_MOVES]; MOST_MOVES], PhantomData<M>);

impl<M: Move> Payoff<M> {
    pub fn from_fn(gain: impl Fn(M, M) -> i64) -> Self {
        let mut gains = [[0; MOST_MOVES]; MOST_MOVES];
        for (mine, theirs) in Self::cells() {
            gains[mine.index()][theirs.index()] = gain(mine, theirs);
        }
        Payoff(gains, PhantomData)
    }

    pub fn gain(&self, mine: M, theirs: M) -> i64 {
        self.0[mine.index()][theirs.index()]
    }

    pub fn least(&self) -> i64 {
        self.gains().fold(i64::MAX, i64::min)
    }

    pub fn most(&self) -> i64 {
        self.gains().fold(i64::MIN, i64::max)
    }

    /// As short as it can be written.
    pub(crate) fn abbreviated(&self) -> String {
        M::abbreviate_payoff(self).map_or_else(|| self.to_string(), spell)
    }

    /// Row by row.
    fn cells() -> impl Iterator<Item = (M, M)> {
        let row = |&mine| M::ALL.iter().map(move |&theirs| (mine, theirs));
        M::ALL.iter().flat_map(row)
    }

    fn gains(&self) -> impl Iterator<Item = i64> {
        Self::cells().map(|(mine, theirs)| self.gain(mine, theirs))
    }
}

impl<M: Move> Default for Payoff<M> {
    fn default() -> Self {
        M::default_payoff()
    }
}

impl<M: Move> FromStr for Payoff<M> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let gains = text
            .split(',')
            .map(parse_gain)
            .collect::<Result<Vec<_>, _>>()?;
        let width = M::ALL.len();
        if gains.len() != width * width {
            return M::expand_payoff(&gains);
        }
        Ok(Self::from_fn(|mine, theirs| {
            gains[width * mine.index() + theirs.index()]
        }))
    }
}

fn parse_gain(text: &str) -> Result<i64, String> {
    (text.trim().parse().ok())
        .filter(|gain| (-LARGEST_GAIN..=LARGEST_GAIN).contains(gain))
        .ok_or_else(|| {
            format!("{text:?} is not a whole number from -{LARGEST_GAIN} to {LARGEST_GAIN}")
        })
}

impl<M: Move> fmt::Display for Payoff<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(self.gains()))
    }
}

fn spell(gains: impl IntoIterator<Item = i64>) -> String {
    Vec::from_iter(gains.into_iter().map(|gain| gain.to_string())).join(",")
}
