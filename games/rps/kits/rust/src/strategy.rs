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

    fn beaten_by(self) -> Move {
        match self {
            Move::Rock => Move::Paper,
            Move::Paper => Move::Scissors,
            Move::Scissors => Move::Rock,
        }
    }
}

/// Each slice has a player's moves so far, oldest first.
pub fn choose_move(_mine: &[Move], theirs: &[Move], random: &mut Random) -> Move {
    if theirs.is_empty() {
        return random.pick(&Move::ALL);
    }
    // Expect the opponent to play each move as often as it has so far.
    // A first improvement: look at its last few moves only.
    let expected = random.pick(theirs);
    expected.beaten_by()
}
