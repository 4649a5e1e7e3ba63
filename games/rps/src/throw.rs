//! The three moves, and what they pay.

use std::fmt;
use std::ops::{Index, IndexMut};

use joute_matrix::Move;

use crate::Payoff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    pub const ALL: [Throw; 3] = [Throw::Rock, Throw::Paper, Throw::Scissors];

    /// The throw that wins against this one.
    pub const fn counter(self) -> Throw {
        Throw::ALL[(self as usize + 1) % 3]
    }
}

impl Move for Throw {
    const ALL: &[Throw] = &Throw::ALL;

    fn index(self) -> usize {
        self as usize
    }

    fn word(self) -> &'static str {
        match self {
            Throw::Rock => "rock",
            Throw::Paper => "paper",
            Throw::Scissors => "scissors",
        }
    }

    fn default_payoff() -> Payoff {
        payoff(5, 1, 0)
    }

    fn expand_payoff(gains: &[i64]) -> Result<Payoff, String> {
        match *gains {
            [win, draw, loss] => Ok(payoff(win, draw, loss)),
            _ => Err(format!(
                "give three values (win, draw, loss) or the nine of a whole matrix, not {}",
                gains.len()
            )),
        }
    }

    fn abbreviate_payoff(whole: &Payoff) -> Option<Vec<i64>> {
        let [draw, loss, win] = Throw::ALL.map(|theirs| whole.gain(Throw::Rock, theirs));
        (*whole == payoff(win, draw, loss)).then(|| vec![win, draw, loss])
    }
}

/// ```
/// use joute_rps::{Throw, payoff};
///
/// assert_eq!("3,1,0".parse(), Ok(payoff(3, 1, 0)));
/// assert_eq!(payoff(3, 1, 0).gain(Throw::Paper, Throw::Rock), 3);
/// assert_eq!(payoff(3, 1, 0).to_string(), "1,0,3,3,1,0,0,3,1");
/// ```
pub fn payoff(win: i64, draw: i64, loss: i64) -> Payoff {
    Payoff::from_fn(|mine, theirs| match mine {
        _ if mine == theirs => draw,
        _ if mine == theirs.counter() => win,
        _ => loss,
    })
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// One value for each throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByThrow<T>(pub [T; 3]);

impl<T> ByThrow<T> {
    pub fn from_fn(value: impl FnMut(Throw) -> T) -> Self {
        ByThrow(Throw::ALL.map(value))
    }
}

impl<T> Index<Throw> for ByThrow<T> {
    type Output = T;

    fn index(&self, throw: Throw) -> &T {
        &self.0[throw as usize]
    }
}

impl<T> IndexMut<Throw> for ByThrow<T> {
    fn index_mut(&mut self, throw: Throw) -> &mut T {
        &mut self.0[throw as usize]
    }
}
