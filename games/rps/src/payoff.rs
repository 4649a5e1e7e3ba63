//! What each round pays.

use std::fmt;
use std::str::FromStr;

use crate::{ByThrow, Throw};

/// Keeps the total of the longest tournament inside 64 bits.
const LARGEST_GAIN: i64 = 1_000_000;

/// A player's gain, by its own throw and then its opponent's. Both players have the same matrix.
///
/// ```
/// use joute_rps::{Payoff, Throw};
///
/// let payoff: Payoff = "3,1,0".parse().unwrap();
/// assert_eq!(payoff.gain(Throw::Paper, Throw::Rock), 3);
/// assert_eq!(payoff.to_string(), "1,0,3,3,1,0,0,3,1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payoff(ByThrow<ByThrow<i64>>);

impl Payoff {
    pub fn new(win: i64, draw: i64, loss: i64) -> Payoff {
        Payoff::from_fn(|mine, theirs| match mine {
            _ if mine == theirs => draw,
            _ if mine == theirs.counter() => win,
            _ => loss,
        })
    }

    fn from_fn(gain: impl Fn(Throw, Throw) -> i64) -> Payoff {
        Payoff(ByThrow::from_fn(|mine| {
            ByThrow::from_fn(|theirs| gain(mine, theirs))
        }))
    }

    pub fn gain(&self, mine: Throw, theirs: Throw) -> i64 {
        self.0[mine][theirs]
    }

    pub fn least(&self) -> i64 {
        self.gains().fold(i64::MAX, i64::min)
    }

    pub fn most(&self) -> i64 {
        self.gains().fold(i64::MIN, i64::max)
    }

    /// As short as it can be written: `win,draw,loss` where that says it all.
    pub(crate) fn abbreviated(&self) -> String {
        let ByThrow([draw, loss, win]) = self.0[Throw::Rock];
        if *self == Payoff::new(win, draw, loss) {
            format!("{win},{draw},{loss}")
        } else {
            self.to_string()
        }
    }

    fn gains(&self) -> impl Iterator<Item = i64> {
        self.0.0.into_iter().flat_map(|row| row.0)
    }
}

impl Default for Payoff {
    fn default() -> Payoff {
        Payoff::new(5, 1, 0)
    }
}

impl FromStr for Payoff {
    type Err = String;

    fn from_str(text: &str) -> Result<Payoff, String> {
        let gains = text
            .split(',')
            .map(parse_gain)
            .collect::<Result<Vec<_>, _>>()?;
        match gains[..] {
            [win, draw, loss] => Ok(Payoff::new(win, draw, loss)),
            _ if gains.len() == 9 => Ok(Payoff::from_fn(|mine, theirs| {
                gains[3 * mine as usize + theirs as usize]
            })),
            _ => Err(format!(
                "give three values (win, draw, loss) or the nine of a whole matrix, not {}",
                gains.len()
            )),
        }
    }
}

fn parse_gain(text: &str) -> Result<i64, String> {
    (text.trim().parse().ok())
        .filter(|gain| (-LARGEST_GAIN..=LARGEST_GAIN).contains(gain))
        .ok_or_else(|| {
            format!("{text:?} is not a whole number from -{LARGEST_GAIN} to {LARGEST_GAIN}")
        })
}

impl fmt::Display for Payoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gains: Vec<String> = self.gains().map(|gain| gain.to_string()).collect();
        f.write_str(&gains.join(","))
    }
}
