//! A match so far, as one player knows it.

use joute_game::Side;

use crate::{Move, Payoff, Tally};

/// One round, from one player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round<M> {
    pub mine: M,
    pub theirs: M,
    pub my_gain: i32,
    pub their_gain: i32,
}

impl<M: Move> Round<M> {
    pub fn new(mine: M, theirs: M, payoff: &Payoff<M>) -> Self {
        let my_gain = payoff.gain(mine, theirs) as i32;
        let their_gain = payoff.gain(theirs, mine) as i32;
        Round {
            mine,
            theirs,
            my_gain,
            their_gain,
        }
    }
}

/// A round without its gains. A bot keeps every one, and a match may have a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastRound<M> {
    pub mine: M,
    pub theirs: M,
}

/// All that the PHP `Result` class tells an entry, and the payoffs too.
#[derive(Clone, Debug)]
pub struct History<M> {
    pub side: Side,
    pub payoff: Payoff<M>,
    pub me: Statistics<M>,
    pub opponent: Statistics<M>,
    rounds: Vec<PastRound<M>>,
}

#[derive(Clone, Debug)]
pub struct Statistics<M> {
    pub name: String,
    pub moves: Tally<M>,
    pub score: i64,
}

impl<M: Move> Statistics<M> {
    fn add(&mut self, made: M, gain: i32) {
        self.moves.add(made);
        self.score = self.score.saturating_add(gain.into());
    }
}

impl<M: Move> History<M> {
    pub fn new(side: Side, payoff: Payoff<M>, name: &str, opponent: &str) -> Self {
        let named = |name: &str| Statistics {
            name: name.into(),
            moves: Tally::default(),
            score: 0,
        };
        History {
            side,
            payoff,
            me: named(name),
            opponent: named(opponent),
            rounds: Vec::new(),
        }
    }

    /// Oldest first.
    pub fn rounds(&self) -> &[PastRound<M>] {
        &self.rounds
    }

    pub fn push(&mut self, round: Round<M>) {
        self.me.add(round.mine, round.my_gain);
        self.opponent.add(round.theirs, round.their_gain);
        let Round { mine, theirs, .. } = round;
        self.rounds.push(PastRound { mine, theirs });
    }
}
