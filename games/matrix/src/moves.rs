//! A game's moves, and counts of them.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::Index;

use crate::Payoff;

pub(crate) const MOST_MOVES: usize = 3;

pub trait Move: Copy + Debug + Eq + Send + Sync + 'static {
    /// At most three, in the order of the matrix's rows.
    const ALL: &'static [Self];

    /// Its place in `ALL`.
    fn index(self) -> usize;

    fn word(self) -> &'static str;

    fn default_payoff() -> Payoff<Self>;

    /// From numbers that are not a whole matrix, if the game has a shorter way to give one.
    fn expand_payoff(gains: &[i64]) -> Result<Payoff<Self>, String>;

    /// The numbers that `expand_payoff` makes this payoff of, if any do.
    fn abbreviate_payoff(_: &Payoff<Self>) -> Option<Vec<i64>> {
        None
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|it| it.word().as_bytes() == text)
    }
}

/// How often a player has made each move.
#[derive(Clone, Copy, Debug)]
pub struct Tally<M>([u32; MOST_MOVES], PhantomData<M>);

impl<M: Move> Tally<M> {
    pub(crate) fn add(&mut self, made: M) {
        let count = &mut self.0[made.index()];
        *count = count.saturating_add(1);
    }

    pub(crate) fn by_word(self) -> impl Iterator<Item = (&'static str, u32)> {
        M::ALL.iter().map(|it| it.word()).zip(self.0)
    }
}

impl<M> Default for Tally<M> {
    fn default() -> Self {
        Tally([0; MOST_MOVES], PhantomData)
    }
}

impl<M: Move> Index<M> for Tally<M> {
    type Output = u32;

    fn index(&self, made: M) -> &u32 {
        &self.0[made.index()]
    }
}
