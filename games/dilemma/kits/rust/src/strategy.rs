//! What to play.

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Friend,
    Foe,
}

impl Move {
    pub const ALL: [Move; 2] = [Move::Friend, Move::Foe];

    pub fn word(self) -> &'static str {
        ["friend", "foe"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub mine: Move,
    pub theirs: Move,
    pub my_gain: i64,
    pub their_gain: i64,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Match {
    /// Your gain, as `payoff[mine as usize][theirs as usize]`.
    pub payoff: [[i64; 2]; 2],
    pub side: String,
    pub name: String,
    pub opponent: String,
    /// So far, oldest first.
    pub rounds: Vec<Round>,
}

pub fn choose_move(game: &Match, random: &mut Random) -> Move {
    // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
    // A first improvement: stop forgiving an opponent that is never a friend.
    match game.rounds.last().map(|round| round.theirs) {
        None | Some(Move::Friend) => Move::Friend,
        Some(Move::Foe) => random.pick(&[Move::Friend, Move::Foe, Move::Foe, Move::Foe]),
    }
}
