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

/// Each slice has a player's moves so far, oldest first.
pub fn choose_move(_mine: &[Move], theirs: &[Move], random: &mut Random) -> Move {
    // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
    // A first improvement: stop forgiving an opponent that is never a friend.
    match theirs.last() {
        None | Some(Move::Friend) => Move::Friend,
        Some(Move::Foe) => random.pick(&[Move::Friend, Move::Foe, Move::Foe, Move::Foe]),
    }
}
