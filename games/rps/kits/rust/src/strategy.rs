//! What to play.

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Rock,
    Paper,
    Scissors,
}

impl Move {
    pub const ALL: [Move; 3] = [Move::Rock, Move::Paper, Move::Scissors];

    pub fn word(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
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
    pub payoff: [[i64; 3]; 3],
    pub side: String,
    pub name: String,
    pub opponent: String,
    /// So far, oldest first.
    pub rounds: Vec<Round>,
}

pub fn choose_move(game: &Match, random: &mut Random) -> Move {
    if game.rounds.is_empty() {
        return random.pick(&Move::ALL);
    }
    // Expect the opponent to play each move as often as it has so far.
    // A first improvement: look at its last few moves only.
    let expected = random.pick(&game.rounds).theirs;
    let gain = |&mine: &Move| game.payoff[mine as usize][expected as usize];
    Move::ALL.into_iter().max_by_key(gain).unwrap_or(expected)
}
