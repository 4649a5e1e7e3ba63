//! A match so far, as one player knows it.

use joute_game::Side;

use crate::{ByThrow, Payoff, Throw};

/// One round, from one player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub mine: Throw,
    pub theirs: Throw,
    pub my_gain: i64,
    pub their_gain: i64,
}

impl Round {
    pub fn new(mine: Throw, theirs: Throw, payoff: &Payoff) -> Round {
        let my_gain = payoff.gain(mine, theirs);
        let their_gain = payoff.gain(theirs, mine);
        Round {
            mine,
            theirs,
            my_gain,
            their_gain,
        }
    }
}

/// All that the PHP `Result` class tells an entry, and the payoffs too.
#[derive(Clone, Debug)]
pub struct History {
    pub side: Side,
    pub payoff: Payoff,
    pub me: Statistics,
    pub opponent: Statistics,
    rounds: Vec<Round>,
}

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub name: String,
    pub throws: ByThrow<u64>,
    pub score: i64,
}

impl Statistics {
    fn add(&mut self, throw: Throw, gain: i64) {
        self.throws[throw] += 1;
        self.score = self.score.saturating_add(gain);
    }
}

impl History {
    pub fn new(side: Side, payoff: Payoff, name: &str, opponent: &str) -> History {
        let named = |name: &str| Statistics {
            name: name.into(),
            ..Statistics::default()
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
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn push(&mut self, round: Round) {
        self.me.add(round.mine, round.my_gain);
        self.opponent.add(round.theirs, round.their_gain);
        self.rounds.push(round);
    }
}
